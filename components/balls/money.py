from components.balls import SpecialBall
from engine import Color, rgb


class Money(SpecialBall):
    """A ball that flies as usual, and pays extra for a home run."""

    label: str = "$$$"
    tint: Color = rgb("#3ddc5a")
    cue_pitch: float = 1.5
    coins: int = 3
