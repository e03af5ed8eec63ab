"""A hit on its way."""

import math
from dataclasses import field, replace
from typing import ClassVar

from engine import Component
from rules.flight import Flight
from rules.flight_events import FlightChange
from rules.solids import Touch
from rules.swing import Hit

_INSTANT_S = 1e-3
_SAME_PLACE, _LEAST_JUMP = 0.01, 1.0
"""In metres."""


class HitFlight(Component):
    """The hit that the ball is flying, if any. The ball's node always has one."""

    authored: ClassVar[bool] = False

    hit: Hit | None = None
    flight: Flight | None = None
    start: float = 0
    """The contact, in seconds since the release. The flight's own times count from here."""
    taken_s: float = math.inf
    """When a fielder or a fan is shown to take the ball, on the flight's clock. No result depends on it."""
    others_taken_s: dict[int, float] = field(default_factory=dict)
    """The same for the other balls of a split hit, by their numbers."""

    def taken_at(self, ball: Flight) -> float:
        """Gives the time at which one of the hit's balls is taken, or infinity."""
        return self.taken_s if ball is self.flight else self.others_taken_s.get(ball.ball, math.inf)

    def shows(self, touch: Touch) -> bool:
        """Says whether a touch is seen to happen, which it is not if its ball has been taken by then."""
        balls = (
            (each for each in self.flight.balls if touch in (*each.touches, *each.entries))
            if self.flight
            else ()
        )
        return touch.time <= max(map(self.taken_at, balls), default=math.inf)


def arrival_s(flight: Flight) -> float:
    """The time at which a hit comes down, at the end of its carry."""
    return flight.arrival.time if flight.arrival else flight.rest_s


def last_break_s(flight: Flight) -> float:
    """The time at which a hit breaks its last target or earns its last bonus, or 0 if it does neither."""
    paying = (each.time for each in flight.meetings if each.solid and (each.solid.target or each.solid.bonus))
    return max(paying, default=0)


def free_s(flight: Flight) -> float:
    """The time from which nothing acts on a ball and it earns nothing more, so that it may be taken."""
    if flight.others:  # what the other balls earn is no reason to leave this one
        flight = replace(flight, others=())
    return max(
        last_break_s(flight), *(turn.until for turn in flight.turns), *(t for t, _ in flight.steers), 0
    )


def sunk_s(flight: Flight) -> float:
    """The time at which a ball goes under water or lava, or infinity."""
    last = flight.touches[-1] if flight.touches else None
    sinks = last and last.solid and last.solid.splash and last.time > flight.rest_s - _INSTANT_S
    return flight.rest_s if sinks else math.inf


def is_teleport(turn: FlightChange) -> bool:
    """Says whether a ball jumps from one place to another at a turn."""
    return not turn.seconds and math.dist(turn.position, turn.to) > _LEAST_JUMP


def teleports(flight: Flight) -> list[FlightChange]:
    return list(filter(is_teleport, flight.turns))


def toys_met(flight: Flight) -> list[FlightChange]:
    """Lists each time that a part of the park sends a ball on."""
    if not flight.turns:
        return []
    met = {each.time for each in (*flight.touches, *flight.entries) if each.solid}
    return [turn for turn in flight.turns if turn.kind == "redirect" and turn.time in met]


def bonuses_met(flight: Flight) -> list[Touch]:
    """Lists each time that a ball meets a bonus."""
    met = (each for each in (*flight.touches, *flight.entries) if each.solid and each.solid.bonus)
    return sorted(met, key=lambda each: each.time)


def highlight_s(flight: Flight) -> float:
    """The time that a replay returns to: the first split, teleport, toy or bonus, or else the landing."""
    splits = sorted(ball.start_s for ball in flight.balls if ball.ball)
    events: list[FlightChange | Touch] = [*teleports(flight), *toys_met(flight), *bonuses_met(flight)]
    return splits[0] if splits else events[0].time if events else arrival_s(flight)


def balls_at(flight: Flight, t: float) -> list[Flight]:
    """Lists the balls that can be told apart at a time, the best first.

    Until the best ball is split off it lies on another's path, and stands for that one too.
    """
    others = [ball for ball in flight.others if t >= ball.start_s]
    if t < flight.start_s:
        place = flight.position_at(t)
        others = [ball for ball in others if math.dist(ball.position_at(t), place) > _SAME_PLACE]
    return [flight, *others]
