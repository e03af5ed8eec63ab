from components.balls import SpecialBall
from engine import Color, rgb


class Combo(SpecialBall):
    """A ball that pays more each time that it is hit in a round."""

    label: str = "Combo"
    tint: Color = rgb("#ff5ce1")
    cue_pitch: float = 1.06
    coins: int = 1
    """For the round's first hit off one. The second pays twice this, and so on."""
    most: int = 9
    """The most times that it is multiplied."""
