"""Behaviour, one system to a file. `beanball/derby/wiring.py` lists those of a round, in order."""

import math
from copy import copy
from typing import ClassVar, Generic, Self, TypeVar

from engine.component import Component
from engine.schedule import System
from engine.values import Vec3
from engine.world import World
from rules.context import Context
from rules.hooks import Hooks

C = TypeVar("C", bound=Component)


class TimedSystem(System):
    """A system of the rules' stage that has something to do at an exact instant."""

    def due(self) -> float:
        """The next such instant, in seconds since the release. Running then must move it on."""
        return math.inf


class HookSystem(System, Hooks, Generic[C]):
    """Bends the rules for as long as its component is on the ball, in the park, or on a player or an item.

    As the ball leaves the hand, each such component is frozen with a system of its own, whose hooks read it.
    """

    stage: ClassVar[str] = "looks"
    """Where `process` runs, if it has one."""
    position: Vec3 = (0.0, 0.0, 0.0)
    """Where the component's entity stands."""

    def __init__(self, component: C) -> None:
        self.component = component
        """A frozen copy of the entity's own."""

    @classmethod
    def of(cls, world: World) -> Self:
        """The one that runs `enter_round` and `process`. It has no component: it queries for them."""
        running = cls.__new__(cls)
        running.world = world
        running.enter_round()
        return running

    def enter_round(self) -> None:
        """Runs once, as a round's world is built. Connect to signals here."""

    def with_context(self, context: Context) -> Self:
        """A copy whose hooks read this context."""
        bound = copy(self)
        bound.context = context
        return bound
