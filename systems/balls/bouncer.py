from components.balls.bouncer import Bouncer
from rules.maths import Vec3
from rules.pitch import Throw
from systems.balls import BallSystem


class BouncerSystem(BallSystem[Bouncer]):
    """Brings the ball down to the ground, and up again."""

    def path(self, position: Vec3, s: float, u: float, throw: Throw) -> Vec3:
        # Two half arcs scale the height, so it lands whatever the pitch or another ball has done.
        (x, y, z), at = position, self.ball.at
        from_the_top = u / at if u < at else (1 - u) / (1 - at)
        return x, y * (1 - from_the_top**2), z
