import math
from collections.abc import Sequence

from components.ball_effect_look import BallEffectLook
from components.balls.magnet import Magnet
from engine import Node
from rules.maths import Vec2, clamp, ramp
from rules.pitch import Throw
from systems.balls import BallSystem

_PULSE = 0.18
"""The share of the flight for which its field shows, each time that it feels the bat."""


class MagnetSystem(BallSystem[Magnet]):
    """Pushes the target away from the batter's aim."""

    def instants(self, throw: Throw) -> Sequence[float]:
        return self.ball.at

    def react(self, target: Vec2, aim: Vec2, s: float) -> Vec2:
        (x, y), away = target, math.dist(target, aim)
        # A bat that is dead on gives it no side to flee to, so luck does.
        way = math.atan2(y - aim[1], x - aim[0]) if away > 0.005 else self.context.luck().between(0, math.tau)
        push = self.ball.push * (1 - ramp(away, 0, self.ball.range))
        # It never leaves the zone, or the batter could earn a ball by aiming at it.
        tuning = self.context.round.tuning.pitching
        half, (low, high) = max(tuning.zone_half_width, abs(x)), tuning.zone_heights
        x, new_y = x + push * math.cos(way), y + push * math.sin(way)
        return clamp(x, -half, half), clamp(new_y, min(low, y), max(high, y))

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        field = self.scene_on(node).find("Field")
        grown = min(((s - at) / _PULSE for at in self.ball.at if s >= at), default=1)
        field.visible, field.transform.scale = grown < 1, (1 + 2.5 * min(grown, 1),) * 3
