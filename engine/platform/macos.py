"""What macOS does its own way."""

import sys

_TAKEN = {"key:f11": "key:f10"}
"""F11 shows the desktop there, and never reaches a program."""


def usable_control(control: str) -> str:
    """The control or, if the system keeps it for itself, the one beside it."""
    return _TAKEN.get(control, control) if sys.platform == "darwin" else control
