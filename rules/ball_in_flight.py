"""One ball of a hit, while its flight is being solved leg by leg."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from rules.air import Relaunch
from rules.flight_events import EventKind, FlightAct, FlightChange
from rules.leg import FlightLeg
from rules.maths import MPH, Vec3, between, bracket, field_angle, is_fair
from rules.rulings import Ruling
from rules.solids import Solids, Touch
from rules.swing import Hit
from rules.tuning import FlightTuning
from rules.verdict import AtWall, Verdict
from rules.wall import WallLine

_LEAST_RISE = 0.05
"""Metres that an arc must climb to have an apex. Else a ball sent on from one would meet another."""
_RUN = 12
"""A path is tried against the areas this many moves at a time, since most runs are near none."""
_JUST_ABOVE, _INSTANT = 1e-4, 1e-6


class Due(NamedTuple):
    """An event that a leg will come to, unless an earlier one is answered."""

    time: float
    kind: EventKind
    touch: Touch | None = None
    note: object = None


@dataclass(frozen=True)
class BallInFlight:
    """Holds a ball's past, and the leg that it is on. Times are seconds since contact.

    A leg is judged afresh until the ball clears the wall or has a touch that no hook answers. From then on
    the `call` stands, and from such a touch so does the `carry`.
    """

    number: int
    launch: Hit
    leg: FlightLeg
    entries: tuple[Touch, ...]
    """The leg's, into areas."""
    past: FlightLeg | None = None
    past_entries: tuple[Touch, ...] = ()
    turns: tuple[FlightChange, ...] = ()
    call: Verdict | None = None
    carry: Verdict | None = None
    carried_s: float = 0.0
    """When the leg that gives its carry began."""
    acts: tuple[FlightAct, ...] = ()

    def events(self) -> list[Due]:
        """Lists what the leg comes to, in order."""
        leg = self.leg
        due = [Due(touch.time, "touch", touch) for touch in leg.touches]
        due += (Due(entry.time, "enter", entry) for entry in self.entries)
        if leg.wall and leg.wall.clearance > 0 and (self.call is None or self.call.wall is None):
            due.append(Due(leg.wall.time, "over-wall"))
        due += (Due(time, "apex") for time in self._apex())
        return sorted(due, key=lambda each: each.time)

    def is_live(self, time: float) -> bool:
        """Says whether its call is still open at a time of this leg."""
        return self.call is None and not self._has_bounced(time) and not self._has_cleared(time)

    def is_on_the_fly(self, time: float) -> bool:
        """Says whether its carry is still open at a time of this leg."""
        return self.carry is None and not self._has_bounced(time)

    def touches_before(self, time: float) -> int:
        """Counts its touches, on every leg."""
        return len(self.past.touches if self.past else ()) + sum(
            each.time < time for each in self.leg.touches
        )

    def position_at(self, time: float) -> Vec3:
        """Finds it at any time so far."""
        return (self.past if self.past and time < self.leg.times[0] else self.leg).position_at(time)

    def velocity_at(self, time: float) -> Vec3:
        """Estimates the velocity from the path, whose moves each have the velocity at their middle."""
        times, points = self.leg.times, self.leg.points
        if time >= times[-1]:
            return 0.0, 0.0, 0.0

        def of(move: int) -> tuple[float, Vec3]:
            span = times[move + 1] - times[move] or _INSTANT
            x, y, z = ((b - a) / span for a, b in zip(points[move], points[move + 1], strict=True))
            return times[move] + span / 2, (x, y, z)

        middle, velocity = of(move := bracket(times, time)[0])
        if move + 2 >= len(times) or self._has_bounced(times[move + 2]):
            return velocity
        later, following = of(move + 1)
        return between(velocity, following, (time - middle) / (later - middle))

    def relaunch(self, time: float, position: Vec3, velocity: Vec3, tuning: FlightTuning) -> Relaunch:
        """Describes the start of its next leg. It keeps its spin, curve and gravity until its first touch."""
        (vx, vy, vz), was = velocity, self.launch
        rise = math.degrees(math.atan2(vy, math.hypot(vx, vz)))
        touched = self.touches_before(time + _INSTANT)
        spin = was.spin_launch if isinstance(was, Relaunch) else was.launch
        return Relaunch(
            (position[0], max(position[1], _JUST_ABOVE), position[2]),
            math.hypot(*velocity) / MPH,
            rise,
            field_angle(vx, vz),
            0 if touched else was.curve,
            1 if touched else was.gravity,
            was.clock + time - (was.start_s if isinstance(was, Relaunch) else 0),
            start_s=time,
            spin_launch=tuning.spinless_launch if touched else spin,
        )

    def cut(self, time: float, position: Vec3, turn: FlightChange, wall: WallLine) -> "BallInFlight":
        """Ends the leg at a time, and moves what was flown into the past. The caller adds the next leg."""
        leg, call, carry = self.leg, self.call, self.carry
        kept = bisect_left(leg.times, time)
        flown = replace(
            leg,
            times=(*leg.times[:kept], time, *[turn.until] * bool(turn.seconds)),
            points=(*leg.points[:kept], position, *[turn.to] * bool(turn.seconds)),
            touches=tuple(each for each in leg.touches if each.time <= time),
        )
        stops = turn.kind == "stop"
        if carry is None and (self._has_bounced(time) or stops):
            touching = flown.touches or leg.hang_s <= time
            carry = leg if touching else replace(leg, landing=(position[0], 0.0, position[2]), hang_s=time)
        if call is None and (stops or not self.is_live(time)):
            call = self._call_by(time, position)
        elif call is None and wall.holds(position) and not wall.holds(turn.to) and is_fair(turn.to):
            call = replace(leg, wall=AtWall(turn.until, turn.to, _JUST_ABOVE), ruling=None)  # teleported out
        return replace(
            self,
            past=_joined(self.past, flown),
            past_entries=self.past_entries + tuple(each for each in self.entries if each.time <= time),
            entries=(),
            leg=replace(flown, times=(turn.until,) * 2, points=(turn.to,) * 2, touches=(), wall=None),
            turns=(*self.turns, turn),
            call=call,
            carry=carry,
            carried_s=self.carried_s if carry else time,
        )

    def whole(self, limit_s: float) -> FlightLeg:
        """Joins its legs into one path, with the call and the carry that it has come to."""
        if self.past is None:
            return self.leg
        path, call, carry = _joined(self.past, self.leg), self.call or self.leg, self.carry or self.leg
        kept = max(bisect_left(path.times, limit_s + _INSTANT), 2)
        touches = tuple(each for each in path.touches if each.time <= limit_s)
        return FlightLeg(
            carry.landing,
            carry.hang_s,
            max(point[1] for point in path.points),
            call.wall,
            path.times[:kept],
            path.points[:kept],
            touches,
            ruling=call.ruling,
            target=carry.target,
        )

    def _call_by(self, time: float, position: Vec3) -> Verdict:
        """Gives the leg's call as far as it is plain by a time. One that is not goes by where the ball is."""
        leg = self.leg
        if leg.decided_s <= time + _INSTANT or (leg.ruling is None and self._has_bounced(time + _INSTANT)):
            return leg
        if self._has_cleared(time):
            return replace(leg, ruling=None)
        spot = next((each.position for each in leg.touches if each.time <= time), position)
        return replace(leg, wall=None, ruling=Ruling("in-play" if is_fair(position) else "foul", time, spot))

    def _has_bounced(self, time: float) -> bool:
        return bool(self.leg.touches) and self.leg.touches[0].time < time

    def _has_cleared(self, time: float) -> bool:
        wall = self.leg.wall
        return wall is not None and wall.clearance > 0 and wall.time <= time

    def _apex(self) -> Iterator[float]:
        """Yields when its arc through the air is highest, if it climbs at all."""
        leg = self.leg
        free = bisect_left(leg.times, leg.touches[0].time) if leg.touches else len(leg.times)
        heights = [point[1] for point in leg.points[:free]]
        top = heights.index(max(heights)) if heights else 0
        if 0 < top < len(heights) - 1 and heights[top] > heights[0] + _LEAST_RISE:
            before, highest, after = heights[top - 1 : top + 2]
            shift = (after - before) / (2 * (2 * highest - before - after))
            yield leg.times[top] + shift * (leg.times[top] - leg.times[top - 1])


def entries_of(leg: FlightLeg, areas: Solids | None, clock: float) -> tuple[Touch, ...]:
    """Finds where a leg goes into areas. `clock` is the park's, at contact."""
    if areas is None:
        return ()
    times, points, shapes, found = leg.times, leg.points, areas.shapes, []
    inside: dict[int, bool] = {}
    for first in range(0, len(points) - 1, _RUN):
        last = min(first + _RUN, len(points) - 1)
        axes = list(zip(*points[first : last + 1], strict=True))
        near = shapes.during((*map(min, axes), *map(max, axes)), clock + times[first], clock + times[last])
        inside = {
            index: inside.get(index, not first and shapes.touches(index, points[0], clock + times[0]))
            for index in areas.standing(near)
        }
        for index, move in product(inside, range(first, last)):
            (start, end), (since, until) = points[move : move + 2], times[move : move + 2]
            if not inside[index] and (
                met := shapes.first((index,), start, end, clock + since, clock + until)
            ):
                x, y, z = ((b - a) / (until - since or _INSTANT) for a, b in zip(start, end, strict=True))
                time, place = since + (until - since) * met.share, between(start, end, met.share)
                found.append(
                    Touch(
                        time, place, math.hypot(x, y, z), "area", areas.things[index], (x, y, z), met.normal
                    )
                )
                inside[index] = True
            inside[index] = inside[index] and shapes.touches(index, end, clock + until)
    return tuple(sorted(found, key=lambda each: each.time))


def _joined(past: FlightLeg | None, leg: FlightLeg) -> FlightLeg:
    if past is None:
        return leg
    # Two points never share an instant, though a teleport's two ends all but do.
    times = (past.times[-1] + _INSTANT, *(max(time, past.times[-1] + 2 * _INSTANT) for time in leg.times[1:]))
    return replace(
        leg, times=past.times + times, points=(*past.points, *leg.points), touches=past.touches + leg.touches
    )
