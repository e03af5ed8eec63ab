"""A hit on its way."""

import math
from typing import ClassVar

from engine import Component
from rules.flight import Flight
from rules.swing import Hit


class HitFlight(Component):
    """The hit that the ball is flying, if any. The ball's node always has one."""

    authored: ClassVar[bool] = False

    hit: Hit | None = None
    flight: Flight | None = None
    start: float = 0
    """The contact, in seconds since the release. The flight's own times count from here."""
    taken_s: float = math.inf
    """When a fielder or a fan is shown to take the ball, on the flight's clock. No result depends on it."""


def arrival_s(flight: Flight) -> float:
    """The time at which a hit comes down, at the end of its carry."""
    return flight.arrival.time if flight.arrival else flight.rest_s


def last_break_s(flight: Flight) -> float:
    """The time at which a hit breaks its last target or earns its last bonus, or 0 if it does neither."""
    paying = (each.time for each in flight.meetings if each.solid and (each.solid.target or each.solid.bonus))
    return max(paying, default=0)
