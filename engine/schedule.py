"""Systems, and the named stages that order them."""

from collections.abc import Callable, Sequence

import esper

from engine.world import World


class System(esper.Processor):
    """Gives one world a behaviour. Connect to signals in `__init__`; do each frame's work in `process`."""

    def __init__(self, world: World) -> None:
        self.world = world

    def process(self, dt: float) -> None:
        """Does nothing, for systems that only answer signals."""


class Schedule:
    """Steps a world: it runs stages in the order given, and each stage's systems in the order listed."""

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
        activate = self.world.activate
        for system in self.stages[stage]:
            activate()
            system.process(dt)
