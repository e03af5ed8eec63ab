from components.balls import SpecialBall
from engine import Color, Length, rgb


class Homing(SpecialBall):
    """A ball that seeks the nearest target ahead of it, from two seconds after contact."""

    label: str = "Homing"
    tint: Color = rgb("#ff2e55")
    cue_pitch: float = 1.718
    range: Length = 42
    """How far it can see."""
    cone: float = 60
    """How many degrees it can see to either side."""
    speed: float = 32
    """In m/s, as it closes in."""
