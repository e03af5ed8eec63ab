from dataclasses import replace

from components.balls.super_fast import SuperFast
from rules.luck import Luck
from rules.pitch import Throw
from systems.balls import BallSystem


class SuperFastSystem(BallSystem[SuperFast]):
    """Throws harder, at the same target."""

    def release(self, throw: Throw, luck: Luck) -> Throw:
        return replace(throw, mph=throw.mph * self.ball.speed)
