"""Boosts a hit."""

from components.toys.booster import Booster
from engine import Vector
from rules.flight_events import Answer, FlightEvent, Redirect
from systems import PartSystem

_FASTEST = 200
"""In m/s. Boosters that feed each other stop gaining here."""


class BoosterSystem(PartSystem[Booster]):
    """Adds to the velocity of a ball that comes into it."""

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        if event.kind != "enter":
            return []
        boost = self.component
        velocity = Vector(*event.velocity) * boost.times
        rise = max(velocity.y, 0) + boost.up if boost.up > 0 else velocity.y + boost.up
        boosted = velocity.flat + velocity.flat.unit * boost.onward + Vector(y=rise) + boost.push
        return [Redirect(velocity=boosted.limited(_FASTEST))]
