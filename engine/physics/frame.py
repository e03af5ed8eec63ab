"""Placing things in 64-bit floats. The renderer's matrices have 32 bits: too few to decide a touch."""

import math
from typing import NamedTuple

from engine.maths.euler import rotated_axes
from engine.maths.vector import cross, dot, shifted
from engine.values import Vec3

_ORIGIN = (0.0, 0.0, 0.0)
_FLAT = 1e-9


class Matrix(NamedTuple):
    """An affine transform: where a thing's three axes and its origin end up."""

    x: Vec3 = (1.0, 0.0, 0.0)
    y: Vec3 = (0.0, 1.0, 0.0)
    z: Vec3 = (0.0, 0.0, 1.0)
    origin: Vec3 = _ORIGIN

    @classmethod
    def of(cls, position: Vec3 = _ORIGIN, rotation: Vec3 = _ORIGIN, scale: Vec3 = (1, 1, 1)) -> "Matrix":
        """Builds the matrix of a `Transform` with these values."""
        pitch, yaw, roll = math.radians(rotation[0]), math.radians(rotation[1]), math.radians(rotation[2])
        (a, b, c), (d, e, f), (g, h, i) = rotated_axes(
            (math.sin(pitch), math.sin(yaw), math.sin(roll)), (math.cos(pitch), math.cos(yaw), math.cos(roll))
        )
        x, y, z = scale
        return cls((a * x, b * x, c * x), (d * y, e * y, f * y), (g * z, h * z, i * z), position)

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        (a, b, c), (d, e, f), (g, h, i), _ = self
        (j, k, m), (n, o, p), (q, r, s), origin = inner
        return Matrix(
            (a * j + d * k + g * m, b * j + e * k + h * m, c * j + f * k + i * m),
            (a * n + d * o + g * p, b * n + e * o + h * p, c * n + f * o + i * p),
            (a * q + d * r + g * s, b * q + e * r + h * s, c * q + f * r + i * s),
            self.point(origin),
        )

    def vector(self, local: Vec3) -> Vec3:
        (a, b, c), (d, e, f), (g, h, i), _ = self
        x, y, z = local
        return a * x + d * y + g * z, b * x + e * y + h * z, c * x + f * y + i * z

    def point(self, local: Vec3) -> Vec3:
        (a, b, c), (d, e, f), (g, h, i), (ox, oy, oz) = self
        x, y, z = local
        return ox + (a * x + d * y + g * z), oy + (b * x + e * y + h * z), oz + (c * x + f * y + i * z)

    def inverse(self) -> "Matrix":
        """Inverts the transform. Raises ZeroDivisionError if it flattens things."""
        rows = cross(self.y, self.z), cross(self.z, self.x), cross(self.x, self.y)
        volume = dot(self.x, rows[0])
        x, y, z = ((a / volume, b / volume, c / volume) for a, b, c in zip(*rows, strict=True))
        return Matrix(x, y, z, shifted(_ORIGIN, Matrix(x, y, z).vector(self.origin), -1))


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
        return shifted(self.origin, self.turn(*local), self.scale)

    def turn(self, x: float, y: float, z: float) -> Vec3:
        """A local direction, in the world."""
        (a, b, c), (d, e, f), (g, h, i), _, _ = self
        return a * x + d * y + g * z, b * x + e * y + h * z, c * x + f * y + i * z


def split(matrix: Matrix) -> tuple[Frame, Matrix] | None:
    """A frame, and the uneven stretch that is left over for the shape. None if the matrix flattens things."""
    if (found := orthonormalise(matrix)) is None:
        return None
    frame, left_over = found
    # Rounded, so that all the turns of one thing share one stretched shape.
    a, b, c, d, e, f = [round(each / frame.scale, 10) for each in left_over]
    return frame, Matrix((a, 0.0, 0.0), (b, c, 0.0), (d, e, f))


def orthonormalise(matrix: Matrix) -> tuple[Frame, tuple[float, ...]] | None:
    """Orthonormalises a matrix. Gives the frame, and the lengths and shears that were taken out."""
    (a, b, c), (d, e, f), (g, h, i), origin = matrix
    if not (width := math.sqrt(a * a + b * b + c * c)) > _FLAT:
        return None
    a, b, c = x = shifted(_ORIGIN, (a, b, c), 1 / width)
    lean = d * a + e * b + f * c
    d, e, f = d - a * lean, e - b * lean, f - c * lean
    if not (height := math.sqrt(d * d + e * e + f * f)) > _FLAT:
        return None
    d, e, f = y = shifted(_ORIGIN, (d, e, f), 1 / height)
    lean_x, lean_y = g * a + h * b + i * c, g * d + h * e + i * f
    g, h, i = g - a * lean_x - d * lean_y, h - b * lean_x - e * lean_y, i - c * lean_x - f * lean_y
    if not (depth := math.sqrt(g * g + h * h + i * i)) > _FLAT:
        return None
    frame = Frame(x, y, shifted(_ORIGIN, (g, h, i), 1 / depth), origin, max(width, height, depth))
    return frame, (width, lean, height, lean_x, lean_y, depth)
