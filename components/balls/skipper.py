from components.balls import SpecialBall
from engine import Color, Share, rgb


class Skipper(SpecialBall):
    """A ball that skips like a flat stone. It is live until it stops skipping, so it can hop the wall."""

    label: str = "Skipper"
    tint: Color = rgb("#f4ff3d")
    cue_pitch: float = 0.854
    keeps: Share = 0.97
    """The share of its speed that it keeps at each skip."""
    launch: float = 28
    """Degrees above level at which it skips."""
    slowest: float = 10
    """In m/s. Slower than this, it bounces as any ball does."""
