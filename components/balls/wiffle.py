from components.balls import SpecialBall
from engine import Color, Length, Share, rgb


class Wiffle(SpecialBall):
    """A ball that drifts to one side, then swerves hard back to its target."""

    label: str = "Wiffle"
    tint: Color = rgb("#f5f03a")
    cue_pitch: float = 1.8
    at: Share = 0.65
    """The share of the flight at which it turns back."""
    swerve: Length = 0.6
