"""A solid whose place is a function of a clock, because it or an ancestor spins, sways or travels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.euler import turned_axes
from engine.motion import Spin, Sway, Travel, pose_at, poses_at
from engine.physics.frame import Frame, Matrix, dot, squared
from engine.physics.shapes import Shape, may_meet
from engine.physics.solid import Contact, Solid
from engine.physics.tree import Bounds, around, enclosing
from engine.values import Vec3
from engine.vector import shifted

Point = tuple[Any, Any, Any]
"""Three floats, or three arrays."""

_MOST_TURN = math.radians(3)
"""A sweep takes a thing's motion to be straight, so it is cut into parts that turn no more than this."""
_MOST_PARTS = 32


@dataclass(frozen=True, eq=False)
class Joint:
    """One moving node of a chain. `before` places its parent, in the joint above or else in the world."""

    above: "Joint | None"
    before: Matrix
    position: Vec3
    rotation: Vec3
    scale: Vec3
    spin: Spin | None
    sway: Sway | None
    travel: Travel | None

    @property
    def chain(self) -> tuple["Joint", ...]:
        """This joint, and then each above it."""
        return (self, *self.above.chain) if self.above else (self,)

    @cached_property
    def from_above(self) -> Matrix:
        return self.before.inverse()

    @property
    def turning(self) -> float:
        """The most radians a second that it turns by itself."""
        spin = sum(map(abs, self.spin.speed)) if self.spin else 0
        sway = sum(map(abs, self.sway.angle)) * math.tau / self.sway.period if self.sway else 0
        return math.radians(spin + sway)

    def carry(self, centres: Sequence[Vec3], radius: float, speed: float) -> tuple[list[Vec3], float, float]:
        """Takes balls that hold a thing at all times, and its top speed, from its own frame to the next."""
        reach = (max(math.hypot(*centre) for centre in centres) + radius) * max(map(abs, self.scale))
        speed = speed * max(map(abs, self.scale)) + reach * self.turning
        places = list(self.travel.path) if self.travel else [self.position]
        if self.travel:
            speed += self.travel.speed
        if self.spin or (self.travel and self.travel.turn):
            radius = reach
        else:
            # It only rocks, so it stays near where it rests.
            at_rest = Matrix.of(rotation=self.rotation, scale=self.scale)
            rocking = 2 * math.radians(sum(map(abs, self.sway.angle))) if self.sway else 0
            places = [shifted(place, at_rest.point(centre)) for place in places for centre in centres]
            radius = radius * max(map(abs, self.scale)) + reach * min(rocking, 2)
        if self.sway:
            shift = math.hypot(*self.sway.offset)
            radius, speed = radius + 2 * shift, speed + shift * math.tau / self.sway.period
        grows = _most_stretch(self.before)
        return [self.before.point(place) for place in places], radius * grows, speed * grows


@lru_cache(64)
def matrix_at(joint: Joint, clock: float) -> Matrix:
    pose = pose_at(clock, joint.position, joint.rotation, joint.spin, joint.sway, joint.travel)
    matrix = joint.before @ Matrix.of(*pose, joint.scale)
    return matrix_at(joint.above, clock) @ matrix if joint.above else matrix


def many_into(joint: Joint, points: Point, clocks: NDArray[np.float64]) -> Point:
    """Arrays of x, y and z in the world, each at its own clock, in a joint's frame."""
    points = many_into(joint.above, points, clocks) if joint.above else points
    pose = poses_at(clocks, joint.position, joint.rotation, joint.spin, joint.sway, joint.travel)
    return _undone(joint, points, *pose, np)


@lru_cache(64)
def _one_into(joint: Joint, point: Vec3, clock: float) -> Point:
    point = _one_into(joint.above, point, clock) if joint.above else point
    pose = pose_at(clock, joint.position, joint.rotation, joint.spin, joint.sway, joint.travel)
    return _undone(joint, point, *pose, math)


def _undone(joint: Joint, point: Point, position: Point, rotation: Point, trigonometry: Any) -> Point:
    angles = [degrees * (math.pi / 180) for degrees in rotation]
    axes = turned_axes(map(trigonometry.sin, angles), map(trigonometry.cos, angles))
    offset = shifted(joint.from_above.point(point), position, -1)
    x, y, z = (dot(axis, offset) / scale for axis, scale in zip(axes, joint.scale, strict=True))
    return x, y, z


class MovingSolid:
    """A shape that `local` places in a joint. It is a plain value, as a `Solid` is."""

    def __init__(self, shape: Shape, joint: Joint, local: Matrix) -> None:
        self.shape, self.joint, self.local = shape, joint, local
        low, high = shape.bounds[:3], shape.bounds[3:]
        centres = [local.point(shifted(low, shifted(high, low, -1), 0.5))]
        radius, self._speed = math.dist(low, high) / 2 * _most_stretch(local), 0.0
        for link in joint.chain:
            centres, radius, self._speed = link.carry(centres, radius, self._speed)
        self._turning = sum(link.turning for link in joint.chain)
        self._trips = [link.travel for link in joint.chain if link.travel]
        self._snap = 2 * radius * any(trip.turn for trip in self._trips)
        """The most that any of it jumps as it turns a corner."""
        self.bounds: Bounds = enclosing(around(centre, centre, radius) for centre in centres)
        """All that it ever reaches."""

    def at(self, clock: float) -> Solid | None:
        return Solid.of(self.shape, matrix_at(self.joint, clock) @ self.local)

    def sweep(
        self, start: Vec3, end: Vec3, radius: float, since: float, until: float
    ) -> tuple[Contact, Vec3] | None:
        """A ball's first touch between two instants, and the velocity of the surface there."""
        move = shifted(end, start, -1)
        inner = _one_into(self.joint, shifted(start, move, 0.5), since)
        if until <= since or not self.may_touch(inner, radius + math.hypot(*move) / 2, until - since):
            return None
        parts = min(math.ceil(self._turning * (until - since) / _MOST_TURN), _MOST_PARTS) or 1
        for part in range(parts):
            first, last = part / parts, (part + 1) / parts
            now, then = since + (until - since) * first, since + (until - since) * last
            if (solid := self.at(now)) is None:
                continue
            a, b, later = (
                shifted(start, move, first),
                shifted(start, move, last),
                self._next_frame(solid, now, then),
            )
            if contact := solid.sweep(a, b, radius, later=later):
                point = shifted(a, shifted(b, a, -1), contact.share)
                shift = shifted(later.to_world(solid.frame.to_local(point)), point, -1)
                velocity = shifted((0, 0, 0), shift, 1 / (then - now))
                return Contact(first + contact.share / parts, contact.normal), velocity
        return None

    def may_touch(self, inner: Point, radius: Any, seconds: float) -> Any:
        """The broad phase, for one ball or arrays of them, given in the joint's frame. It misses none."""
        x, y, z = self._from_joint.point(inner)
        x0, y0, z0, x1, y1, z1 = self.shape.bounds
        room = (radius + self._speed * seconds) * self._shrink
        return (
            (x0 - room <= x) & (x <= x1 + room)
            & (y0 - room <= y) & (y <= y1 + room)
            & (z0 - room <= z) & (z <= z1 + room)
        )  # fmt: skip

    def may_enter(
        self, boxes: NDArray[np.float64], since: NDArray[np.float64], seconds: float, radius: float
    ) -> NDArray[np.bool_]:
        """Which boxes, given as six rows, it may come within `radius` of in some seconds. It misses none."""
        x, y, z = (boxes[:3] + boxes[3:]) / 2
        reach = np.sqrt(np.square(boxes[3:] - boxes[:3]).sum(0)) / 2 + radius + self._snap
        near = np.full(len(since), len(self._trips) > 1)
        # After the jump back to the start of a trip, it is near where it is at the end.
        for clocks in (since, since + seconds) if self._trips else (since,):
            near |= self.may_touch(many_into(self.joint, (x, y, z), clocks), reach, seconds)
        return near

    def may_cross(self, starts: Point, ends: Point, radius: float, seconds: float) -> NDArray[np.bool_]:
        """A finer test of many moves, with both ends in the joint's frame as each begins. It misses none."""
        a, b = (np.array(self._from_joint.point(each)) for each in (starts, ends))
        return may_meet(self.shape, (radius + self._speed * seconds) * self._shrink, a, b)

    @cached_property
    def _from_joint(self) -> Matrix:
        return self.local.inverse()

    @cached_property
    def _shrink(self) -> float:
        """The most that a metre of the world can be in the shape's own frame."""
        joints = (_most_stretch(each.from_above) / min(map(abs, each.scale)) for each in self.joint.chain)
        return _most_stretch(self._from_joint) * math.prod(joints)

    def _next_frame(self, solid: Solid, now: float, then: float) -> Frame:
        """A jump, as when a train starts its trip again, is no motion: it sweeps nothing up on the way."""
        parts = squared(matrix_at(self.joint, then) @ self.local)
        if parts is None:
            return solid.frame
        before, after, bounds = solid.frame, parts[0], solid.shape.bounds
        for corner in bounds[:3], bounds[3:]:
            if (
                math.dist(before.to_world(corner), after.to_world(corner))
                > self._speed * (then - now) * 1.01 + 1e-9
            ):
                return before
        return after


def _most_stretch(matrix: Matrix) -> float:
    return float(np.linalg.norm(matrix[:3], 2))
