from components.balls import SpecialBall
from engine import Color, Share, rgb


class Sticky(SpecialBall):
    """A ball that is quick out of the hand, then drags, and arrives on time."""

    label: str = "Sticky"
    tint: Color = rgb("#e8a317")
    cue_pitch: float = 0.6
    at: Share = 0.6
    """The share of the flight at which it slows."""
    drag: float = 0.45
    """Its pace from then on, against its pace before."""
