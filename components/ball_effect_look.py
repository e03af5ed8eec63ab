"""How a ball is dressed, whichever special ball it is."""

from typing import ClassVar

from engine import Color, Component

PLAIN: Color = (1.0, 1.0, 1.0)


class BallEffectLook(Component):
    """How a ball is drawn, apart from its position."""

    authored: ClassVar[bool] = False

    color: Color = PLAIN
    """The ball's own: white, moved toward `tint`."""
    tint: Color = PLAIN
    """Of the glow and the trail."""
    glow: float = 0
    """From 0 to 1. A plain ball has none."""
    opacity: float = 1
    size: float = 1
    """A factor."""
    trail_width: float = 0
    """A factor, which is 0 while the trail is stopped."""
    shadow: bool = True
    """Solid whatever the opacity. Only a decoy has none."""
