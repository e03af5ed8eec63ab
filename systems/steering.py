"""Lets the player steer a hit, at the instants that its hooks have named."""

import math

from components import signals
from components.at_bat import AtBat
from components.bat import Bat
from components.hit_flight import HitFlight
from systems import TimedSystem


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
