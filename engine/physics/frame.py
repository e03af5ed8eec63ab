"""Placing things in 64-bit floats. The renderer's matrices have 32 bits: too few to decide a touch."""

import math
from typing import NamedTuple

from engine.values import Vec3

_ORIGIN = (0.0, 0.0, 0.0)


class Matrix(NamedTuple):
    """Any mix of moves, turns and stretches: where a thing's three axes and its origin end up."""

    x: Vec3 = (1.0, 0.0, 0.0)
    y: Vec3 = (0.0, 1.0, 0.0)
    z: Vec3 = (0.0, 0.0, 1.0)
    origin: Vec3 = _ORIGIN

    @classmethod
    def of(cls, position: Vec3 = _ORIGIN, rotation: Vec3 = _ORIGIN, scale: Vec3 = (1, 1, 1)) -> "Matrix":
        """What a `Transform` with these values does."""
        pitch, yaw, roll = math.radians(rotation[0]), math.radians(rotation[1]), math.radians(rotation[2])
        sx, sy, sz = math.sin(pitch), math.sin(yaw), math.sin(roll)
        cx, cy, cz = math.cos(pitch), math.cos(yaw), math.cos(roll)
        a, b, c = scale
        return cls(
            ((cy * cz + sy * sx * sz) * a, cx * sz * a, (cy * sx * sz - sy * cz) * a),
            ((sy * sx * cz - cy * sz) * b, cx * cz * b, (sy * sz + cy * sx * cz) * b),
            (sy * cx * c, -sx * c, cy * cx * c),
            position,
        )

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        return Matrix(
            self.vector(inner.x), self.vector(inner.y), self.vector(inner.z), self.point(inner.origin)
        )

    def vector(self, local: Vec3) -> Vec3:
        (a, b, c), (d, e, f), (g, h, i), _ = self
        x, y, z = local
        return a * x + d * y + g * z, b * x + e * y + h * z, c * x + f * y + i * z

    def point(self, local: Vec3) -> Vec3:
        return along(self.origin, self.vector(local))

    def inverse(self) -> "Matrix":
        """Raises ZeroDivisionError if it flattens things."""
        rows = cross(self.y, self.z), cross(self.z, self.x), cross(self.x, self.y)
        volume = dot(self.x, rows[0])
        x, y, z = ((a / volume, b / volume, c / volume) for a, b, c in zip(*rows, strict=True))
        return Matrix(x, y, z, along(_ORIGIN, Matrix(x, y, z).vector(self.origin), -1))


class Frame(NamedTuple):
    """A placement that keeps a ball round: square axes of length 1, an origin and one scale."""

    x: Vec3
    y: Vec3
    z: Vec3
    origin: Vec3
    scale: float

    def to_local(self, point: Vec3) -> Vec3:
        (a, b, c), (d, e, f), (g, h, i), (ox, oy, oz), scale = self
        x, y, z = (point[0] - ox) / scale, (point[1] - oy) / scale, (point[2] - oz) / scale
        return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z

    def to_world(self, local: Vec3) -> Vec3:
        return along(self.origin, self.turn(*local), self.scale)

    def turn(self, x: float, y: float, z: float) -> Vec3:
        """A local direction, in the world."""
        (a, b, c), (d, e, f), (g, h, i), _, _ = self
        return a * x + d * y + g * z, b * x + e * y + h * z, c * x + f * y + i * z


def split(matrix: Matrix) -> tuple[Frame, Matrix] | None:
    """A frame, and the uneven stretch that is left over for the shape. None if the matrix flattens things."""
    x, width = _unit(matrix.x)
    lean = dot(matrix.y, x)
    y, height = _unit(along(matrix.y, x, -lean))
    lean_x, lean_y = dot(matrix.z, x), dot(matrix.z, y)
    z, depth = _unit(along(along(matrix.z, x, -lean_x), y, -lean_y))
    if not min(width, height, depth) > 1e-9:
        return None
    scale = max(width, height, depth)
    # Rounded, so that all the turns of one thing share one stretched shape.
    a, b, c, d, e, f = (round(each / scale, 10) for each in (width, lean, height, lean_x, lean_y, depth))
    return Frame(x, y, z, matrix.origin, scale), Matrix((a, 0.0, 0.0), (b, c, 0.0), (d, e, f))


def along(start: Vec3, step: Vec3, times: float = 1) -> Vec3:
    return start[0] + step[0] * times, start[1] + step[1] * times, start[2] + step[2] * times


def dot(a: Vec3, b: Vec3) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vec3, b: Vec3) -> Vec3:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _unit(vector: Vec3) -> tuple[Vec3, float]:
    length = math.sqrt(dot(vector, vector))
    return (along(_ORIGIN, vector, 1 / length) if length else vector), length
