from components.balls import SpecialBall
from engine import Color, Vec2, rgb


class Beanball(SpecialBall):
    """A ball that is thrown at the batter, who ducks by not swinging."""

    label: str = "Beanball"
    tint: Color = rgb("#ff2a1f")
    cue_pitch: float = 0.635
    head: Vec2 = (-0.95, 1.3)
    """Where it crosses the plate's plane."""
    coins: int = 2
    """For ducking."""
