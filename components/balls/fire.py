from components.balls import SpecialBall
from engine import Color, Length, rgb


class Fire(SpecialBall):
    """A ball that corkscrews in, and leaps off the sweet spot."""

    label: str = "Fire"
    tint: Color = rgb("#ff7a1a")
    cue_pitch: float = 1.41
    radius: Length = 0.24
    """Of the corkscrew, at its widest."""
    turns: float = 2.5
    hot_speed: float = 1.08
    """A factor on the exit speed from the perfect zone."""
