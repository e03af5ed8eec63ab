from components.balls import SpecialBall
from engine import Color, Share, Signal, rgb

EGG_BROKE = Signal[None]("egg_broke", "An Egg ball breaks, on the bat or where it comes down.")


class Egg(SpecialBall):
    """An egg. Only the sweet spot can hit it without breaking it."""

    label: str = "Egg"
    tint: Color = rgb("#ffe6a8")
    cue_pitch: float = 0.945
    broken_speed: Share = 0.12
    """What is left of the exit speed of one that breaks on the bat."""
    coins: int = 4
    """For a home run with one that is whole."""
