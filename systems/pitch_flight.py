"""Samples the pitch in each `Ball` into its `Transform`."""

import math

from components import signals
from components.at_bat import AtBat
from components.ball import Ball, BallState
from components.hit_flight import HitFlight
from engine import Node, World
from systems import TimedSystem


class PitchFlightSystem(TimedSystem):
    """Puts the ball and its decoys where the pitch says, and announces the catch."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._announced = False
        world.signals.connect(signals.DEALT, lambda _: setattr(self, "_announced", False))

    def due(self) -> float:
        return math.inf if self._announced else _caught_at(self.world.single(AtBat))

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        pitch, t = at_bat.pitch, at_bat.picture_time
        caught, hit = t >= _caught_at(at_bat), self.world.single(HitFlight)
        for _, (node, ball) in self.world.query(Node, Ball):
            ball.pitch = pitch
            ball.state = BallState.CAUGHT if caught else BallState.HELD if t < 0 else BallState.PITCHED
            if ball.decoy is None:
                if hit.flight is None or t < hit.start:  # from then on, its flight places it
                    node.transform.position = pitch.position_at(min(t, pitch.caught_s))
            elif ball.decoy < len(pitch.decoys):
                node.transform.position = pitch.decoy_at(ball.decoy, min(t, pitch.flight_s))[0]
        if caught and not self._announced:
            self._announced = True
            self.world.signals.emit(signals.CAUGHT, pitch)


def _caught_at(at_bat: AtBat) -> float:
    return math.inf if at_bat.play and at_bat.play.flight else at_bat.pitch.caught_s
