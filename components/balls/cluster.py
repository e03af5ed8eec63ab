from components.balls import SpecialBall
from engine import Color, rgb


class Cluster(SpecialBall):
    """A ball that splits in three at the top of its flight. Each of them can be a home run."""

    label: str = "Cluster"
    tint: Color = rgb("#a45cff")
    cue_pitch: float = 1.169
    spread: float = 16
    """Degrees by which each new ball turns aside."""
    speed: float = 0.95
    """The share of the hit's speed that a new ball gets."""
