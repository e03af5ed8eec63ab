import math
from dataclasses import replace

from components.balls.fire import Fire
from rules.luck import Luck
from rules.maths import Vec3
from rules.pitch import Throw
from rules.swing import Hit, Swing, Zone
from systems.balls import BallSystem


class FireSystem(BallSystem[Fire]):
    """Winds the ball round its path, and speeds a perfect hit."""

    def release(self, throw: Throw, luck: Luck) -> Throw:
        return replace(throw, drawn=(luck.sign(),))

    def path(self, position: Vec3, s: float, u: float, throw: Throw) -> Vec3:
        (x, y, z), (way,) = position, throw.drawn
        radius, angle = self.ball.radius * math.sin(math.pi * u), way * math.tau * self.ball.turns * u
        return x + radius * math.sin(angle), y + radius * math.cos(angle), z

    def contact(self, hit: Hit, swing: Swing) -> Hit:
        if swing.contact and swing.contact.zone is Zone.PERFECT:
            return replace(hit, mph=hit.mph * self.ball.hot_speed)
        return hit
