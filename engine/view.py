"""A camera's view of a picture: from the world to pixels and back."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.ecs.tree import Node
from engine.geometry.geometry import Floats
from engine.maths.projection import perspective
from engine.values import Vec2, Vec3
from engine.visuals import Camera

FAR = 4000.0
_FRAMED_ASPECT = 16 / 9
_ROUNDING = 2e-5
"""How far rounding may have moved a node, as a share of its distance from the origin. Places have 32 bits."""


def look_at(eye: Vec3, target: Vec3) -> Floats:
    """A view matrix for row vectors, as pyrr's are. Plain floats, since pyrr's takes 100 microseconds.

    Looking straight down or up, +x is to the right.
    """
    dx, dy, dz = target[0] - eye[0], target[1] - eye[1], target[2] - eye[2]
    level = math.hypot(dx, dz)
    is_vertical = level <= min(_ROUNDING * math.hypot(*eye), abs(dy) / 10)
    yaw, pitch = 0 if is_vertical else math.atan2(dx, -dz), math.atan2(dy, level)
    sy, cy, sp, cp = math.sin(yaw), math.cos(yaw), math.sin(pitch), math.cos(pitch)
    matrix = np.array([(cy, -sy * sp, -sy * cp, 0), (0, cp, -sp, 0), (sy, cy * sp, cy * cp, 0), (0, 0, 0, 1)])
    matrix[3, :3] = -(np.array(eye) @ matrix[:3, :3])
    return matrix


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

    @classmethod
    def of(cls, node: Node, size: tuple[int, int]) -> "View":
        """The view from a node that has a `Camera`."""
        camera = node[Camera]
        return cls(
            node.global_position, camera.look_at, camera.fov, camera.near, max(size[0], 1) / max(size[1], 1)
        )

    @cached_property
    def basis(self) -> Floats:
        return look_at(self.eye, self.target)

    @cached_property
    def half_height(self) -> float:
        """Half of what the picture spans vertically, one metre away."""
        return math.tan(math.radians(self.fov / 2)) * max(1, _FRAMED_ASPECT / self.aspect)

    @cached_property
    def matrix(self) -> Floats:
        """The matrix from the world to clip space, for row vectors."""
        fov = 2 * math.degrees(math.atan(self.half_height))
        return np.asarray(self.basis @ perspective(fov, self.aspect, self.near, FAR))

    def project(self, point: Vec3) -> Vec2 | None:
        """Projects a point of the world into the picture. Returns None if it is behind the camera."""
        x, y, _, w = (np.array((*point, 1.0)) @ self.matrix).tolist()
        return (0.5 + x / w / 2, 0.5 - y / w / 2) if w > 0 else None

    def ray(self, point: Vec2) -> Vec3:
        """The direction from the eye through a point of the picture."""
        local = (
            (point[0] * 2 - 1) * self.half_height * self.aspect,
            (1 - point[1] * 2) * self.half_height,
            -1,
        )
        x, y, z = (self.basis[:3, :3] @ local).tolist()
        return x, y, z
