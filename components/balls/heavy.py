from components.balls import SpecialBall
from engine import Color, rgb


class Heavy(SpecialBall):
    """A ball that falls steeply, and dies on anything but the sweet spot."""

    label: str = "Heavy"
    tint: Color = rgb("#9aa3b8")
    cue_pitch: float = 0.67
    drop: float = 1.8
    """A factor on the pitch's drop."""
    dead_speed: float = 0.9
    """A factor on the exit speed outside the perfect zone."""
