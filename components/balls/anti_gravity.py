from components.balls import SpecialBall
from engine import Color, rgb


class AntiGravity(SpecialBall):
    """A ball that sags, then rises into its target."""

    label: str = "Anti-Gravity"
    tint: Color = rgb("#b55cff")
    cue_pitch: float = 1.12
    sag: float = 0.25
    """How far below the target it sinks, as a share of the usual drop."""
