from components.balls.tailwind import Tailwind
from rules.hooks import late_pace
from rules.pitch import Throw
from systems.balls import BallSystem


class TailwindSystem(BallSystem[Tailwind]):
    """Hurries the ball on near the plate."""

    def pace(self, s: float, throw: Throw) -> float:
        return late_pace(s, self.ball.at, self.ball.speed)
