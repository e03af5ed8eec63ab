"""Systems, and the named stages that order them."""

from collections import Counter
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import ClassVar

import esper

from engine.world import World


class System(esper.Processor):
    """Gives one world a behaviour. Connect to signals in `__init__`; do each frame's work in `process`."""

    def __init__(self, world: World) -> None:
        self.world = world

    def process(self, dt: float) -> None:
        """Does nothing, for systems that only answer signals."""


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
        for system in self.stages[stage]:
            self._run_system(system, dt)

    def _run_system(self, system: System, dt: float) -> None:
        self.world.activate()
        if self.timings is None:
            system.process(dt)
        else:
            self.timings.worlds.add(self.world)
            self.timings.time(type(system).__name__, lambda: system.process(dt))
