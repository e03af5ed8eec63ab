from components.balls.sticky import Sticky
from rules.hooks import late_pace
from rules.pitch import Throw
from systems.balls import BallSystem


class StickySystem(BallSystem[Sticky]):
    """Drags the ball through the end of its flight."""

    def pace(self, s: float, throw: Throw) -> float:
        return late_pace(s, self.ball.at, self.ball.drag)
