"""Errors that a person caused and can mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """A fault that a person can mend. Its message is the whole story: show it without a traceback."""


class RemovedNodeError(ValueError):
    """Says that a node was used after it had been removed."""


def unknown(kind: str, name: str, valid: Iterable[str]) -> str:
    """Says that `name` is no known `kind`, with the likely spelling and the valid ones."""
    choices = sorted(valid)
    close = get_close_matches(name, choices, n=1)
    hint = f" Did you mean '{close[0]}'?" if close else ""
    listing = f"Valid: {', '.join(choices)}." if choices else "There are none."
    return f"unknown {kind} '{name}'.{hint} {listing}"
