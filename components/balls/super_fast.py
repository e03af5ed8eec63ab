from components.balls import SpecialBall
from engine import Color, rgb


class SuperFast(SpecialBall):
    """A ball that leaves less time to react."""

    label: str = "Super Fast"
    tint: Color = rgb("#ff3b30")
    cue_pitch: float = 1.33
    speed: float = 1.15
    """A factor on the speed of the pitch."""
