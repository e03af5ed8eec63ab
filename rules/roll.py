"""A hit from its first touch until it rests: off the ground, the wall and the park's solids."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.maths import Vec3, between
from rules.solids import Meeting, Touch
from rules.specs import ParkSpec
from rules.tuning import FlightTuning
from rules.wall import Crossing

Push = Callable[[float, Vec3, Vec3], Vec3]
"""Gives an acceleration, from the time, the position and the velocity."""

_SKIN = 1e-3
"""The share of a move by which a ball stops short of the wall, so that its next move starts on its side."""
_CLEARANCE = 1e-4
"""Metres by which a ball stands off a solid that it has touched."""
_ROUGH = 0.6
"""How much of the field's bounce the unmown ground beyond the wall has."""
_LOOK_AHEAD_S = 0.6
_FRICTION = 0.6
"""How much of a bounce's push may go into slowing the ball along a solid. It slides on what is steeper."""
_FLOOR = 0.85
"""A ball can lie on a solid whose normal points up by this much."""
_MOST_TOUCHES = 250
_WEDGE_TOUCHES, _WEDGE_M = 8, 0.2
"""A ball that has gone no further than this in that many touches is wedged."""
_MOST_SHOVES = 6
"""After so many touches a moving thing lets the ball go, or it would carry it about for ever."""


class Over(NamedTuple):
    """The ball leaving the park, over the wall or past its end."""

    time: float
    position: Vec3


def roll(
    times: list[float],
    points: list[Vec3],
    velocity: Vec3,
    park: ParkSpec,
    tuning: FlightTuning,
    clock: float = 0.0,
    push: Push | None = None,
) -> list[Touch]:
    """Extends a path whose next move, at `velocity`, touches something. Returns the bounces."""
    return GroundRoll(times, points, velocity, park, tuning, clock, push=push).finish()


class GroundRoll:
    """Extends `times` and `points` for as long as `events` is read.

    `clock` is the park's, at contact. `first` is a solid that the path has just reached.
    """

    def __init__(
        self,
        times: list[float],
        points: list[Vec3],
        velocity: Vec3,
        park: ParkSpec,
        tuning: FlightTuning,
        clock: float,
        first: Meeting | None = None,
        push: Push | None = None,
    ) -> None:
        self.events = self._run(first)
        """Each thing that happens, in order."""
        self.touches: list[Touch] = []
        self.times, self.points, self._velocity = times, points, velocity
        self._park, self._tuning, self._clock, self._solids = park, tuning, clock, park.solids
        self._push = push
        self._gravity = tuning.gravity * park.gravity
        # A bounce that would be over within a step could never get on.
        self._least_hop = max(tuning.roll_below, self._gravity * tuning.step_s)
        self._inside = park.wall.holds(points[-1])
        self._rolling = self._resting = False
        self._spots: list[Vec3] = []
        self._shoves: dict[int, int] = {}
        self._box, self._near = (math.inf,) * 6, list[int]()

    def finish(self) -> list[Touch]:
        """Goes on to rest, and returns all the bounces."""
        deque(self.events, maxlen=0)
        return self.touches

    def _run(self, first: Meeting | None) -> Iterator[Touch | Over]:
        tuning, times = self._tuning, self.times
        if first is not None:
            yield from self._off_solid(first)
            self._speed_on(touched=True)
        for _ in range(math.ceil(tuning.limit_s / tuning.step_s) + _MOST_TOUCHES):
            if self._resting or times[-1] >= tuning.limit_s:
                return
            yield from self._move()

    def _move(self) -> list[Touch | Over]:
        """One straight move, as far as the first thing that it touches."""
        (vx, vy, vz), t, here = self._velocity, self.times[-1], self.points[-1]
        step = min(self._tuning.step_s, self._tuning.limit_s - t)
        there = here[0] + vx * step, here[1] + vy * step, here[2] + vz * step
        if lands := there[1] < 0:
            step *= here[1] / (here[1] - there[1])
            there = here[0] + vx * step, 0.0, here[2] + vz * step
        crossing = self._crossing(here, there)
        meeting = self._first_solid(here, there, t, step) if self._solids else None
        if not (crossing or meeting or lands):
            self.times.append(t + step)
            self.points.append(there)
            self._speed_on(touched=False)
            return []

        at_wall = between(here, there, crossing.share) if crossing else there
        blocked = crossing is not None and at_wall[1] <= crossing.top and crossing.top > 0
        share = crossing.share - _SKIN if crossing and blocked else 1.0
        if meeting := meeting if meeting and meeting.share <= share else None:
            share = meeting.share
        if share != 1:
            x, y, z = between(here, there, share)
            there = x, max(y, 0.0), z
        self.times.append(min(t + step * max(share, _SKIN), self._tuning.limit_s))
        self.points.append(there)

        events: list[Touch | Over] = []
        if crossing and not blocked and crossing.share <= share:
            events += [Over(t + step * crossing.share, at_wall)] * self._inside
            self._inside = not self._inside
        if meeting:
            events += self._off_solid(meeting)
        elif crossing and blocked:
            events.append(self._off_wall(crossing))
        elif lands:
            events.append(self._off_ground())
        self._speed_on(touched=bool(meeting or blocked or lands))
        return events

    def _speed_on(self, touched: bool) -> None:
        """Gives the next move its velocity, which is the ball's at the middle of that move."""
        (vx, vy, vz), tuning = self._velocity, self._tuning
        if self._push:
            ax, ay, az = self._push(self.times[-1], self.points[-1], self._velocity)
            vx, vy, vz = (
                vx + ax * tuning.step_s,
                vy + ay * tuning.step_s * (not self._rolling),
                vz + az * tuning.step_s,
            )
        speed = math.sqrt(vx * vx + vy * vy + vz * vz)
        if not self._rolling:
            step = tuning.step_s / 2 if touched else tuning.step_s
            kept = 1 / (1 + tuning.air * self._park.air * tuning.least_drag * speed * step)
            self._velocity = vx * kept, vy * kept - self._gravity * step, vz * kept
        elif speed > (lost := tuning.roll_friction * tuning.step_s):
            self._velocity = vx * (1 - lost / speed), 0.0, vz * (1 - lost / speed)
        else:
            self._resting = True

    def _crossing(self, here: Vec3, there: Vec3) -> Crossing | None:
        """Where a move meets the wall's footprint, from either side."""
        wall = self._park.wall
        if self._inside:
            near = max(math.hypot(here[0], here[2]), math.hypot(there[0], there[2])) >= wall.nearest
            return wall.crossing(here, there) if near else None
        crossing = wall.crossing(there, here) if wall.holds(there) else None
        return crossing and crossing._replace(share=1 - crossing.share)

    def _first_solid(self, here: Vec3, there: Vec3, t: float, step: float) -> Meeting | None:
        assert self._solids is not None
        (x0, y0, z0, x1, y1, z1), (x, y, z) = self._box, there
        if not (x0 <= x <= x1 and y0 <= y <= y1 and z0 <= z <= z1):
            self._look_ahead(here, there)
        if not self._near:
            return None
        return self._solids.shapes.first(self._near, here, there, self._clock + t, self._clock + t + step)

    def _look_ahead(self, here: Vec3, there: Vec3) -> None:
        """Finds the solids near the next stretch, so that most moves need ask about none."""
        assert self._solids is not None
        (x, y, z), (vx, vy, vz), ahead = here, self._velocity, _LOOK_AHEAD_S
        fall = y + (vy - self._gravity * ahead / 2) * ahead
        top = y + min(vy * ahead, vy * vy / (2 * self._gravity) + vy * self._tuning.step_s) * (vy > 0)
        xs, ys, zs = (x, there[0], x + vx * ahead), (y, there[1], fall, top), (z, there[2], z + vz * ahead)
        self._box = min(xs), min(ys), min(zs), max(xs), max(ys), max(zs)
        near = self._solids.standing(self._solids.shapes.within(self._box))
        self._near = [index for index in near if self._shoves.get(index, 0) < _MOST_SHOVES]

    def _off_ground(self) -> Touch:
        touch = Touch(
            self.times[-1], self.points[-1], math.hypot(*self._velocity), "ground", None, self._velocity
        )
        (vx, vy, vz), tuning = self._velocity, self._tuning
        kept = 1 if self._inside else _ROUGH
        rise, grip = -vy * tuning.ground_bounce * kept, tuning.ground_grip * kept
        self._rolling = rise < self._least_hop
        self._velocity = vx * grip, 0.0 if self._rolling else rise, vz * grip
        self.touches.append(touch)
        return touch

    def _off_wall(self, crossing: Crossing) -> Touch:
        (vx, vy, vz), (nx, nz), kept = self._velocity, crossing.normal(), self._tuning.wall_bounce
        facing = (nx, 0.0, nz) if self._inside else (-nx, 0.0, -nz)
        touch = Touch(
            self.times[-1], self.points[-1], math.hypot(vx, vy, vz), "wall", None, (vx, vy, vz), facing
        )
        into = 2 * (min if self._inside else max)(vx * nx + vz * nz, 0)
        self._velocity = (vx - into * nx) * kept, vy, (vz - into * nz) * kept
        self.touches.append(touch)
        return touch

    def _off_solid(self, meeting: Meeting) -> list[Touch]:
        assert self._solids is not None
        solid, (nx, ny, nz), (x, y, z) = self._solids.met(meeting.solid), meeting.normal, self.points[-1]
        here = self.points[-1] = x + nx * _CLEARANCE, max(y + ny * _CLEARANCE, 0.0), z + nz * _CLEARANCE
        (vx, vy, vz), (sx, sy, sz) = self._velocity, meeting.velocity or (0.0, 0.0, 0.0)
        touch = Touch(
            self.times[-1], here, math.hypot(vx, vy, vz), "solid", solid, (vx, vy, vz), meeting.normal
        )

        into = max((sx - vx) * nx + (sy - vy) * ny + (sz - vz) * nz, 0.0)
        ax, ay, az = vx - sx + into * nx, vy - sy + into * ny, vz - sz + into * nz
        along = math.hypot(ax, ay, az)
        lying = ny > _FLOOR and into * solid.bounce < self._least_hop
        out = max(into * solid.bounce, self._gravity * self._tuning.step_s * ny)
        kept = solid.grip if lying or not along else max(solid.grip, 1 - _FRICTION * (into + out) / along)
        vx, vy, vz = sx + ax * kept + out * nx, sy + ay * kept + out * ny, sz + az * kept + out * nz
        self._rolling = self._rolling and vy < self._least_hop
        self._velocity = vx, 0.0 if self._rolling else vy, vz

        self._spots.append(here)
        if solid.target:
            self._solids = self._solids.after([solid.target.path])
        if meeting.velocity:
            self._shoves[meeting.solid] = self._shoves.get(meeting.solid, 0) + 1
        if solid.splash:
            self._resting = True
        elif solid.target or meeting.velocity:
            self._box = (math.inf,) * 6
        elif (lying and along * kept < self._least_hop) or self._is_wedged():
            self._resting = True
        again = self.touches and (last := self.touches[-1].solid) and last.path == solid.path
        if again and into < self._least_hop:  # only sliding on
            return []
        self.touches.append(touch)
        return [touch]

    def _is_wedged(self) -> bool:
        spots = self._spots
        if len(spots) <= _WEDGE_TOUCHES:
            return False
        return len(spots) >= _MOST_TOUCHES or math.dist(spots[-1], spots[-1 - _WEDGE_TOUCHES]) < _WEDGE_M
