"""One round: its entities, its clock and its schedule."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from beanball.content import Content
from beanball.derby.clock import Clock
from beanball.derby.entities import spawn_playing
from beanball.derby.frame_guard import FrameGuard
from beanball.derby.schedule import RULES, RoundSchedule
from beanball.derby.source import InputSource
from beanball.derby.wiring import HEADLESS, ROUND
from beanball.mods.blame import blaming_mods
from components.at_bat import AtBat, Phase
from components.ball import Ball, BallScenes
from components.ball_effect_look import BallEffectLook
from components.bat import Bat
from components.hit_flight import HitFlight
from engine import Level, Node, World
from rules.play import Tally
from rules.setup import RoundSetup
from systems.at_bat import AtBatSystem

_HEADLESS_STEP_S = 2.0


class Derby(Level):
    """Plays one round, as a level with no window. `DerbyView` spawns its looks, and wires more stages."""

    def __init__(
        self, content: Content, setup: RoundSetup, source: InputSource, world: World | None = None
    ) -> None:
        umpire = setup.umpire(content.effects, content.tuning)
        pitch = umpire.pitch(setup.first_pitch)
        plugins = content.plugins_with(ROUND)
        super().__init__(None, content.loader, None, plugins=plugins, stages=(), world=world)
        world = self.world
        try:
            self.at_bat = AtBat(umpire=umpire, pitch=pitch, tally=setup.tally)
            self.bat = Bat(aim=content.tuning.pitching.zone_middle)
            self.clock = Clock(self.at_bat)
            world.spawn("AtBat", self.at_bat, self.bat)
            self.ball = world.spawn("Ball", Ball(pitch=pitch), BallEffectLook(), HitFlight())
            self.playing = spawn_playing(content, setup, world, self.ball)
            world.root.add(BallScenes(special=content.ball_scene))
            for roll in (*setup.park.balls, *setup.pitcher.balls):
                content.ball_scene(roll.ball)  # now, so that no windup waits for a file
            guard = FrameGuard(world) if content.code.modded else None
            self.schedule = RoundSchedule(world, self.clock, source, guard)
            self.wire(*HEADLESS)
        except BaseException:
            self.close()
            raise

    @property
    def tally(self) -> Tally:
        return self.at_bat.tally

    @property
    def over(self) -> bool:
        return self.at_bat.phase is Phase.OVER

    @property
    def won(self) -> bool:
        return self.at_bat.setup.goal.won(self.tally)

    @property
    def decoys(self) -> list[Node]:
        """The nodes of the current pitch's decoy balls."""
        return [node for _, (node, ball) in sorted(self.world.query(Node, Ball)) if ball.decoy is not None]

    def wire(self, *stages: str) -> None:
        """Starts the systems of these stages, and runs them once, so that their first picture is ready."""
        with blaming_mods():
            super().wire(*stages)
            for stage in (each for each in self.schedule.stages if each in stages and each != RULES):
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
        """Plays up to the stamp, and then has a person's undecided pitch ruled on."""
        self.frame(stamp)
        self.clock.pause()
        self.schedule.run(0)

    def resume(self, stamp: float) -> None:
        """Carries on from a pause."""
        self.clock.resume(stamp)

    def hit_stop(self, seconds: float) -> None:
        """Holds the round still. Called in answer to a signal, it does so on that signal's very instant."""
        self.clock.hit_stop(seconds)

    def change(self, **fields: Any) -> None:
        """Changes fields of the setup, such as `forced_ball`. A pitch that is under way keeps its flight."""
        self.finish_instant()
        self.at_bat.use(replace(self.at_bat.setup, **fields))
        if fields.keys() & {"park", "pitcher", "batter"}:
            self.playing.write(self.at_bat.setup)

    def test_hit(self, mph: float, launch: float, direction: float) -> None:
        """Flies a hit that counts for nothing."""
        self.finish_instant()
        self.system(AtBatSystem).test_hit(mph, launch, direction)

    def finish_instant(self) -> None:
        """Settles now a hit that is being worked out over the frames of its hit-stop."""
        if isinstance(self.schedule, RoundSchedule) and not self.world.closed:
            self.schedule.finish_instant()

    def close(self) -> None:
        try:
            self.finish_instant()
        finally:
            super().close()


def play_headless(derby: Derby, fps: float | None = None) -> None:
    """Plays a round to its end as fast as it can. The frame rate changes nothing but the wait."""
    while not derby.over:
        derby.step(1 / fps if fps else _HEADLESS_STEP_S)
