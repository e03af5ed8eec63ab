"""Samples the pitch in each `Ball` into its `Transform`."""

from components import signals
from components.at_bat import AtBat
from components.ball import Ball, BallState
from components.hit_flight import HitFlight
from engine.node import Node
from engine.schedule import System
from engine.world import World
from rules.pitch import Pitch


class PitchFlightSystem(System):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_bat, self._hit = world.single(AtBat), world.single(HitFlight)
        self._caught: Pitch | None = None

    def process(self, dt: float) -> None:
        pitch, t = self._at_bat.pitch, self._at_bat.picture_time
        caught = t >= pitch.caught_s and self._hit.flight is None
        for _, (node, ball) in self.world.query(Node, Ball):
            ball.pitch = pitch
            ball.state = BallState.CAUGHT if caught else BallState.HELD if t < 0 else BallState.PITCHED
            if ball.decoy is None:
                node.transform.position = pitch.position_at(min(t, pitch.caught_s))
            elif ball.decoy < len(pitch.decoys):
                node.transform.position = pitch.decoy_at(ball.decoy, min(t, pitch.flight_s))[0]
        if caught and self._caught is not pitch:
            self._caught = pitch
            self.world.signals.emit(signals.CAUGHT, pitch)
