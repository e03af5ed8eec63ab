"""The names of all controls, so that a misspelt one is an error and not a key that does nothing."""

from collections.abc import Collection
from difflib import get_close_matches
from string import ascii_lowercase, digits

from engine.errors import UserError, unknown

_SIDES, _WAYS = ("left", "right"), ("up", "down", "left", "right")
_KEYS = (
    *ascii_lowercase, *digits, *_WAYS,
    *(f"f{number}" for number in range(1, 26)),
    *(f"{side}-{key}" for side in _SIDES for key in ("alt", "bracket", "control", "shift", "super")),
    *(f"kp-{key}" for key in (*digits, "add", "decimal", "divide", "enter", "equal", "multiply", "subtract")),
    "apostrophe", "backslash", "comma", "equal", "grave-accent", "minus", "period", "semicolon", "slash",
    "backspace", "delete", "end", "enter", "escape", "home", "insert", "page-down", "page-up", "space", "tab",
    "caps-lock", "menu", "num-lock", "pause", "print-screen", "scroll-lock", "world-1", "world-2",
)  # fmt: skip
_MOUSE = (*_SIDES, "middle", *"45678")
_PAD = (
    *"abxy", "back", "guide", "start", "share", "touchpad",
    *(f"{side}-{part}" for side in _SIDES for part in ("thumb", "bumper", "trigger")),
    *(f"{part}-{way}" for part in ("dpad", "left-stick", "right-stick") for way in _WAYS),
    *(f"paddle-{number}" for number in "1234"),
)  # fmt: skip

CONTROLS = frozenset(
    f"{device}:{name}"
    for device, names in (("key", _KEYS), ("mouse", _MOUSE), ("pad", _PAD))
    for name in names
)


class UnknownInputError(UserError, ValueError):
    """Says that a name is no action or control, and which was probably meant."""


def check_control(name: str) -> str:
    """Returns the name. Raises UnknownInputError if no device has that control."""
    if name not in CONTROLS:
        typed = name.lower() if ":" in name else f"key:{name.lower()}"
        close = get_close_matches(typed, sorted(CONTROLS), n=1)
        hint = f"Did you mean '{close[0]}'?" if close else "Write one like 'key:w', 'mouse:left' or 'pad:a'."
        raise UnknownInputError(f"unknown control '{name}'. {hint}")
    return name


def check_name(name: str, actions: Collection[str] | None) -> None:
    """Checks that a name is a control or one of `actions` (any, if None). Raises UnknownInputError."""
    if name in CONTROLS or (actions is not None and name in actions):
        return
    if ":" in name or (actions is not None and f"key:{name.lower()}" in CONTROLS):
        check_control(name)
    if actions is not None:
        raise UnknownInputError(unknown("action", name, actions))
