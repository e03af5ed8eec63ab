"""How the player wants things shown. None of it changes a result."""

from typing import ClassVar

from engine import Component


class Preferences(Component):
    """The player's choices of units, motion and colours. It lives on the world's root."""

    authored: ClassVar[bool] = False
    metric: bool = False
    reduced_motion: bool = False
    """No shake, flash or zoom, and a camera that turns without travelling."""
    color_blind_safe: bool = False
    text_scale: float = 1
    """A factor on the size of text."""
    hold_labels: tuple[str, str, str, str] = ("W", "A", "S", "D")
    """What the player's layout calls the keys for lift, left, drive and right."""
    swing_label: str = "CLICK"
    snack_label: str = "E"
