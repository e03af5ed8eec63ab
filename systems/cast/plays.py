"""What a fielder does about a hit, given all of its flight. Times are seconds since the contact."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from components.cast import Routine
from components.hit_flight import arrival_s
from engine.sightlines import Sightlines
from engine.values import Vec3
from rules.flight import Flight
from rules.maths import clamp
from rules.wall import WallLine
from systems.cast.errand import FROM_WALL, Errand, apart, inside, short_of, way_past, yaw_toward

_REACTS_S = 0.2
_LOOKS_EVERY_S = 0.05
_CAUGHT_WITHIN_S = 0.25
"""Of the landing, which is when the out is called."""
_OFF_THE_BOUNCE_S = 0.4
"""A ball that has dropped in is left alone for this long, so that it is not taken for a catch."""
_DIVE_S, _SLIDE_S, _DOWN_S = 0.36, 0.3, 0.75
_LEAP_S, _TROTS_S = 0.45, 2.5
_JOG = 0.6
"""The share of its speed at which a bean with time to spare runs."""
_HURRIED = 0.8
"""A bean that needs more than this share of its speed dives."""
_MISSES_BY = 1.3

# In a body's own metres, to be multiplied by its size.
_HIGH, _LOW, _LEAP_HEIGHT = 1.85, 0.9, 2.8
_ARM, _DIVE_REACH = 0.6, 1.95


@dataclass(frozen=True)
class Runner:
    """A fielder, as far as its plays care."""

    home: Vec3
    speed: float
    size: float
    wall: WallLine = field(compare=False)
    scenery: Sightlines = field(compare=False)

    def effort(self, point: Vec3, by: float) -> float:
        """The share of its speed that it needs to get a mitt to a point in time."""
        far = max(apart(self.home, point) - _DIVE_REACH * self.size, 0)
        return far / (self.speed * (by - _REACTS_S)) if by > _REACTS_S + _DIVE_S else math.inf

    def setting_off(self, goal: Vec3, by: float, until: float = math.inf) -> Errand:
        """It runs to the goal, to be there by a time if it can, and gives up at `until`."""
        errand = Errand(self.home, _REACTS_S)
        way = way_past(self.scenery, self.wall, self.home, inside(self.wall, goal))
        needed = sum(apart(*leg) for leg in pairwise([self.home, *way])) / max(by - _REACTS_S, 0.01)
        fastest = self.speed if until < math.inf else math.inf
        errand.run(way, clamp(needed, self.speed * _JOG, fastest), until)
        return errand


def catch(runners: Sequence[Runner], flight: Flight) -> tuple[Runner, float] | None:
    """Who can take the ball on the fly, and when."""
    lands = arrival_s(flight)
    if flight.wall or lands < flight.hang_s - _LOOKS_EVERY_S:
        return None
    runner = min(runners, key=lambda each: each.effort(flight.landing, lands))
    hurried = runner.effort(flight.landing, lands) > _HURRIED
    height = runner.size * (_LOW / 2 if hurried else _HIGH)
    times = (lands - _CAUGHT_WITHIN_S * share / 25 for share in range(25, 0, -1))
    t = next((t for t in times if flight.position_at(t)[1] <= height), lands - 0.01)
    return (runner, t) if _can_take(runner, flight.position_at(t), t) else None


def pick_up(runners: Sequence[Runner], flight: Flight, after: float) -> tuple[Runner, float] | None:
    """Who can first get to a ball that has come down, and when."""
    for t in _instants(max(arrival_s(flight) + _OFF_THE_BOUNCE_S, after), flight.rest_s + 8):
        ball = flight.position_at(t)
        if ball[1] < _HIGH * runners[0].size:
            runner = min(runners, key=lambda each: each.effort(ball, t))
            if _can_take(runner, ball, t):
                return runner, t
    return None


def taking(runner: Runner, flight: Flight, t: float) -> Routine:
    """It gets its mitt to the ball at `t`, by a dive if it must, and then shows it off."""
    ball = flight.position_at(t)
    low = ball[1] < _LOW * runner.size
    if low and runner.effort(ball, t) > _HURRIED and _has_room_to_dive(runner, ball):
        errand = _diving(runner, ball, t)
    else:
        coming = flight.position_at(t - 0.2)
        faces = yaw_toward(ball, coming if apart(ball, coming) > 0.3 else runner.home)
        turn = math.radians(faces)
        arm = _ARM * runner.size * (1 if low else 0.4)
        errand = runner.setting_off(
            (ball[0] - arm * math.sin(turn), 0, ball[2] - arm * math.cos(turn)), t - 0.1
        )
        if errand.time < t - 0.3:
            errand.do("wait" if t < flight.hang_s and not flight.wall else "ready", faces)
            errand.stay(t - 0.3)
        errand.do("scoop" if low else "catch", faces, cue=t)
        errand.stay(t + 0.25)
    errand.do("show", "camera")
    return errand.routine(takes=True)


def missing(runner: Runner, flight: Flight, t: float) -> Routine:
    """It goes for the ball as it is at `t`, and comes up short."""
    ball = flight.position_at(t)
    reach = _DIVE_REACH * runner.size + _MISSES_BY
    if apart(runner.home, ball) < reach + 2:  # too near to miss by running, so it gets out of the way
        x, z = (ball[axis] - flight.position_at(t - 0.1)[axis] for axis in (0, 2))
        side = math.copysign(reach, (runner.home[0] - ball[0]) * z - (runner.home[2] - ball[2]) * x)
        length = math.hypot(x, z) or 1
        errand = runner.setting_off((ball[0] + side * z / length, 0, ball[2] - side * x / length), t - 0.3)
        errand.do("gaze")
    elif runner.effort(ball, t) < 1.2 and ball[1] < _HIGH and _has_room_to_dive(runner, ball):
        errand = _diving(runner, short_of(runner.home, ball, _MISSES_BY), t)
    else:
        errand = runner.setting_off(short_of(runner.home, ball, reach), t, until=t + 2)
        errand.do("gaze")
    errand.stay(t + _DOWN_S)
    errand.do("sulk", "camera")
    return errand.routine()


def watching_it_go(runner: Runner, t: float, over: Vec3) -> Routine:
    """It runs to the foot of the wall, leaps if the ball is nearly low enough, and hangs its head."""
    errand = runner.setting_off(over, t - _LEAP_S, until=t + 0.6)
    outward, mitt = yaw_toward((0, 0, 0), over), _LEAP_HEIGHT * runner.size
    if errand.time <= t - _LEAP_S + 0.01 and mitt + 0.4 < over[1] < mitt + 5:
        errand.do("gaze")
        errand.stay(t - _LEAP_S)
        errand.do("leap", outward, cue=t)
    elif over[1] < mitt + 0.4:  # it would seem to have had the ball, so it stops short
        errand = runner.setting_off(short_of(runner.home, over, mitt), t, until=t + 0.6)
        errand.do("gaze")
    else:
        errand.do("gaze", outward)
    errand.stay(t + 0.9)
    errand.do("sulk", "camera")
    return errand.routine()


def backing_up(runner: Runner, point: Vec3, t: float) -> Routine:
    """It trots half of the way to where something happens at `t`."""
    goal = short_of(runner.home, point, max(apart(runner.home, point) / 2, min(apart(runner.home, point), 9)))
    return runner.setting_off(goal, math.inf, until=min(t + 0.5, _TROTS_S)).stand(point)


def looking_on(runner: Runner, point: Vec3) -> Routine:
    """It turns to where the ball is going. Those who are further from the plate turn later."""
    return Errand(runner.home, _REACTS_S + apart(runner.home, (0, 0, 0)) / 100).stand(point)


def _instants(start: float, end: float) -> Iterator[float]:
    """Closely spaced at first, and ever wider, since a late pick-up is not seen."""
    t = start
    while t < end:
        yield t
        t += _LOOKS_EVERY_S * (1 + (t - start))


def _can_take(runner: Runner, ball: Vec3, t: float) -> bool:
    return runner.effort(ball, t) <= 1 and apart(ball, inside(runner.wall, ball)) <= FROM_WALL + 0.1


def _has_room_to_dive(runner: Runner, ball: Vec3) -> bool:
    beyond = short_of(runner.home, ball, -1.5)
    far_enough = apart(runner.home, ball) > _DIVE_REACH * runner.size
    return far_enough and apart(beyond, inside(runner.wall, beyond)) < 0.01


def _diving(runner: Runner, ball: Vec3, t: float) -> Errand:
    """The mitt is at the ball at `t`."""
    feet = short_of(runner.home, ball, _DIVE_REACH * runner.size)
    in_the_air = apart(runner.home, feet) * _DIVE_S / (t - _REACTS_S)
    errand = runner.setting_off(short_of(runner.home, feet, in_the_air), t - _DIVE_S)
    if errand.time < t - _DIVE_S - 0.01:
        errand.do("ready")
        errand.stay(t - _DIVE_S)
    errand.do("dive", yaw_toward(runner.home, ball), cue=t)
    errand.slide(feet, t)
    errand.slide(short_of(runner.home, feet, -1), t + _SLIDE_S)
    errand.stay(t + _DOWN_S)
    return errand
