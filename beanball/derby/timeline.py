"""Takes the rules from one frame to the next, stopping at each instant at which something is due."""

from collections.abc import Sequence
from typing import Protocol

from beanball.derby.clock import Clock
from components import signals
from components.at_bat import AtBat
from components.bat import Bat
from engine.schedule import System
from engine.world import World
from rules.inputs import Input
from rules.maths import clamp


class InputSource(Protocol):
    """The one door for input: a person, a bot or a recording."""

    def next(self, at_bat: AtBat, clock: Clock, until: float) -> Input | None:
        """The next input that has happened by `until`, on the current pitch's clock. Each comes once."""


class Timeline(System):
    """However long a frame is, its systems see the same inputs and the same instants, in the same order."""

    def __init__(self, world: World, clock: Clock, source: InputSource, systems: Sequence[System]) -> None:
        super().__init__(world)
        self._clock, self._source, self._systems = clock, source, systems
        self._at_bat, self._bat = world.single(AtBat), world.single(Bat)

    def process(self, dt: float) -> None:
        at_bat = self._at_bat
        while True:
            now = max(self._clock.now, at_bat.time)
            due = min(at_bat.phase_end, self._bat.settles_at)
            until = min(now, due)
            if event := self._source.next(at_bat, self._clock, until):
                at_bat.time = clamp(event.time, at_bat.time, max(until, at_bat.time))
                self.world.signals.emit(signals.INPUT, event)
                continue
            at_bat.time = max(at_bat.time, until)
            for system in self._systems:
                system.process(0)
            if due > now:
                return
