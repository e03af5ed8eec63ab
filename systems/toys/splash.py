"""Shows a hit meeting a liquid."""

import math

from components.at_bat import AtBat
from components.ball import Ball, BallState
from components.ball_effect_look import BallEffectLook
from components.hit_flight import HitFlight
from components.solids import STRUCK, Strike
from components.toys.signals import SPLASHED, Splash, SplashScenes
from engine import System, Transform, World
from rules.maths import ramp

_LASTS_S = 5
_SINKS_S, _SINKS_M = 0.5, 0.6
_SAME_PLACE = 0.01


class SplashSystem(System):
    """Spawns a liquid's splash where a ball meets it, and sinks each ball that stays there."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.signals.connect(STRUCK, self._splash)

    def process(self, dt: float) -> None:
        hit = self.world.single(HitFlight)
        now = self.world.single(AtBat).picture_time - hit.start
        for flight in hit.flight.balls if hit.flight else ():
            last = flight.touches[-1] if flight.touches else None
            if last and last.solid and last.solid.splash and now >= flight.rest_s:
                for _, (ball, look, at) in self.world.query(Ball, BallEffectLook, Transform):
                    if ball.state is BallState.HIT and math.dist(at.position, last.position) < _SAME_PLACE:
                        _sink(look, at, ramp(now - last.time, 0, _SINKS_S))

    def _splash(self, strike: Strike) -> None:
        if (solid := strike.touch.solid) and solid.splash:
            scene = self.world.single(SplashScenes).named(solid.splash)
            effect = scene.instance(self.world.root, strike.touch.position)
            self.world.timers.after(_LASTS_S, effect.remove, owner=effect)
            self.world.signals.emit(SPLASHED, Splash(strike.node, strike.touch, effect))


def _sink(look: BallEffectLook, at: Transform, share: float) -> None:
    """It also dwindles, since most liquids are a sheet that lies on the ground."""
    x, y, z = at.position
    at.position = x, y - _SINKS_M * share, z
    look.size *= 1 - 0.8 * share
    look.opacity *= 1 - share**3
