"""A camera's view of a picture: from the world to pixels and back."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from engine.ecs.tree import Node
from engine.geometry.geometry import Floats
from engine.maths.vector import Vector
from engine.values import Vec2, Vec3
from engine.visuals import Camera

FAR = 4000.0
_FRAMED_ASPECT = 16 / 9
_ROUNDING = 2e-5
"""How far rounding may have moved a node, as a share of its distance from the origin. Places have 32 bits."""
_AHEAD = 10
"""How far off the `target` of a camera with no `look_at` is."""
_Row = tuple[float, float, float, float]


def look_at(eye: Vec3, target: Vec3) -> Floats:
    """A view matrix for row vectors, as pyrr's are. Looking straight down or up, +x is to the right."""
    return np.array(_level_basis(eye, target))


def _level_basis(eye: Vec3, target: Vec3) -> tuple[_Row, ...]:
    dx, dy, dz = target[0] - eye[0], target[1] - eye[1], target[2] - eye[2]
    level = math.hypot(dx, dz)
    is_vertical = level <= min(_ROUNDING * math.hypot(*eye), abs(dy) / 10)
    yaw, pitch = 0 if is_vertical else math.atan2(dx, -dz), math.atan2(dy, level)
    sy, cy, sp, cp = math.sin(yaw), math.cos(yaw), math.sin(pitch), math.cos(pitch)
    (x, y, z), ahead = eye, eye[2] * cy - eye[0] * sy
    moved = -x * cy - z * sy, -ahead * sp - y * cp, y * sp - ahead * cp, 1.0
    return (cy, -sy * sp, -sy * cp, 0.0), (0.0, cp, -sp, 0.0), (sy, cy * sp, cy * cp, 0.0), moved


def _rolled_basis(eye: Vec3, target: Vec3, up: Vec3) -> tuple[_Row, ...]:
    back = (Vector(*eye) - target).unit
    if not (right := Vector(*up).cross(back).unit):
        return _level_basis(eye, target)
    axes = right, back.cross(right), back
    x, y, z = (-axis.dot(eye) for axis in axes)
    return *((a, b, c, 0.0) for a, b, c in zip(*axes, strict=True)), (x, y, z, 1.0)


@dataclass(frozen=True)
class View:
    """What a camera sees. It turns points of the world into points of the picture, and those into rays.

    Picture points are shares of the width and height from the top left, so pixel density never matters.
    """

    eye: Vec3
    target: Vec3
    fov: float
    near: float
    aspect: float
    orthographic: float | None = None
    """The picture's height in metres, if its rays are parallel."""
    up: Vec3 | None = None
    """The direction of the picture's top. With None, the horizon is level."""
    slope: float = field(init=False, repr=False, compare=False)
    """The tangent of half the vertical angle of view."""
    half_height: float = field(init=False, repr=False, compare=False)
    """Half of what the picture spans vertically: one metre away, or anywhere if it is orthographic."""
    basis_rows: Sequence[_Row] = field(init=False, repr=False, compare=False)
    """`basis`, as floats."""
    matrix_rows: Sequence[_Row] = field(init=False, repr=False, compare=False)
    """`matrix`, as floats."""

    def __post_init__(self) -> None:
        # In plain floats: a moving camera makes a view in each frame, and calls of NumPy cost more.
        basis = (
            _rolled_basis(self.eye, self.target, self.up) if self.up else _level_basis(self.eye, self.target)
        )
        slope = math.tan(math.radians(self.fov / 2)) * max(1, _FRAMED_ASPECT / self.aspect)
        high = self.orthographic / 2 if self.orthographic else slope
        across, up, near, deep = 1 / (high * self.aspect), 1 / high, self.near, 1 / (self.near - FAR)
        if self.orthographic:
            rows = [(x * across, y * up, (2 * z + w * (FAR + near)) * deep, w) for x, y, z, w in basis]
        else:
            rows = [
                (x * across, y * up, (z * (FAR + near) + 2 * w * FAR * near) * deep, -z)
                for x, y, z, w in basis
            ]
        vars(self).update(slope=slope, half_height=high, basis_rows=basis, matrix_rows=rows)

    @classmethod
    def of(cls, node: Node, size: tuple[int, int]) -> "View":
        """The view from a node that has a `Camera`."""
        camera, eye, up = node[Camera], node.global_position, None
        if (target := camera.look_at) is None:
            target = eye - node.forward * _AHEAD
            up = node.world.transforms.in_world(node.row, (0.0, 1.0, 0.0), is_point=False)
        elif camera.orthographic:
            eye = _above_ground(eye, target, camera.orthographic, camera.near)
        aspect = max(size[0], 1) / max(size[1], 1)
        return _kept(eye, tuple(target), camera.fov, camera.near, aspect, camera.orthographic, up)

    @cached_property
    def basis(self) -> Floats:
        """The matrix from the world to the camera. Its columns start with its right, up and back."""
        return np.array(self.basis_rows, float)

    @cached_property
    def matrix(self) -> Floats:
        """The matrix from the world to clip space, for row vectors."""
        return np.array(self.matrix_rows)

    def project(self, point: Vec3) -> Vec2 | None:
        """Projects a point of the world into the picture. Returns None if it is behind the camera."""
        across, up, ahead = self.seen(point)
        if not ahead > 0:
            return None
        height = 2 * self.half_height * (1 if self.orthographic else ahead)
        return 0.5 + across / height / self.aspect, 0.5 - up / height

    def seen(self, point: Vec3) -> Vec3:
        """How far a point of the world is to the camera's right, above it and ahead of it."""
        (x, y, z), ((a, b, c, _), (d, e, f, _), (g, h, i, _), (j, k, m, _)) = point, self.basis_rows
        return a * x + d * y + g * z + j, b * x + e * y + h * z + k, -(c * x + f * y + i * z + m)

    def ray(self, point: Vec2) -> Vec3:
        """The direction of the ray through a point of the picture. It leaves from `ray_start`."""
        x, y, z = (self._aside((0.5, 0.5) if self.orthographic else point) - self.basis[:3, 2]).tolist()
        return x, y, z

    def ray_start(self, point: Vec2) -> Vector:
        """Where the ray through a point of the picture starts: at the eye, unless it is orthographic."""
        return Vector(*(self._aside(point) + self.eye).tolist()) if self.orthographic else Vector(*self.eye)

    def to_eye(self, point: ArrayLike) -> Floats:
        """The direction from a point of the world back along its line of sight, at any length."""
        return np.asarray(self.basis[:3, 2] if self.orthographic else np.subtract(self.eye, point))

    def _aside(self, point: Vec2) -> Floats:
        across, rise = (point[0] * 2 - 1) * self.aspect, 1 - point[1] * 2
        return np.asarray(self.basis[:3, :2] @ (across, rise) * self.half_height)


@lru_cache(4)
def _kept(*fields: Any) -> View:
    """A camera at rest gives the same view again, with its matrices already made."""
    return View(*fields)


def _above_ground(eye: Vector, target: Vec3, height: float, near: float) -> Vector:
    """Backs an orthographic eye away until the picture's lower edge clears the ground at `target`.

    Otherwise the nearest ground would be behind the camera, and cut off. Nothing changes size for it.
    """
    back = eye - target
    if back.y <= 0:
        return eye
    needed = min(height / 2 * back.flat.length / back.y + near, 4 * height)
    return eye + back.unit * max(needed - back.length, 0)
