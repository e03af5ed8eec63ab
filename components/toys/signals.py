"""The signals of a hit meeting a park's areas, bonuses, toys and liquids, and the place called `ball`."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, ClassVar

from components.hit_flight import HitFlight
from components.solids import Strike
from engine import Component, Node, Scene, Signal, Vec3, World
from rules.solids import Touch


@dataclass(frozen=True)
class Splash(Strike):
    """A hit meeting a liquid. Both the liquid's scenes and the splash's own scene hear it."""

    effect: Node

    @property
    def nodes(self) -> tuple[Node, ...]:
        return self.node, self.effect


class ParkEffects(Component):
    """What the picture of a park needs from the installed content. It lives on the world's root."""

    authored: ClassVar[bool] = False
    splash: Callable[[str], Scene]
    """Finds a scene in `splashes/`."""
    signals: Collection[Signal[Any]]
    """Those that scenes can name. One of ours is not emitted if a mod has taken its name."""


BALL_ENTERED = Signal[Strike]("ball_entered", "A hit flies into an area. Only the scenes that hold it hear.")
BONUS_HIT = Signal[Strike]("bonus_hit", "A hit earns a bonus. Only the scenes that hold it hear.")
TOY_USED = Signal[Strike]("toy_used", "A toy changes a hit's flight. Only the scenes that hold it hear.")
CAME_OUT = Signal[Strike]("came_out", "A hit leaves a portal's far end. Only the scenes that hold it hear.")
SPLASHED = Signal[Splash]("splashed", "A hit meets a liquid. Only its scenes and the splash's hear.")


def ball_place(world: World, value: object) -> Vec3 | None:
    """Gives a connection's `at: ball`: the ball that a signal is about, or else the real ball."""
    if isinstance(touch := value.touch if isinstance(value, Strike) else value, Touch):
        return touch.position
    return next((node.global_position for _, (node, _hit) in world.query(Node, HitFlight)), None)
