"""Steering a hit on to a place, for the balls and the items that home."""

import math

from rules.context import RoundTerms
from rules.flight_events import FlightEvent
from rules.maths import Vec3, degrees_between, field_angle, heading_of, is_fair


def sees(event: FlightEvent, place: Vec3, reach: float, cone: float) -> bool:
    """Whether a place is fair, within `reach` metres, and within `cone` degrees of the ball's course."""
    (x, _, z), (_, _, direction) = event.position, heading_of(event.velocity)
    aside = degrees_between(direction, field_angle(place[0] - x, place[2] - z))
    return math.dist(place, event.position) <= reach and abs(aside) <= cone and is_fair(place)


def course_to(goal: Vec3, start: Vec3, speed: float, terms: RoundTerms) -> Vec3:
    """The velocity that falls on to the goal. It leaves out the air, so aim again on the way."""
    seconds = max(math.dist(goal, start) / speed, 0.01)
    x, y, z = ((there - here) / seconds for here, there in zip(start, goal, strict=True))
    gravity = terms.tuning.flight.gravity * terms.park.gravity
    return x, y + gravity * seconds / 2, z
