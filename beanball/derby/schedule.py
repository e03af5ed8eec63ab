"""Runs a round's stages: the rules at each instant at which something is due, and the rest once a frame."""

from collections.abc import Callable, Iterator
from operator import call

from beanball.derby.clock import Clock
from beanball.derby.frame_guard import FrameGuard
from beanball.derby.source import InputSource
from beanball.mods.blame import blaming_mods
from components import signals
from components.at_bat import AtBat
from engine import Schedule, System, World
from rules.maths import clamp
from systems import TimedSystem

RULES = "rules"


class RoundSchedule(Schedule):
    """Runs a round's systems.

    However long a frame is, the rules see the same inputs and the same instants, in the same order.
    """

    def __init__(self, world: World, clock: Clock, source: InputSource, guard: FrameGuard | None) -> None:
        """A round with a mod's code in it has a `guard`."""
        super().__init__(world)
        self._clock, self._source, self._guard = clock, source, guard
        self._at_bat = world.single(AtBat)
        self._unfinished: Iterator[None] | None = None
        self._timed: tuple[list[System], list[Callable[[], float]]] = [], []
        """The rules' systems, and the `due` of those that have one."""

    def run(self, dt: float, between: Callable[[], object] | None = None) -> None:
        if self._guard is None:
            super().run(dt, between)
            return
        with blaming_mods():
            self._guard.note()
            super().run(dt, between)
            self._guard.check()

    def run_stage(self, stage: str, dt: float) -> None:
        guard = self._guard
        if guard is None:
            self._run_rules() if stage == RULES else self._run_systems(self.stages[stage], dt)
        elif stage == RULES:
            guard.check()
            self._run_rules()
            guard.note()
        else:
            for system in self.stages[stage]:
                self._run_systems([system], dt)
                guard.check_after(system)

    def _run_rules(self) -> None:
        """A hit is the most work of any instant, so each frame of a hit-stop takes one step of it."""
        steps, self._unfinished = self._unfinished or self._instants(), None
        for _ in steps:
            if self._clock.in_hit_stop and not self._at_bat.cut_off:
                self._unfinished = steps
                return

    def _instants(self) -> Iterator[None]:
        """Plays up to the clock's time. It yields before each step that a system has put off."""
        at_bat, systems = self._at_bat, self.stages[RULES]
        if systems != self._timed[0]:
            self._timed = [*systems], [each.due for each in systems if isinstance(each, TimedSystem)]
        while True:
            due = min(map(call, self._timed[1]))
            if at_bat.cut_off:  # so that neither moving the bat in the pause nor quitting can change it
                self._clock.skip_to(due)
            now = max(self._clock.now, due if at_bat.cut_off else at_bat.time)
            until = min(now, due)
            if not at_bat.cut_off and (event := self._source.next(at_bat, self._clock, until)):
                at_bat.time = clamp(event.time, at_bat.time, max(until, at_bat.time))
                self.world.signals.emit(signals.INPUT, event)
                continue
            at_bat.time = max(at_bat.time, until)
            if due > now:
                return
            for system in systems:
                self._run_systems([system], 0)
                while at_bat.put_off:
                    yield
                    if at_bat.put_off:  # unless a test hit has cut it short
                        at_bat.put_off.pop(0)()
