"""A solid whose place is a function of a clock, because it or an ancestor spins, travels or is keyed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.animation.keyframes import KeyedPose
from engine.maths.euler import rotated_axes
from engine.maths.vector import dot, shifted
from engine.motion import Spin, Sway, Travel, pose_at, poses_at
from engine.physics.broad_phase import Bounds, enclosing, swept_bounds
from engine.physics.frame import Frame, Matrix, orthonormalise
from engine.physics.shapes import Shape, may_meet
from engine.physics.solid import Solid, SweepContact
from engine.values import Vec3

Point = tuple[Any, Any, Any]
"""Three floats, or three arrays."""

_MOST_TURN = math.radians(3)
"""A sweep takes a thing's motion to be straight, so it is cut into parts that turn no more than this."""
_MOST_PARTS = 32
_LEAST_SCALE = 1e-6


@dataclass(frozen=True, eq=False)
class MovingNode:
    """One moving node of a chain. `before` places its parent, in the joint above or else in the world."""

    above: "MovingNode | None"
    before: Matrix
    position: Vec3
    rotation: Vec3
    scale: Vec3
    spin: Spin | None
    sway: Sway | None
    travel: Travel | None
    keys: KeyedPose | None = None

    def pose(self, clock: Any) -> tuple[Point, Point, Point]:
        """Gives its position, rotation and scale at a time, or at an array of times."""
        at = poses_at if isinstance(clock, np.ndarray) else pose_at
        position, rotation = at(clock, self.position, self.rotation, self.spin, self.sway, self.travel)
        pose = position, rotation, self.scale
        return self.keys.at(clock, *pose) if self.keys else pose

    @cached_property
    def scales(self) -> tuple[float, float]:
        """The least and the most that it ever scales any side by."""
        low, high = self.keys.bounds("scale", self.scale) if self.keys else (self.scale, self.scale)
        least = min(min(abs(a), abs(b)) * (a * b > 0) for a, b in zip(low, high, strict=True))
        return max(least, _LEAST_SCALE), max(map(abs, (*low, *high)))

    @property
    def chain(self) -> tuple["MovingNode", ...]:
        """The joints from this one up to the topmost."""
        return (self, *self.above.chain) if self.above else (self,)

    @cached_property
    def from_above(self) -> Matrix:
        return self.before.inverse()

    @property
    def turning(self) -> float:
        """The most radians a second that it turns by itself."""
        spin = sum(map(abs, self.spin.speed)) if self.spin else 0
        sway = sum(map(abs, self.sway.angle)) * math.tau / self.sway.period if self.sway else 0
        return math.radians(spin + sway + (self.keys.top_speed("rotation") if self.keys else 0))

    def carry(self, centres: Sequence[Vec3], radius: float, speed: float) -> tuple[list[Vec3], float, float]:
        """Takes balls that hold a thing at all times, and its top speed, from its own frame to the next."""
        span, scale = max(math.hypot(*centre) for centre in centres) + radius, self.scales[1]
        reach, heights = span * scale, [0.0]
        if self.spin and not (self.sway or self.keys or any(self.spin.speed[::2]) or any(self.rotation[::2])):
            # It only turns about the upright, so it keeps its height.
            reach = (max(math.hypot(x, z) for x, _, z in centres) + radius) * scale
            heights = sorted({y * self.scale[1] for _, y, _ in centres})
        speed = speed * scale + reach * self.turning
        places = list(self.travel.path) if self.travel else [self.position]
        if self.travel:
            speed += self.travel.speed
        if self.keys:
            if "position" in self.keys.tracks:
                places = [
                    (x, y, z)
                    for x, y, z in product(*zip(*self.keys.bounds("position", self.position), strict=True))
                ]
            speed += self.keys.top_speed("position") + span * self.keys.top_speed("scale")
        if self.spin or self.keys or (self.travel and self.travel.turn):
            places, radius = [(x, y + height, z) for x, y, z in places for height in heights], reach
        else:
            # It only rocks, so it stays near where it rests.
            at_rest = Matrix.of(rotation=self.rotation, scale=self.scale)
            rocking = 2 * math.radians(sum(map(abs, self.sway.angle))) if self.sway else 0
            places = [shifted(place, at_rest.point(centre)) for place in places for centre in centres]
            radius = radius * scale + reach * min(rocking, 2)
        if self.sway:
            shift = math.hypot(*self.sway.offset)
            radius, speed = radius + 2 * shift, speed + shift * math.tau / self.sway.period
        grows = _most_stretch(self.before)
        return [self.before.point(place) for place in places], radius * grows, speed * grows


@lru_cache(64)
def matrix_at(joint: MovingNode, clock: float) -> Matrix:
    matrix = joint.before @ Matrix.of(*joint.pose(clock))
    return matrix_at(joint.above, clock) @ matrix if joint.above else matrix


def to_joint_frame(joint: MovingNode, points: Point, clocks: NDArray[np.float64]) -> Point:
    """Arrays of x, y and z in the world, each at its own clock, in a joint's frame."""
    points = to_joint_frame(joint.above, points, clocks) if joint.above else points
    return _undone(joint, points, clocks, np)


@lru_cache(64)
def _one_into(joint: MovingNode, point: Vec3, clock: float) -> Point:
    point = _one_into(joint.above, point, clock) if joint.above else point
    return _undone(joint, point, clock, math)


def _undone(joint: MovingNode, point: Point, clock: Any, trigonometry: Any) -> Point:
    position, rotation, scales = joint.pose(clock)
    angles = [degrees * (math.pi / 180) for degrees in rotation]
    axes = rotated_axes(map(trigonometry.sin, angles), map(trigonometry.cos, angles))
    offset = shifted(joint.from_above.point(point), position, -1)
    x, y, z = (
        dot(axis, offset) / (scale + (scale == 0) * _LEAST_SCALE)
        for axis, scale in zip(axes, scales, strict=True)
    )
    return x, y, z


class MovingSolid:
    """A shape that `local` places in a joint. It is a plain value, as a `Solid` is."""

    def __init__(self, shape: Shape, joint: MovingNode, local: Matrix) -> None:
        self.shape, self.joint, self.local = shape, joint, local
        low, high = shape.bounds[:3], shape.bounds[3:]
        centres = [local.point(shifted(low, shifted(high, low, -1), 0.5))]
        radius, self._speed = math.dist(low, high) / 2 * _most_stretch(local), 0.0
        for link in joint.chain:
            centres, radius, self._speed = link.carry(centres, radius, self._speed)
        self._turning = sum(link.turning for link in joint.chain)
        self._trips = [link.travel for link in joint.chain if link.travel]
        self.keyed = any(link.keys for link in joint.chain)
        """Keyframes may jump, hide it or shrink it to nothing at any time."""
        self._snap = 2 * radius * any(trip.turn for trip in self._trips)
        """The most that any of it jumps as it turns a corner."""
        self.bounds: Bounds = enclosing(swept_bounds(centre, centre, radius) for centre in centres)
        """All that it ever reaches."""

    def at(self, clock: float) -> Solid | None:
        return Solid.of(self.shape, matrix_at(self.joint, clock) @ self.local)

    def sweep(
        self, start: Vec3, end: Vec3, radius: float, since: float, until: float
    ) -> tuple[SweepContact, Vec3] | None:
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
                return SweepContact(first + contact.share / parts, contact.normal), velocity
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

    def may_come_near(self, box: Sequence[float], since: float, until: float, radius: float) -> bool:
        """Says whether it may come within `radius` of one box between two instants. It misses none."""
        if self.keyed or len(self._trips) > 1:
            return True
        x0, y0, z0, x1, y1, z1 = box
        middle, reach = ((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2), math.dist(box[:3], box[3:]) / 2
        return any(
            self.may_touch(_one_into(self.joint, middle, clock), reach + radius + self._snap, until - since)
            for clock in ((since, until) if self._trips else (since,))
        )

    def may_enter(
        self, boxes: NDArray[np.float64], since: NDArray[np.float64], seconds: float, radius: float
    ) -> NDArray[np.bool_]:
        """Which boxes, given as six rows, it may come within `radius` of in some seconds. It misses none."""
        x, y, z = (boxes[:3] + boxes[3:]) / 2
        reach = np.sqrt(np.square(boxes[3:] - boxes[:3]).sum(0)) / 2 + radius + self._snap
        near = np.full(len(since), len(self._trips) > 1 or self.keyed)
        # After the jump back to the start of a trip, it is near where it is at the end.
        for clocks in (since, since + seconds) if self._trips else (since,):
            near |= self.may_touch(to_joint_frame(self.joint, (x, y, z), clocks), reach, seconds)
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
        joints = (_most_stretch(each.from_above) / each.scales[0] for each in self.joint.chain)
        return _most_stretch(self._from_joint) * math.prod(joints)

    def _next_frame(self, solid: Solid, now: float, then: float) -> Frame:
        """A jump, as when a train starts its trip again, is no motion: it sweeps nothing up on the way."""
        parts = orthonormalise(matrix_at(self.joint, then) @ self.local)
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
