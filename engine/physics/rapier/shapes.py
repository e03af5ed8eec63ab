"""Converts our shapes and placements to Rapier's."""

from functools import lru_cache

import numpy as np
from rapier3d import Isometry3, Rotation3, SharedShape, TriMeshFlags

from engine.maths.vector import cross, dot
from engine.physics.convex import Block, Frustum
from engine.physics.frame import Frame
from engine.physics.shapes import Shape, triangles_of
from engine.physics.solid import Solid

_THINNEST = 0.002
"""Half the thickness that a flat rigid body is given, so that it has a volume to hold its mass."""


def pose_of(frame: Frame) -> Isometry3:
    """Gives a frame's place and rotation. A mirrored frame has its x axis reversed."""
    return Isometry3(frame.origin, Rotation3.face_toward(frame.z, frame.y))


def shape_of(solid: Solid, dynamic: bool) -> SharedShape | None:
    """Gives a solid's shape at its full size. A `dynamic` one needs a volume, so triangles are wrapped."""
    x, y, z, _, scale = solid.frame
    return _converted(solid.shape, float(f"{scale:.6g}"), dot(cross(x, y), z) < 0, dynamic)


@lru_cache(2048)
def _converted(shape: Shape, scale: float, mirrored: bool, dynamic: bool) -> SharedShape | None:
    least = _THINNEST if dynamic else 0
    if isinstance(shape, Block):
        (x, y, z), radius = (each * scale for each in shape.half), shape.round * scale
        if not radius:
            return SharedShape.cuboid(max(x, least), max(y, least), max(z, least))
        if x or z:
            return SharedShape.round_cuboid(x, y, z, radius)
        return SharedShape.capsule_y(y, radius) if y else SharedShape.ball(radius)
    if isinstance(shape, Frustum):
        half, bottom = max(shape.half_height * scale, least), shape.bottom * scale
        if shape.top == shape.bottom and shape.round:
            return SharedShape.round_cylinder(half, bottom, shape.round * scale)
        if shape.top == shape.bottom:
            return SharedShape.cylinder(half, bottom)
        if not shape.top:
            return SharedShape.cone(half, bottom)
    points = triangles_of(shape).corners.reshape(-1, 3) * (-scale if mirrored else scale, scale, scale)
    if not len(points):
        return None
    if not dynamic and not isinstance(shape, Frustum):
        corners = np.arange(len(points), dtype=np.uint32).reshape(-1, 3)
        return SharedShape.trimesh(
            points.astype(np.float32), corners, TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED
        )
    points = np.unique(points.round(6), True, axis=0)[0]  # without the indices, NumPy imports numpy.ma
    _, spreads, axes = np.linalg.svd(points - points.mean(0), full_matrices=False)
    if spreads[-1] < _THINNEST:
        points = np.vstack([points + axes[-1] * _THINNEST, points - axes[-1] * _THINNEST])
    return SharedShape.convex_hull(points.astype(np.float32))
