from dataclasses import replace

from components.balls.wiffle import Wiffle
from rules.luck import Luck
from rules.maths import Vec3, ease, ramp
from rules.pitch import Throw
from systems.balls import BallSystem


class WiffleSystem(BallSystem[Wiffle]):
    """Drifts the ball sideways and brings it back."""

    def release(self, throw: Throw, luck: Luck) -> Throw:
        return replace(throw, drawn=(luck.sign(),))

    def path(self, position: Vec3, s: float, u: float, throw: Throw) -> Vec3:
        (x, y, z), (side,) = position, throw.drawn
        out = ease(s, 0, self.ball.at) - ramp(s, self.ball.at, 1) ** 2
        return x + side * self.ball.swerve * out, y, z
