from components.balls.headwind import Headwind
from rules.hooks import late_pace
from rules.pitch import Throw
from systems.balls import BallSystem


class HeadwindSystem(BallSystem[Headwind]):
    """Holds the ball up near the plate."""

    def pace(self, s: float, throw: Throw) -> float:
        return late_pace(s, self.ball.at, self.ball.speed)
