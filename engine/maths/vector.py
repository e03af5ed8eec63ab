"""Arithmetic on points and directions."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Triple = Sequence[float]
_Plain = tuple[float, float, float]
_new = tuple.__new__  # twice as quick as calling `Vector`


def shifted(start: _Plain, step: _Plain, times: float = 1) -> _Plain:
    """Computes `start + step * times`, for loops in which a `Vector` would be too slow."""
    return start[0] + step[0] * times, start[1] + step[1] * times, start[2] + step[2] * times


def dot(a: Triple, b: Triple) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Triple, b: Triple) -> _Plain:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


class Vector(NamedTuple):
    """A point or a direction that adds, subtracts and scales. It is a tuple, so any `Vec3` takes one.

    The other side of a sum may be a plain tuple. Like one it never changes: `flat` and the rest are new.
    """

    x: float = 0
    y: float = 0
    z: float = 0

    @classmethod
    def heading(cls, yaw: float) -> "Vector":
        """The level direction in which a node faces when turned by `yaw` degrees. At 0 it is +z."""
        return cls(math.sin(math.radians(yaw)), 0, math.cos(math.radians(yaw)))

    def __add__(self, other: Triple) -> "Vector":  # type: ignore[override]
        x, y, z = other
        return _new(Vector, (self.x + x, self.y + y, self.z + z))

    def __radd__(self, other: Triple) -> "Vector":
        return self + other

    def __sub__(self, other: Triple) -> "Vector":
        x, y, z = other
        return _new(Vector, (self.x - x, self.y - y, self.z - z))

    def __rsub__(self, other: Triple) -> "Vector":
        return -self + other

    def __mul__(self, factor: float) -> "Vector":  # type: ignore[override]
        return _new(Vector, (self.x * factor, self.y * factor, self.z * factor))

    def __rmul__(self, factor: float) -> "Vector":  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> "Vector":
        return _new(Vector, (self.x / divisor, self.y / divisor, self.z / divisor))

    def __neg__(self) -> "Vector":
        return self * -1

    def __bool__(self) -> bool:
        """False for the zero vector."""
        return any(self)

    @property
    def length(self) -> float:
        return math.hypot(*self)

    @property
    def unit(self) -> "Vector":
        """The vector scaled to a length of one. The zero vector stays zero."""
        return self / (self.length or 1)

    @property
    def flat(self) -> "Vector":
        """The vector with no height."""
        return Vector(self.x, 0, self.z)

    @property
    def yaw(self) -> float:
        """The turn about y, in degrees, that makes a node face this way."""
        return math.degrees(math.atan2(self.x, self.z))

    def dot(self, other: Triple) -> float:
        return dot(self, other)

    def cross(self, other: Triple) -> "Vector":
        return Vector(*cross(self, other))

    def distance_to(self, other: Triple) -> float:
        return math.dist(self, other)

    def limited(self, length: float) -> "Vector":
        """Returns the vector, shortened to `length` if it is longer."""
        return self.unit * length if self.length > length else self

    def toward(self, goal: Triple, step: float) -> "Vector":
        """Returns the point `step` metres nearer to a goal, and never past it."""
        return Vector(*goal) if self.distance_to(goal) <= step else self + (goal - self).unit * step

    def turned(self, yaw: float) -> "Vector":
        """Returns the vector turned about y by some degrees, as a node turns what is below it."""
        sine, _, cosine = Vector.heading(yaw)
        return Vector(self.x * cosine + self.z * sine, self.y, self.z * cosine - self.x * sine)
