from components.balls import SpecialBall
from engine import Color, rgb


class Pinata(SpecialBall):
    """A ball that comes back on each pitch until it has been hit enough to burst, and then pays."""

    label: str = "Piñata"
    tint: Color = rgb("#ff7ac8")
    cue_pitch: float = 1.568
    hits: int = 3
    """How many it takes. A foul counts."""
    coins: int = 9
