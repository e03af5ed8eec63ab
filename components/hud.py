"""What is shown over a round. None of it changes a result."""

from collections.abc import Sequence
from typing import ClassVar

from engine.component import Component
from engine.ui.painter import Painter
from engine.view import View
from rules.specs import ParkSpec


class Hud(Component):
    """Marks the root of scenes/hud.yaml, and holds what the HUD shows that the round does not know."""

    authored: ClassVar[bool] = False
    caption: str = ""
    """Over the count. Left empty, the park's name."""
    purse: int = 0
    """The coins held before this round."""
    advice: str = ""
    """The coach's line."""
    parks: Sequence[ParkSpec] = ()
    """Those that a home run is measured against."""
    painter: Painter | None = None
    """Knows where each part was last painted, so that one in the ball's way can fade."""


class AimHelper(Component):
    """Marks the root of scenes/aim.yaml, which is drawn on the plate's plane."""

    authored: ClassVar[bool] = False
    view: View
    """From the batter's camera, at the shape of the widgets' canvas."""
