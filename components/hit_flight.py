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
    """The time at which a hit first meets anything."""
    return flight.touches[0].time if flight.touches else flight.rest_s


def last_break_s(flight: Flight) -> float:
    """The time at which a hit breaks its last target, or 0 if it breaks none."""
    return max((touch.time for touch in flight.touches if touch.solid and touch.solid.target), default=0)
