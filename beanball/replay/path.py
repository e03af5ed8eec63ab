"""A hit's flight in a few numbers, so that it can be shown again whatever the rules have become."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from beanball.replay.file import FlightRecord
from rules.flight import Flight
from rules.flight_events import FlightChange
from rules.maths import Vec3
from rules.rulings import Ruling
from rules.solids import Touch
from rules.specs import ParkSpec
from rules.verdict import AtWall
from rules.wall import WallLine

_KEPT_TOUCHES = 6
_FIRST_ARC_POINTS, _HOP_POINTS = 6, 2
"""A polynomial through this many follows the arc to a few centimetres."""
_STEP_S, _ASIDE_S = 0.05, 0.001
_TURNED_STEP_S, _MOST_EVEN, _KEPT_TURNS = 0.2, 150, 100


def flight_record(flight: Flight) -> FlightRecord:
    touches = flight.touches[:_KEPT_TOUCHES]
    ends = list(dict.fromkeys(round(t, 2) for t in (0, *(touch.time for touch in touches), flight.rest_s)))
    times = [0.0]
    for index, (start, end) in enumerate(pairwise(ends)):
        count = _HOP_POINTS if index else _FIRST_ARC_POINTS
        times += (start + (end - start) * step / count for step in range(1, count + 1))
    if flight.turns:
        times = _telling_times(flight)
    wall, ruling = None, flight.ruling
    if at := flight.wall:
        wall = round(at.time, 3), *_rounded(at.position), float(f"{at.clearance:.3g}")
    return FlightRecord(
        landing=_rounded(flight.landing)[::2],
        hang_s=round(flight.hang_s, 3),
        apex=round(flight.apex, 1),
        wall=wall,
        ruling=(ruling.call, round(ruling.time, 3), *_rounded(ruling.spot)) if ruling else None,
        touches=tuple((round(touch.time, 2), touch.surface == "ground") for touch in touches),
        rest_s=ends[-1],
        points=tuple(_rounded(flight.position_at(t)) for t in times),
        times=tuple(times) if flight.turns else (),
        ball=flight.ball,
        turns=tuple((round(each.time, 3), each.kind) for each in flight.turns),
        carried_s=round(flight.carried_s, 3),
    )


def _telling_times(flight: Flight) -> list[float]:
    """Chooses the instants that keep the shape of a flight that no one curve follows."""
    corners = [each.time for each in flight.touches[:_KEPT_TOUCHES]]
    corners += (
        time for each in flight.turns[:_KEPT_TURNS] for time in (each.time - _ASIDE_S, each.until + _ASIDE_S)
    )
    even = np.linspace(0, flight.rest_s, min(int(flight.rest_s / _TURNED_STEP_S) + 2, _MOST_EVEN)).tolist()
    return sorted({max(round(time, 3), 0) for time in (*corners, *even)})


def recorded_flight(record: FlightRecord, others: Sequence[FlightRecord] = ()) -> Flight:
    """Rebuilds a flight from its record. Anyone may have written that, so any numbers give some flight."""
    ends = sorted({0.0, *(time for time, _ in record.touches), record.rest_s})
    left = list(record.points)
    times, points = [0.0], left[:1]
    if timed := dict(sorted(zip(record.times, left, strict=False))):
        times, points, ends = list(timed), list(timed.values()), []
    for index, (start, end) in enumerate(pairwise(ends)):
        count = _HOP_POINTS if index else _FIRST_ARC_POINTS
        knots, left = left[: count + 1], left[count:] or left[-1:]
        fit = np.polynomial.polynomial.polyfit(np.linspace(0, 1, len(knots)), knots, len(knots) - 1)
        shares = np.linspace(0, 1, int((end - start) / _STEP_S) + 2)[1:]
        times += (start + (end - start) * shares).tolist()
        points += ((x, max(y, 0), z) for x, y, z in np.polynomial.polynomial.polyval(shares, fit).T.tolist())
    if len(times) == 1:
        times, points = [0.0, _STEP_S], points * 2
    wall = record.wall and AtWall(record.wall[0], record.wall[1:4], record.wall[4])
    ruling = record.ruling and Ruling(*record.ruling[:2], record.ruling[2:])
    landing = record.landing[0], 0.0, record.landing[1]
    flight = Flight(landing, record.hang_s, record.apex, wall, tuple(times), tuple(points), (), ruling=ruling)
    return replace(
        flight,
        touches=tuple(_touch(flight, *each) for each in sorted(record.touches)),
        ball=record.ball,
        others=tuple(map(recorded_flight, others)),
        turns=tuple(_change(flight, *each) for each in sorted(record.turns)),
        carried_s=record.carried_s,
    )


def shrunk(park: ParkSpec, factor: float) -> ParkSpec:
    """The park in which a flight meets the wall as it would here, once `stretched` by the factor."""
    posts = tuple(replace(post, distance=post.distance / factor) for post in park.wall.posts)
    return replace(park, wall=WallLine(posts), solids=None)


def stretched(flight: Flight, factor: float) -> Flight:
    """Returns a flight with its horizontal distances multiplied, and its heights and times kept."""

    def far(point: Vec3) -> Vec3:
        return point[0] * factor, point[1], point[2] * factor

    return replace(
        flight,
        landing=far(flight.landing),
        wall=flight.wall and replace(flight.wall, position=far(flight.wall.position)),
        points=tuple(map(far, flight.points)),
        touches=tuple(replace(touch, position=far(touch.position)) for touch in flight.touches),
    )


def _change(flight: Flight, time: float, kind: Any) -> FlightChange:
    before, after = (flight.position_at(time + side) for side in (-_ASIDE_S, _ASIDE_S))
    return FlightChange(time, kind, before, after if math.dist(before, after) > 1 else before, "")


def _touch(flight: Flight, time: float, on_the_ground: bool) -> Touch:
    here, before = flight.position_at(time), flight.position_at(time - _STEP_S)
    speed = float(np.linalg.norm(np.subtract(here, before))) / _STEP_S
    return Touch(time, here, speed, "ground" if on_the_ground else "wall")


def _rounded(point: Vec3) -> Vec3:
    return round(point[0], 2), round(point[1], 2), round(point[2], 2)
