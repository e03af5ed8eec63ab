"""The moments of a hit that a camera is there for. Times are seconds since the contact."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from components.hit_flight import arrival_s
from components.shots import Angle, Coverage, Fact, ShotList
from engine.values import Vec3
from rules.flight import Flight
from rules.maths import FOUL_LINE, field_angle, on_field
from rules.wall import WallLine

_SMOOTHED_S = 0.1
_SHORTEST_SHOT_S = 1.0
_ROLLS_S = 2.4
"""A ball that is down sooner than this is followed along the ground until then."""
_POLE_HEIGHT = 18
"""Above the wall. A ball that passes a foul pole lower than this is a near thing too."""
_UNDER_THE_MITT, _CHEST_HIGH = 1.1, 1.3
_BATTER = (-0.55, 1.05, 0.0)


class Moment(NamedTuple):
    time: float
    place: Vec3


class Story:
    """`targets` are the places of all that is worth aiming at."""

    def __init__(
        self, flight: Flight, taken_s: float, wall: WallLine, targets: Sequence[Vec3], shots: ShotList
    ) -> None:
        self.flight, self._taken_s = flight, taken_s
        arrives = arrival_s(flight)
        lands = min(arrives if flight.wall else max(arrives, _ROLLS_S), taken_s)
        angle = field_angle(*(flight.wall.position if flight.wall else flight.landing)[::2])
        distance, top = wall.at(angle)
        x, z = on_field(angle, distance)
        if flight.cleared and flight.wall and flight.wall.clearance < _POLE_HEIGHT:
            pole = math.copysign(FOUL_LINE, angle)
            pole_x, pole_z = on_field(pole, wall.at(pole)[0])
            targets = [*targets, (pole_x, flight.wall.position[1], pole_z)]
        from_target, target = _nearest(flight, targets, min(arrives + 1, taken_s))
        self.moments = {
            "batter": Moment(0, _BATTER),
            "plate": Moment(0, _BATTER),
            "wall": Moment(flight.decided_s, (x, top, z)),
            "landing": Moment(lands, _framed(flight.position_at(lands), lands == taken_s)),
            "target": target,
        }
        facts: dict[Fact, float] = {
            "fair": flight.fair,
            "home_run": flight.home_run,
            "carry": flight.distance,
            "apex": flight.apex,
            "beyond_wall": math.hypot(*flight.position_at(arrives)[::2]) - distance,
            "from_target": from_target,
        }
        self.coverage = _coverage(shots, facts)

    def cut_at(self, t: float) -> Angle | None:
        """The latest live angle that has been cut to. One whose moment comes too soon is dropped."""
        found, free = None, _SHORTEST_SHOT_S
        for angle in self.coverage.live[1:]:
            when = self.moments[angle.at].time
            if when >= free + 0.3:
                if t < max(when - angle.lead, free):
                    break
                found, free = angle, when + _SHORTEST_SHOT_S / 2
        return found

    def ball_at(self, t: float) -> Vec3:
        """With its bounces rounded off, since a camera that followed them would jerk."""
        spread = min(_SMOOTHED_S, max(t, 0))
        a, b = (self.flight.position_at(min(t + side, self._taken_s)) for side in (-spread, spread))
        return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2


def _coverage(shots: ShotList, facts: dict[Fact, float]) -> Coverage:
    for each in shots.hits.values():
        if all(least <= facts[fact] <= most for fact, (least, most) in each.when.items()):
            break
    return each


def _framed(ball: Vec3, taken: bool) -> Vec3:
    """The middle of the picture is not the ball, but the bean that is under it or beside it."""
    return ball[0], max(ball[1] - _UNDER_THE_MITT * taken, _CHEST_HIGH), ball[2]


def _nearest(flight: Flight, targets: Sequence[Vec3], until: float) -> tuple[float, Moment]:
    """How near the ball comes to any target, with when and where."""
    for touch in flight.touches:
        if touch.solid and (touch.solid.target or touch.solid.call != "in-play") and touch.time <= until:
            return 0, Moment(touch.time, touch.position)
    if not targets:
        return math.inf, Moment(until, flight.position_at(until))
    count = max(int(np.searchsorted(flight.times, until)), 1)
    gaps = np.linalg.norm(np.array(flight.points[:count])[:, None] - np.array(targets), axis=2)
    step, which = divmod(int(gaps.argmin()), len(targets))
    return float(gaps.min()), Moment(flight.times[step], targets[which])
