from components.balls.ice import Ice
from rules.maths import clamp
from rules.pitch import Throw
from systems.balls import BallSystem


class IceSystem(BallSystem[Ice]):
    """Stops the ball half way, and makes up the time on either side."""

    def pace(self, s: float, throw: Throw) -> float:
        moving = 1 - self.ball.hang
        frozen_for = clamp(s - moving / 2, 0, self.ball.hang)
        return (s - frozen_for) / moving
