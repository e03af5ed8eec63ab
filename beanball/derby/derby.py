"""The wiring of one round."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Self

from beanball.content import Content
from beanball.derby.clock import Clock
from beanball.derby.timeline import InputSource, Timeline
from beanball.derby.wiring import STAGES
from components.at_bat import AtBat, Phase
from components.ball import Ball
from components.ball_effect_look import BallEffectLook
from components.bat import Bat
from components.hit_flight import HitFlight
from engine.schedule import Schedule
from engine.world import World
from rules.play import Tally
from rules.setup import RoundSetup
from systems.at_bat import AtBatSystem
from systems.ball_look import BallLookSystem
from systems.curve_gravity import CurveGravitySystem
from systems.pitch_flight import PitchFlightSystem
from systems.swing_contact import SwingContactSystem

_HEADLESS_STEP_S = 2.0


class Derby:
    """Spawns no scenery or bodies: whatever shows a round adds its own stages to `schedule`."""

    def __init__(
        self, content: Content, setup: RoundSetup, source: InputSource, world: World | None = None
    ) -> None:
        umpire = setup.umpire(content.effects, content.tuning)
        pitch = umpire.pitch(setup.first_pitch)
        self._owns_world = world is None
        self.world = world = world or World()
        self.at_bat = AtBat(umpire=umpire, pitch=pitch, tally=setup.tally)
        self.bat = Bat(aim=content.tuning.pitching.zone_middle)
        self.clock = Clock(self.at_bat)
        world.spawn("AtBat", self.at_bat, self.bat)
        self.ball = world.spawn("Ball", Ball(pitch=pitch), BallEffectLook(), HitFlight())
        self.decoys = [
            world.spawn(f"Decoy{index + 1}", Ball(pitch=pitch, decoy=index), BallEffectLook(opacity=0))
            for index in range(setup.pitcher.decoys)
        ]

        self._phases = AtBatSystem(world)
        rules = [SwingContactSystem(world), PitchFlightSystem(world), CurveGravitySystem(world), self._phases]
        timeline = Timeline(world, self.clock, source, rules)
        special = {name: system.within(world) for name, system in content.balls.items()}
        look = BallLookSystem(world, {name: system.ball for name, system in special.items()})
        self.schedule = Schedule(world, rules=[timeline], looks=[look, *special.values()])
        for stage in STAGES:
            self.schedule.add(stage)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def tally(self) -> Tally:
        return self.at_bat.tally

    @property
    def over(self) -> bool:
        return self.at_bat.phase is Phase.OVER

    @property
    def won(self) -> bool:
        return self.at_bat.setup.goal.won(self.tally)

    def wire(self, *stages: str) -> None:
        """Starts the systems of these stages, once the entities that they act on are there."""
        for stage in stages:
            self.schedule.add(stage, *(build(self.world) for build in STAGES[stage]))
            for system in self.schedule.stages[stage]:
                system.process(0)

    def frame(self, stamp: float, between: Callable[[], object] | None = None) -> None:
        """Plays up to a `perf_counter` stamp. The first call starts the clock."""
        dt = self.clock.tick(stamp)
        if not self.clock.paused:
            self.schedule.run(dt, between)

    def step(self, dt: float) -> None:
        """Plays on by any number of game seconds, in place of `frame`."""
        if not self.clock.paused:
            self.clock.step(dt)
            self.schedule.run(dt)

    def pause(self, stamp: float) -> None:
        """Plays up to the stamp, and then drops a person's undecided pitch."""
        self.frame(stamp)
        self.clock.pause()
        self.schedule.run(0)

    def resume(self, stamp: float) -> None:
        self.clock.resume(stamp)

    def hit_stop(self, seconds: float) -> None:
        """Called in answer to a signal, it holds the round on that signal's very instant."""
        self.clock.hit_stop(seconds)

    def change(self, **fields: Any) -> None:
        """Changes fields of the setup, such as `forced_ball`. A pitch that is under way keeps its flight."""
        umpire = self.at_bat.umpire
        self.at_bat.umpire = replace(umpire.setup, **fields).umpire(umpire.effects, umpire.tuning)

    def test_hit(self, mph: float, launch: float, direction: float) -> None:
        """Flies a hit that counts for nothing."""
        self._phases.test_hit(mph, launch, direction)

    def close(self) -> None:
        if self._owns_world:
            self.world.close()


def play_headless(derby: Derby, fps: float | None = None) -> None:
    """Plays a round to its end as fast as it can. The frame rate changes nothing but the wait."""
    while not derby.over:
        derby.step(1 / fps if fps else _HEADLESS_STEP_S)
