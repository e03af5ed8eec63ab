"""Lets a pitch in flight read the batter's aim, at the instants that its hooks have named."""

import math

from components import signals
from components.at_bat import AtBat, Phase
from components.bat import Bat
from rules.throwing import reacted
from systems import TimedSystem


class ReactionSystem(TimedSystem):
    """Lets a pitch read the batter's aim in flight, replacing it with one whose path so far is the same."""

    def due(self) -> float:
        return min((_next_instant(*parts) for _, parts in self.world.query(AtBat, Bat)), default=math.inf)

    def process(self, dt: float) -> None:
        at_bat, bat = self.world.single(AtBat), self.world.single(Bat)
        while _next_instant(at_bat, bat) <= at_bat.time:
            pitch = at_bat.pitch = reacted(at_bat.pitch, bat.aim)
            bat.reach = at_bat.umpire.reach(pitch)
            if bat.pressed is not None:
                bat.settles_at = at_bat.umpire.settles_at(pitch, bat.pressed)
            self.world.signals.emit(signals.REACTED, pitch)


def _next_instant(at_bat: AtBat, bat: Bat) -> float:
    """A swing that has been settled ends the pitch's readings."""
    instant = at_bat.pitch.next_instant
    return instant if at_bat.phase is Phase.PITCH and instant < bat.settles_at else math.inf
