from components.balls import SpecialBall
from engine import Color, Share, rgb


class Headwind(SpecialBall):
    """A ball that a late gust holds up. It arrives on time."""

    label: str = "Headwind"
    tint: Color = rgb("#3f8cff")
    cue_pitch: float = 0.89
    at: Share = 0.7
    """The share of the flight at which the gust comes."""
    speed: float = 0.45
    """Its pace from then on, against its pace before."""
