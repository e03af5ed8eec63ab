from components.balls import SpecialBall
from engine import Color, Length, Share, rgb


class Magnet(SpecialBall):
    """A ball that shies away from the bat."""

    label: str = "Magnet"
    tint: Color = rgb("#ff4668")
    cue_pitch: float = 0.71
    at: tuple[Share, ...] = (0.2, 0.4)
    """The shares of the flight at which it feels the bat."""
    push: Length = 0.11
    """How far each of those moves its target, when the bat is right on it."""
    range: Length = 0.4
    """A bat this far away does nothing to it."""
