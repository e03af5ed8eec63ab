from components.balls.ghost import Ghost
from rules.maths import lerp, ramp
from rules.pitch import Throw
from systems.balls import BallSystem


class GhostFadeSystem(BallSystem[Ghost]):
    """Fades the ball out and back in."""

    def opacity(self, s: float, throw: Throw) -> float:
        faded = ramp(s, *self.ball.fade_out) - ramp(s, *self.ball.fade_in)
        return lerp(1, self.ball.faintest, faded)
