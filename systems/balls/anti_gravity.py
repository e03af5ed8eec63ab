import math
from dataclasses import replace

from components.balls.anti_gravity import AntiGravity
from rules.luck import Luck
from rules.pitch import Throw
from systems.balls import BallSystem


class AntiGravitySystem(BallSystem[AntiGravity]):
    """Turns the drop into a rise."""

    def release(self, throw: Throw, luck: Luck) -> Throw:
        # Flipping the drop would hardly rise, since the hand is above the target. This bow dips by `sag`.
        sag = abs(throw.drop * self.ball.sag)
        descent = max(sag + throw.hand[1] - throw.target[1], 0)
        return replace(throw, drop=-((math.sqrt(sag) + math.sqrt(descent)) ** 2))
