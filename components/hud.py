"""What is shown over a round. None of it changes a result."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from components.palette import MIST
from engine import Canvas, Component, Painter, Vec3, View
from rules.specs import ParkSpec


@dataclass(frozen=True)
class Badge:
    """An item or a boss's rule, as the HUD shows it."""

    SIDE: ClassVar[int] = 100

    id: str
    name: str
    icon: Canvas = field(compare=False)
    """On a square of `SIDE` units."""
    color: Vec3 = MIST
    note: str = ""
    """What an item has grown to, or how many of it there are. For a rule, its words."""
    asleep: bool = False
    level: int = 1


class Hud(Component):
    """Marks the root of scenes/hud.yaml, and holds what the HUD shows that the round does not know."""

    authored: ClassVar[bool] = False
    caption: str = ""
    """Over the count. Left empty, the park's name."""
    purse: int = 0
    """The coins held before this round."""
    run_score: int | None = None
    """Of a run's earlier rounds. None outside a run."""
    items: Sequence[Badge] = ()
    slots: int = 0
    """How many places for items a Tour has."""
    rule: Badge | None = None
    snacks: Sequence[Badge] = ()
    """Those in the pocket."""
    uncounted: int = 0
    """The part of the round's score that is still being counted up."""
    advice: str = ""
    """The coach's line."""
    prompts: bool = True
    """Whether to show the batter's keys."""
    parks: Iterable[ParkSpec] = ()
    """Those that a home run is measured against. They are taken one a frame, since each must be loaded."""
    painter: Painter | None = None
    """Knows where each part was last painted, so that one in the ball's way can fade."""


class AimHelper(Component):
    """Marks the root of scenes/aim.yaml, which is drawn on the plate's plane."""

    authored: ClassVar[bool] = False
    view: View
    """From the batter's camera, at the shape of the widgets' canvas."""
