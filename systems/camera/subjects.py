"""The points that a camera keeps in view during a hit. Times are seconds since the contact."""

import math
from collections.abc import Callable, Sequence

from components.hit_flight import arrival_s, teleports
from engine import Vec3
from engine.maths.vector import shifted
from rules.flight import Flight
from rules.flight_events import FlightChange
from rules.maths import between, ease

SMOOTHED_S = 0.1
_WHIPS_S = 0.45
"""How long a camera takes to swing from one end of a teleport to the other."""
_SETTLES_S, _LETS_GO_S = 0.4, 1.2
"""A split ball is followed for the first after it comes down. One that failed is left over the second."""


class FollowedPath:
    """One ball's path as a camera follows it: with its bounces rounded off, and swinging across teleports."""

    def __init__(self, ball: Flight, until: float) -> None:
        self.ball, self._until, self._jumps = ball, until, teleports(ball)
        self.cut: FlightChange | None = None
        """The teleport that the picture cuts at, and so need not swing across."""

    def at(self, t: float) -> Vec3:
        spread = min(SMOOTHED_S, max(t, 0))
        point = between(self._unbroken(t - spread), self._unbroken(t + spread), 0.5)
        for jump in self._jumps:
            share = float(t > jump.time) if jump is self.cut else ease(t - jump.time, 0, _WHIPS_S)
            point = _across(point, jump, share)
        return point

    def _unbroken(self, t: float) -> Vec3:
        """The ball's place, had its teleports not moved it."""
        t = min(t, self._until)
        for jump in self._jumps:
            t = jump.time if jump.time < t < jump.time + 1e-5 else t  # the path crosses in this instant
        point = self.ball.position_at(t)
        for jump in self._jumps:
            point = _across(point, jump, -float(t > jump.time))
        return point


class Group:
    """The other balls of a split hit, for as long as each is worth keeping in the picture."""

    def __init__(self, flight: Flight, taken_at: Callable[[Flight], float]) -> None:
        self._tracks: list[tuple[FollowedPath, float]] = []
        self.landings: list[Vec3] = []
        """Where those that did as well as the best ball come down."""
        for ball in flight.others:
            down = min(arrival_s(ball) + _SETTLES_S, taken_at(ball))
            as_good = (ball.home_run, ball.fair) == (flight.home_run, flight.fair)
            left = math.inf if as_good else max(ball.decided_s, ball.start_s) + _SETTLES_S
            self._tracks.append((FollowedPath(ball, taken_at(ball) if as_good else down), left))
            self.landings += [ball.position_at(down)] * as_good

    def at(self, t: float, best: Vec3) -> list[Vec3]:
        """Gives their places. That of a ball being left slides to the best ball's, so that nothing jerks."""
        return [between(track.at(t), best, ease(t - left, 0, _LETS_GO_S)) for track, left in self._tracks]


def middle_of(points: Sequence[Vec3]) -> Vec3:
    """Finds the middle of the box that holds some points."""
    x, y, z = ((min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True))
    return x, y, z


def _across(point: Vec3, jump: FlightChange, share: float) -> Vec3:
    x, y, z = ((b - a) * share for a, b in zip(jump.position, jump.to, strict=True))
    return shifted(point, (x, y, z))
