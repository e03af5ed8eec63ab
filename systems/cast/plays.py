"""What a fielder does about a hit, given all of its flight. Times are seconds since the contact."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from components.cast import Routine
from components.hit_flight import arrival_s, free_s, sunk_s
from engine import Sightlines, Vec3
from rules.flight import Flight
from rules.maths import clamp
from rules.wall import WallLine
from systems.cast.routine_builder import RoutineBuilder
from systems.cast.ways import FROM_WALL, Liquids, apart, inside, short_of, way_past, yaw_toward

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
    liquids: Liquids = field(compare=False)
    running_at: float | None = None
    """When it is at `home`, if it is already on its way and must change its plan."""
    name: str = ""
    waits_s: float = 0
    """It may not take a ball before this."""

    @property
    def sets_off(self) -> float:
        return _REACTS_S if self.running_at is None else max(self.running_at, _REACTS_S)

    def effort(self, point: Vec3, by: float) -> float:
        """The share of its speed that it needs to get a mitt to a point in time."""
        far = max(apart(self.home, point) - _DIVE_REACH * self.size, 0)
        if by > self.sets_off + _DIVE_S:
            return far / (self.speed * (by - self.sets_off))
        # With no time to dive, it must be all but there.
        near = apart(self.home, point) <= _ARM * self.size + self.speed * (by - self.sets_off)
        return 0 if self.running_at is not None and by > self.sets_off and near else math.inf

    def setting_off(self, goal: Vec3, by: float, until: float = math.inf) -> RoutineBuilder:
        """Starts a routine that runs to the goal, to arrive at `by` if it can, and gives up at `until`."""
        plan = RoutineBuilder(self.home, self.sets_off)
        way = way_past(self.scenery, self.liquids, self.wall, self.home, inside(self.wall, goal))
        needed = sum(apart(*leg) for leg in pairwise([self.home, *way])) / max(by - self.sets_off, 0.01)
        fastest = (
            self.speed if until < math.inf else math.inf if self.running_at is None else 1.5 * self.speed
        )
        plan.run(way, clamp(needed, self.speed * _JOG, fastest), until)
        return plan


def catch(runners: Sequence[Runner], flight: Flight) -> tuple[Runner, float] | None:
    """Who can take the ball on the fly, and when."""
    lands = arrival_s(flight)
    if flight.wall or lands < flight.hang_s - _LOOKS_EVERY_S:
        return None
    runner = min(runners, key=lambda each: each.effort(flight.landing, lands))
    hurried = runner.effort(flight.landing, lands) > _HURRIED
    height = runner.size * (_LOW / 2 if hurried else _HIGH)
    times = (lands - _CAUGHT_WITHIN_S * share / 25 for share in range(25, 0, -1))
    free = max(free_s(flight), runner.waits_s)
    t = next((t for t in times if t > free and flight.position_at(t)[1] <= height), lands - 0.01)
    return (runner, t) if t > free and _can_take(runner, flight.position_at(t), t) else None


def pick_up(runners: Sequence[Runner], flight: Flight) -> tuple[Runner, float] | None:
    """Who can first get to a ball that has come down, and when."""
    free = max(free_s(flight) + _OFF_THE_BOUNCE_S * bool(flight.turns), runners[0].waits_s)
    for t in _instants(
        max(arrival_s(flight) + _OFF_THE_BOUNCE_S, free), min(flight.rest_s + 8, sunk_s(flight))
    ):
        ball = flight.position_at(t)
        if ball[1] < _HIGH * runners[0].size:
            runner = min(runners, key=lambda each: each.effort(ball, t))
            if _can_take(runner, ball, t):
                return runner, t
    return None


def taking(runner: Runner, flight: Flight, t: float) -> Routine:
    """A routine that catches the ball at `t`, diving if it must, and then shows it off."""
    ball = flight.position_at(t)
    low = ball[1] < _LOW * runner.size
    if low and runner.effort(ball, t) > _HURRIED and _has_room_to_dive(runner, ball):
        plan = _diving(runner, ball, t)
    else:
        coming = flight.position_at(t - 0.2)
        faces = yaw_toward(ball, coming if apart(ball, coming) > 0.3 else runner.home)
        turn = math.radians(faces)
        arm = _ARM * runner.size * (1 if low else 0.4)
        plan = runner.setting_off(
            (ball[0] - arm * math.sin(turn), 0, ball[2] - arm * math.cos(turn)), t - 0.1
        )
        if plan.time < t - 0.3:
            plan.do("wait" if t < flight.hang_s and not flight.wall else "ready", faces)
            plan.stay(t - 0.3)
        plan.do("scoop" if low else "catch", faces, cue=t)
        plan.stay(t + 0.25)
    plan.do("show", "camera")
    return plan.routine(takes=True)


def missing(runner: Runner, flight: Flight, t: float) -> Routine:
    """A routine that goes for the ball as it is at `t`, and comes up short."""
    ball = flight.position_at(t)
    reach = _DIVE_REACH * runner.size + _MISSES_BY
    if apart(runner.home, ball) < reach + 2:  # too near to miss by running, so it gets out of the way
        x, z = (ball[axis] - flight.position_at(t - 0.1)[axis] for axis in (0, 2))
        side = math.copysign(reach, (runner.home[0] - ball[0]) * z - (runner.home[2] - ball[2]) * x)
        length = math.hypot(x, z) or 1
        plan = runner.setting_off((ball[0] + side * z / length, 0, ball[2] - side * x / length), t - 0.3)
        plan.do("gaze")
    elif runner.effort(ball, t) < 1.2 and ball[1] < _HIGH and _has_room_to_dive(runner, ball):
        plan = _diving(runner, short_of(runner.home, ball, _MISSES_BY), t)
    else:
        plan = runner.setting_off(short_of(runner.home, ball, reach), t, until=t + 2)
        plan.do("gaze")
    plan.stay(t + _DOWN_S)
    plan.do("sulk", "camera")
    return plan.routine()


def watching_it_go(runner: Runner, t: float, over: Vec3) -> Routine:
    """A routine that runs to the wall, leaps if the ball is nearly low enough, and hangs its head."""
    plan = runner.setting_off(over, t - _LEAP_S, until=t + 0.6)
    outward, mitt = yaw_toward((0, 0, 0), over), _LEAP_HEIGHT * runner.size
    if plan.time <= t - _LEAP_S + 0.01 and mitt + 0.4 < over[1] < mitt + 5:
        plan.do("gaze")
        plan.stay(t - _LEAP_S)
        plan.do("leap", outward, cue=t)
    elif over[1] < mitt + 0.4:  # it would seem to have had the ball, so it stops short
        plan = runner.setting_off(short_of(runner.home, over, mitt), t, until=t + 0.6)
        plan.do("gaze")
    else:
        plan.do("gaze", outward)
    plan.stay(t + 0.9)
    plan.do("sulk", "camera")
    return plan.routine()


def tracking(runner: Runner, flight: Flight) -> Routine:
    """A routine that gets under a ball whose result is still open, and shows nothing of what it will be."""
    point = flight.wall.position if flight.wall else flight.spot
    plan = runner.setting_off(point, runner.sets_off, until=flight.called_s + 1)
    plan.do("gaze")
    return plan.routine()


def backing_up(runner: Runner, point: Vec3, t: float) -> Routine:
    """A routine that trots halfway to where something happens at `t`."""
    goal = short_of(runner.home, point, max(apart(runner.home, point) / 2, min(apart(runner.home, point), 9)))
    return runner.setting_off(goal, math.inf, until=min(t + 0.5, _TROTS_S)).stand(point)


def looking_on(runner: Runner, point: Vec3) -> Routine:
    """A routine that turns to watch the ball. Fielders further from the plate turn later."""
    return RoutineBuilder(
        runner.home, max(_REACTS_S + apart(runner.home, (0, 0, 0)) / 100, runner.sets_off)
    ).stand(point)


def _instants(start: float, end: float) -> Iterator[float]:
    """Closely spaced at first, and ever wider, since a late pick-up is not seen."""
    t = start
    while t < end:
        yield t
        t += _LOOKS_EVERY_S * (1 + (t - start))


def _can_take(runner: Runner, ball: Vec3, t: float) -> bool:
    if runner.effort(ball, t) > 1 or apart(ball, spot := inside(runner.wall, ball)) > FROM_WALL + 0.1:
        return False
    return runner.liquids.shore([runner.home, spot]) is None


def _has_room_to_dive(runner: Runner, ball: Vec3) -> bool:
    beyond = short_of(runner.home, ball, -1.5)
    far_enough = apart(runner.home, ball) > _DIVE_REACH * runner.size
    inside_the_wall = apart(beyond, inside(runner.wall, beyond)) < 0.01
    return far_enough and inside_the_wall and runner.liquids.shore([runner.home, beyond]) is None


def _diving(runner: Runner, ball: Vec3, t: float) -> RoutineBuilder:
    """The mitt is at the ball at `t`."""
    feet = short_of(runner.home, ball, _DIVE_REACH * runner.size)
    in_the_air = apart(runner.home, feet) * _DIVE_S / max(t - runner.sets_off, _DIVE_S)
    plan = runner.setting_off(short_of(runner.home, feet, in_the_air), t - _DIVE_S)
    if plan.time < t - _DIVE_S - 0.01:
        plan.do("ready")
        plan.stay(t - _DIVE_S)
    plan.do("dive", yaw_toward(runner.home, ball), cue=t)
    plan.slide(feet, t)
    plan.slide(short_of(runner.home, feet, -1), t + _SLIDE_S)
    plan.stay(t + _DOWN_S)
    return plan
