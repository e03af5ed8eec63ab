from components.balls import SpecialBall
from engine import Color, Length, rgb


class Bomb(SpecialBall):
    """A ball that blows up on the first thing that it touches, and breaks the targets near by."""

    label: str = "Bomb"
    tint: Color = rgb("#ff5126")
    cue_pitch: float = 0.784
    radius: Length = 24
    """Of the blast."""
