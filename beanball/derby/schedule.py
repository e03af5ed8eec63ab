"""Runs a round's stages: the rules at each instant at which something is due, and the rest once a frame."""

from collections.abc import Callable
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
        self._waiting: list[System] = []
        self._held = False
        """Whether an instant has been left unfinished until the next frame."""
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

    def finish_instant(self) -> None:
        """Does now what a hit-stop would spread over its frames. Call it before a round changes or ends."""
        if self._held:
            with blaming_mods():
                self._go_on(at_once=True)
            if self._guard:
                self._guard.note()

    def _run_rules(self) -> None:
        at_bat, systems = self._at_bat, self.stages[RULES]
        if systems != self._timed[0]:
            self._timed = [*systems], [each.due for each in systems if isinstance(each, TimedSystem)]
        if self._held:
            self._go_on()
        while not self._held:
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
            self._waiting = [*systems]
            self._go_on()

    def _go_on(self, at_once: bool = False) -> None:
        """Runs the systems that wait for this instant, each with the steps that it puts off.

        A hit is the most work of any instant, so in a hit-stop it leaves each step to a frame of its own.
        """
        at_bat, self._held = self._at_bat, False
        while (at_bat.put_off or self._waiting) and not self._held:
            if at_bat.put_off:
                at_bat.put_off.pop(0)()
            else:
                self._run_systems([self._waiting.pop(0)], 0)
            self._held = bool(at_bat.put_off) and self._clock.in_hit_stop and not (at_once or at_bat.cut_off)
