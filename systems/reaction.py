"""Reads the batter's aim for a pitch, and the held keys for a hit, at the instants that hooks have named."""

import math

from components import signals
from components.at_bat import AtBat, Phase
from components.bat import Bat
from components.hit_flight import HitFlight
from rules.throwing import reacted
from systems import TimedSystem


class ReactionSystem(TimedSystem):
    """Lets a pitch read the batter's aim in flight, replacing it with one whose path so far is the same."""

    def due(self) -> float:
        return _next_instant(self.world.single(AtBat), self.world.single(Bat))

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


class SteeringSystem(TimedSystem):
    """Reads the held keys at each such instant. If they have changed, it solves the flight again."""

    def due(self) -> float:
        if (read := self.world.single(AtBat).steers_read) is None:
            return math.inf
        hit = self.world.single(HitFlight)
        return (
            hit.start + hit.flight.steers[read][0]
            if hit.flight and read < len(hit.flight.steers)
            else math.inf
        )

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        while (read := at_bat.steers_read) is not None and self.due() <= at_bat.time:
            bat, hit = self.world.single(Bat), self.world.single(HitFlight)
            assert hit.hit and hit.flight
            holds, at_bat.steers_read = [hold for _, hold in hit.flight.steers], read + 1
            if holds[read] != bat.hold:
                flight = at_bat.umpire.flight(at_bat.pitch, hit.hit, bat.swing, (*holds[:read], bat.hold))
                if flight != hit.flight:
                    hit.flight = flight
                    self.world.signals.emit(signals.STEERED, flight)
            if at_bat.steers_read >= len(hit.flight.steers):
                self.world.signals.emit(signals.STEERING_OVER, None)
