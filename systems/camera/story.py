"""The moments of a hit that a camera is there for. Times are seconds since the contact."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from components.hit_flight import arrival_s, bonuses_met, highlight_s, teleports, toys_met
from components.shots import Angle, Coverage, Fact, ShotList
from engine import Vec3
from rules.flight import Flight
from rules.maths import FOUL_LINE, between, clamp, ease, field_angle, on_field
from rules.wall import WallLine
from systems.camera.subjects import FollowedPath, Group, middle_of

_SHORTEST_SHOT_S = 1.0
_ROLLS_S = 2.4
"""A ball that is down sooner than this is followed along the ground until then."""
_POLE_HEIGHT = 18
"""Above the wall. A ball that passes a foul pole lower than this is a near thing too."""
_CHEST_HIGH, _USUAL_SIZE = 1.15, 1.75
_USUAL_TARGET = 7
"""The radius that the angles at a target are written for."""
_USUAL_SPREAD = 11
"""The angles at a landing are written to take in what lies this far from it."""
_MOST_ROOM = 2.6
_NO_FAN_ROOM = 1.6
"""A home run that nobody gets is seen from further off, with the place where it comes down."""
_COMES_BACK, _NEAR_THE_PLATE = 8, 50
"""In metres: how far a ball has returned when the picture cuts to the plate, and how near it must end."""
_BATTER = (-0.55, 1.05, 0.0)


Extent = tuple[Vec3, float]
"""A thing's middle and its radius."""


class StoryMoment(NamedTuple):
    time: float
    place: Vec3


class Catch(NamedTuple):
    """Whoever ends up with the ball: when, where it stands, and how large it is."""

    time: float
    feet: Vec3
    size: float


class Story:
    """A hit's moments, and the coverage that suits it. `targets` are all that is worth aiming at."""

    def __init__(
        self,
        flight: Flight,
        taker: Catch | None,
        wall: WallLine,
        targets: Sequence[Extent],
        shots: ShotList,
        taken_at: Callable[[Flight], float],
        watch_s: float = 0,
    ) -> None:
        self.targets = targets
        self.flight, self._taken_s = flight, taker.time if taker else math.inf
        self._track, self._group = FollowedPath(flight, self._taken_s), Group(flight, taken_at)
        arrives = arrival_s(flight)
        lands = arrives if flight.wall or flight.cleared else max(arrives, _ROLLS_S)
        lands, bonuses = min(max(lands, min(watch_s, flight.rest_s)), self._taken_s), bonuses_met(flight)
        x, y, z = flight.position_at(lands)
        landing = self._held = x, max(y, _CHEST_HIGH), z
        self.scale = max(taker.size / _USUAL_SIZE, 1) if taker else 1
        """A factor on how much of the landing must be in the picture."""
        if taker:
            x, y, z = taker.feet
            self._held = x, y + _CHEST_HIGH * taker.size, z
            landing = self._held if lands == taker.time else landing
        angle = field_angle(*(flight.wall.position if flight.wall else flight.landing)[::2])
        distance, top = wall.at(angle)
        x, z = on_field(angle, distance)
        if flight.cleared and flight.wall and flight.wall.clearance < _POLE_HEIGHT:
            pole = math.copysign(FOUL_LINE, angle)
            pole_x, pole_z = on_field(pole, wall.at(pole)[0])
            targets = [*targets, ((pole_x, flight.wall.position[1], pole_z), 0)]
        from_target, target, radius = _nearest(flight, targets, min(arrives + 1, self._taken_s))
        self.target_scale = max(radius / _USUAL_TARGET, 1)
        """A factor on how far from the target a camera stands, and on how much it takes in."""
        self.breaks = not (flight.others or bonuses) and any(
            each.time == target.time and each.solid and each.solid.target for each in flight.touches
        )
        """Whether it breaks a target, which is then worth more of a look than the ball."""
        if self.breaks:
            lands, landing = target
        around = [landing, *self._group.landings, *(each.position for each in flight.breaks)]
        landing = middle_of(around)
        spread = max(math.dist(landing, place) for place in around)
        alone = flight.home_run and not (taker and taker.size)
        self.landing_scale = clamp(spread / _USUAL_SPREAD, _NO_FAN_ROOM if alone else 1, _MOST_ROOM)
        """A factor on how far from the landing a camera stands, to take in other balls and what is broken."""
        toys, jumps, best = toys_met(flight), teleports(flight), highlight_s(flight)
        never = StoryMoment(-math.inf, landing)
        self.moments = {
            "batter": StoryMoment(0, _BATTER),
            "plate": StoryMoment(0, _BATTER),
            "wall": StoryMoment(flight.decided_s, (x, top, z)),
            "landing": StoryMoment(lands, landing),
            "target": target,
            "toy": StoryMoment(toys[0].time, toys[0].position) if toys else never,
            "bonus": StoryMoment(bonuses[0].time, bonuses[0].position) if bonuses else never,
            "highlight": StoryMoment(best, flight.position_at(best)),
            "ball": never,
            "exit": StoryMoment(jumps[0].time, jumps[0].to) if jumps else never,
        }
        facts: dict[Fact, float] = {
            "fair": flight.fair,
            "home_run": flight.home_run,
            "carry": flight.distance,
            "apex": flight.apex,
            "beyond_wall": math.hypot(*flight.position_at(arrives)[::2]) - distance,
            "from_target": from_target,
            "balls": 1 + len(flight.others),
            "steers": len(flight.steers),
            "toys": len(toys),
            "teleports": len(jumps),
            "bonuses": len(bonuses),
            "turns": len(flight.turns),
        }
        self.coverage = _coverage(shots, facts)
        self.comes_back_s = _comes_back_s(flight, lands) if flight.turns else math.inf
        """When it is plain that a hook has sent the ball back toward the plate."""
        self.ride = 0.0, lands
        """The times between which a camera at the `ball` flies along with it."""
        self._cuts = self._plan_cuts()
        if any(angle.at == "exit" for _, angle in self._cuts):
            self._track.cut = jumps[0]

    def cut_at(self, t: float) -> Angle | None:
        """The latest live angle that has been cut to."""
        found = None
        for time, angle in self._cuts:
            if t <= time:
                break
            found = angle
        return found

    def _plan_cuts(self) -> list[tuple[float, Angle]]:
        """Drops an angle whose moment comes too soon. Nothing is cut to while the player steers."""
        cuts: list[tuple[float, Angle]] = []
        free = max([_SHORTEST_SHOT_S, *(time for time, _ in self.flight.steers)])
        for angle in self.coverage.live[1:]:
            when = self.moments[angle.at].time
            missed = cuts and cuts[-1][1].at == "target" and not self.breaks
            if angle.at == "exit":  # the jump is itself the cut, however soon it follows the last
                if when >= (cuts[-1][0] + _SHORTEST_SHOT_S / 2 if cuts else free):
                    cuts.append((when, angle))
                    free = when + _SHORTEST_SHOT_S
            elif when >= free + 0.3:
                cuts.append((max(when - angle.lead, free), angle))
                free = when + _SHORTEST_SHOT_S * (1 if angle.at == "bonus" else 0.5)
            elif angle.at == "landing" and missed and self._taken_s < free + _SHORTEST_SHOT_S:
                cuts.append((free, angle))  # however late, to see who has the ball
        return self._with_ride(cuts)

    def _with_ride(self, cuts: list[tuple[float, Angle]]) -> list[tuple[float, Angle]]:
        """Puts an angle at the `ball` into the longest wait for a cut, once the ball has left the park."""
        angle = next((each for each in self.coverage.live[1:] if each.at == "ball"), None)
        if angle is None or not cuts:
            return cuts
        starts = [self.flight.called_s, *(self.moments[each.at].time + _SHORTEST_SHOT_S for _, each in cuts)]
        waits = [(start, end) for start, (end, _) in zip(starts, cuts, strict=False)]
        start, end = max(waits, key=lambda wait: wait[1] - wait[0])
        if end - start < _SHORTEST_SHOT_S:
            return cuts
        self.ride = start, end
        return sorted([*cuts, (start, angle)], key=lambda cut: cut[0])

    def others_at(self, t: float) -> list[Vec3]:
        """The other points to keep in the picture: split balls, and targets that a hook is about to break."""
        if not (self.flight.others or self.flight.breaks):
            return []
        ball = self.ball_at(t)
        broken = (
            between(ball, each.position, ease(t - each.time, -1.2, -0.2)) for each in self.flight.breaks
        )
        return [*self._group.at(t, ball), *broken]

    def ball_at(self, t: float) -> Vec3:
        """The point for a camera to follow: the ball, then whoever has it or what it broke."""
        when, target = self.moments["target"]
        if self.breaks and t > when:
            return between(self.ball_at(when), target, ease(t - when, 0, 0.5))
        ball = self._track.at(t)
        return between(ball, self._held, ease(t - self._taken_s, 0, 0.6)) if t > self._taken_s else ball


def _coverage(shots: ShotList, facts: dict[Fact, float]) -> Coverage:
    for each in shots.hits.values():
        if all(least <= facts[fact] <= most for fact, (least, most) in each.when.items()):
            break
    return each


def _comes_back_s(flight: Flight, lands: float) -> float:
    if math.hypot(*flight.position_at(lands)[::2]) > _NEAR_THE_PLATE:
        return math.inf
    times = np.arange(0, lands, 0.05)
    out = np.hypot(*(np.interp(times, flight.times, axis) for axis in np.transpose(flight.points)[::2]))
    return float(times[np.maximum.accumulate(out) - out > _COMES_BACK].min(initial=math.inf))


def _nearest(flight: Flight, targets: Sequence[Extent], until: float) -> tuple[float, StoryMoment, float]:
    """How near the ball comes to any target, with when and where, and the target's radius."""
    for touch in flight.touches:
        if touch.time <= flight.carried_s:  # it flies on from there
            continue
        if touch.solid and (touch.solid.target or touch.solid.call != "in-play") and touch.time <= until:
            around = (each for each in targets if math.dist(each[0], touch.position) < 1.5 * each[1])
            middle, radius = next(around, (touch.position, 2 * _USUAL_TARGET * bool(touch.solid.target)))
            return 0, StoryMoment(touch.time, between(middle, touch.position, 0.3)), radius
    if not targets:
        return math.inf, StoryMoment(until, flight.position_at(until)), 0
    count = max(int(np.searchsorted(flight.times, until)), 1)
    first = min(int(np.searchsorted(flight.times, flight.carried_s)), count - 1)
    middles, radii = zip(*targets, strict=True)
    gaps = np.linalg.norm(np.array(flight.points[first:count])[:, None] - np.array(middles), axis=2) - radii
    step, which = divmod(int(gaps.argmin()), len(targets))
    return max(float(gaps.min()), 0), StoryMoment(flight.times[first + step], middles[which]), radii[which]
