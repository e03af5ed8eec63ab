from components.balls.warp import Warp
from rules.maths import ramp
from rules.pitch import Throw
from systems.balls import BallSystem


class WarpSystem(BallSystem[Warp]):
    """Shrinks the ball away, and brings it back further on."""

    def pace(self, s: float, throw: Throw) -> float:
        ball = self.ball
        return (1 - ball.skip) * s + ball.skip * ramp(s, ball.at, ball.at + ball.blink)

    def opacity(self, s: float, throw: Throw) -> float:
        return 0.0 if self.ball.at < s < self.ball.at + self.ball.blink else 1.0

    def size(self, s: float, throw: Throw) -> float:
        blink = self.ball.blink
        return 0.2 + 0.8 * ramp(abs(s - self.ball.at - blink / 2), blink / 2, 2 * blink)
