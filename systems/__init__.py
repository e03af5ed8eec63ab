"""Behaviour, one system to a file. `beanball/derby/wiring.py` lists those of a round, in order."""

import math
from copy import copy
from dataclasses import replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from components import signals
from components.at_bat import AtBat
from engine import Component, System, Vec3, World
from rules.context import Context
from rules.hooks import Hooks

C = TypeVar("C", bound=Component)

NEW_FLIGHT = signals.LAUNCHED, signals.STEERED
"""The signals that come with a flight. A system with nothing to show sleeps until one of them."""
LONG_FRAME_S = 0.05
"""In a frame this long, nobody would notice the work that shorter ones spread among them."""


class TimedSystem(System):
    """A system of the rules' stage that has something to do at an exact instant."""

    def due(self) -> float:
        """The next such instant, in seconds since the release. Running then must move it on."""
        return math.inf


class _ContextOfThePitch:
    """Gives a system that runs in a world the context of whichever pitch is in play.

    A pitch's own frozen systems hold theirs as a plain attribute, which hides this.
    """

    def __get__(self, system: "HookSystem[Any] | None", owner: type) -> Context:
        if system is None or not system._in_world:
            return Context()
        if frozen := system.in_play():
            return frozen.context
        at_bat = system.world.single(AtBat)
        context, number = at_bat.umpire.context, at_bat.pitch.number
        earlier = tuple(past for past in context.history.this_round if past.number < number)
        return replace(context, pitch=number, history=replace(context.history, this_round=earlier))


class HookSystem(System, Hooks, Generic[C]):
    """Bends the rules for as long as its component is on the ball, in the park, or on a player or an item.

    As the ball leaves the hand, each such component is frozen with a system of its own, whose hooks read it.
    """

    stage: ClassVar[str] = "looks"
    """Where `process` runs, if it has one."""
    position: Vec3 = (0.0, 0.0, 0.0)
    """Where the component's entity stands."""
    entity_path: str = ""
    """That entity's path in its park, as a `FlightEvent` gives it."""
    context: Context = _ContextOfThePitch()  # type: ignore[assignment]
    """What is known of the game at the current pitch: in a hook, in `process` and in a signal's handler."""
    _in_world = False

    def __init__(self, component: C) -> None:
        self.component = component
        """A frozen copy of the entity's own."""

    @classmethod
    def of(cls, world: World) -> Self:
        """The one that runs `enter_round` and `process`. It has no component: it queries for them."""
        running = cls.__new__(cls)
        running.world, running._in_world = world, True
        running.enter_round()
        return running

    def enter_round(self) -> None:
        """Runs once, as a round's world is built. Connect to signals here."""

    def in_play(self) -> Self | None:
        """The frozen system of this class that the current pitch carries, if it carries one."""
        hooks = self.world.single(AtBat).pitch.hooks
        return next((each for each in hooks if type(each) is type(self)), None)

    def with_context(self, context: Context) -> Self:
        """A copy whose hooks read this context."""
        bound = copy(self)
        bound.context = context
        return bound


class PartSystem(HookSystem[C]):
    """A part of a park whose `on_flight` hears only of the balls that touch or enter its own entity."""

    @property
    def only_at(self) -> str:
        return self.entity_path
