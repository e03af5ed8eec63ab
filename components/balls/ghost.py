from components.balls import SpecialBall
from engine import Color, Share, rgb


class Ghost(SpecialBall):
    """A ball that fades in mid-flight. Its shadow does not."""

    label: str = "Ghost"
    tint: Color = rgb("#8ff5e0")
    cue_pitch: float = 0.75
    fade_out: tuple[Share, Share] = (0.2, 0.38)
    """Shares of the flight."""
    fade_in: tuple[Share, Share] = (0.62, 0.82)
    faintest: Share = 0.12
