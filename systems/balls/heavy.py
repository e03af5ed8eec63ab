from dataclasses import replace

from components.balls.heavy import Heavy
from rules.luck import Luck
from rules.pitch import Throw
from rules.swing import Hit, Swing, Zone
from systems.balls import BallSystem


class HeavySystem(BallSystem[Heavy]):
    """Deepens the drop, and deadens imperfect contact."""

    def release(self, throw: Throw, luck: Luck) -> Throw:
        return replace(throw, drop=throw.drop * self.ball.drop)

    def contact(self, hit: Hit, swing: Swing) -> Hit:
        if swing.contact and swing.contact.zone is Zone.PERFECT:
            return hit
        return replace(hit, mph=hit.mph * self.ball.dead_speed)
