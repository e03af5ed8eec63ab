"""Systems, and the named stages that order them."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter
from typing import Any, ClassVar

import esper

from engine.ecs.signals import Signal
from engine.world import World

_AWAKE = -math.inf


class System(esper.Processor):
    """Gives one world a behaviour. Connect to signals in `__init__`; do each frame's work in `process`."""

    _wakes_at = _AWAKE
    _woken_by: tuple[Signal[Any], ...] = ()

    def __init__(self, world: World) -> None:
        self.world = world

    def process(self, dt: float) -> None:
        """Does nothing, for systems that only answer signals."""

    def sleep(self, *until: Signal[Any], seconds: float = math.inf) -> None:
        """Skips `process` until one of these signals comes, or for so many seconds. Handlers still run."""
        self._wakes_at = self.world.time + seconds
        if until != self._woken_by:
            for signal in self._woken_by:
                self.world.signals.discard(signal, self._wake_up)
            for signal in until:
                self.world.signals.connect(signal, self._wake_up)
            self._woken_by = until

    def _wake_up(self, _: object) -> None:
        self._wakes_at = _AWAKE


class Timings:
    """Adds up the time that each system takes, for the debugger."""

    def __init__(self) -> None:
        self.seconds = Counter[str]()
        self.worlds: set[World] = set()

    def time(self, name: str, work: Callable[[], object]) -> None:
        start = perf_counter()
        work()
        self.seconds[name] += perf_counter() - start  # type: ignore[assignment]

    def clear(self) -> None:
        self.seconds.clear()
        self.worlds.clear()


class Schedule:
    """Steps a world: it runs stages in the order given, and each stage's systems in the order listed."""

    timings: ClassVar[Timings | None] = None

    def __init__(self, world: World, **stages: Sequence[System]) -> None:
        self.world = world
        self.stages = {name: list(systems) for name, systems in stages.items()}
        self.paused = False

    def add(self, stage: str, *systems: System) -> None:
        """Appends to a stage. A new stage runs last."""
        self.stages.setdefault(stage, []).extend(systems)

    def run(self, dt: float, between: Callable[[], object] | None = None) -> None:
        """Steps the world, unless paused. `between` runs after each stage, so input is stamped on time."""
        if self.paused:
            return
        self.world.time += dt
        self.world.activate()
        self.world.tweens.advance(dt)
        self.world.timers.advance(dt)
        for stage in self.stages:
            self.run_stage(stage, dt)
            if between is not None:
                between()

    def run_stage(self, stage: str, dt: float) -> None:
        """Runs one stage's systems. Override it for a stage that keeps its own time."""
        self._run_systems(self.stages[stage], dt)

    def _run_systems(self, systems: Sequence[System], dt: float) -> None:
        world, timings = self.world, self.timings
        now, name = world.time, world._name
        for system in systems:
            if getattr(system, "_wakes_at", _AWAKE) > now:  # a plain esper processor never sleeps
                continue
            if esper.current_world != name:  # the last one may have stepped another world
                world.activate()
            if timings is None:
                system.process(dt)
            else:
                timings.worlds.add(world)
                timings.time(type(system).__name__, partial(system.process, dt))
