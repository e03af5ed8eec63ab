from components.balls import SpecialBall
from engine import Color, Share, rgb


class Tailwind(SpecialBall):
    """A ball that a late gust hurries on. It arrives on time."""

    label: str = "Tailwind"
    tint: Color = rgb("#ff6fb5")
    cue_pitch: float = 1.22
    at: Share = 0.7
    """The share of the flight at which the gust comes."""
    speed: float = 1.9
    """Its pace from then on, against its pace before."""
