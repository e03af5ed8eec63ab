"""Timers that a scene can ask for without code."""

from typing import Annotated, ClassVar

from pydantic import Field

from engine.component import Component
from engine.ecs.signals import Signal
from engine.ecs.timers import Countdown
from engine.ecs.tree import Node
from engine.scene.action import Action
from engine.scene.local_events import NodeEvent
from engine.schedule import System
from engine.values import Seconds

TIMEOUT = Signal[NodeEvent]("timeout", "A Timer ran out. Only the scenes that hold it hear.")


class Timer(Component):
    """Emits `timeout` a while after it appears. Adding a new one starts again."""

    seconds: Annotated[Seconds, Field(ge=0.001)] = 1
    """How long it waits."""
    repeat: bool = False
    """True raises it over and over."""

    countdown: ClassVar[Countdown | None] = None
    """Tells the time that is `left`, from its first frame on."""


class TimerSystem(System):
    """Starts each new `Timer` on the world's clock."""

    def process(self, dt: float) -> None:
        for _, (node, timer) in self.world.query(Node, Timer):
            if timer.countdown is None:
                self._start(node, timer)

    def _start(self, node: Node, timer: Timer) -> None:
        def ring() -> None:
            if node.get(Timer) is timer:
                self.world.signals.emit(TIMEOUT, NodeEvent(node))
            else:
                countdown.cancel()

        start = self.world.timers.every if timer.repeat else self.world.timers.after
        countdown = vars(timer)["countdown"] = start(timer.seconds, ring, owner=node)


@Action
def remove(node: Node, delay: Seconds = 0) -> None:
    """Removes the node, and all below it, for good."""
    # Never at once: the signal may have other handlers, which still need the node.
    node.world.timers.after(delay, node.remove)
