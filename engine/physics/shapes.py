"""The shapes that solids have, in their own frames."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.geometry import shapes
from engine.geometry.geometry import POSITION, Geometry, stretched
from engine.physics.broad_phase import Bounds, BoxTree, crosses, swept_bounds
from engine.physics.convex import Block, Convex, Frustum, Gap, Triangle, sweep
from engine.physics.frame import Matrix
from engine.values import Vec3

_SEGMENTS = 32
"""Around a round shape that has to become triangles. They lie within 1% of its radius."""
_MOST_SCANNED, _MOST_TRIED = 4096, 100
"""Growing a mesh's tree takes milliseconds, so only a large mesh or a long line gets one."""
_MOST_PAIRS = 2_000_000
"""Of a move and a triangle, that are sifted at once."""


class Triangles:
    """A mesh, from an array of triangles by corner by axis."""

    def __init__(self, corners: ArrayLike) -> None:
        every = np.asarray(corners, np.float64).reshape(-1, 3, 3)
        areas = np.cross(every[:, 1] - every[:, 0], every[:, 2] - every[:, 0])
        self.corners = every[np.abs(areas).max(1) > 1e-14]
        self.corners.flags.writeable = False
        points = every.reshape(-1, 3) if len(every) else np.zeros((1, 3))
        self.bounds: Bounds = (*points.min(0).tolist(), *points.max(0).tolist())
        self._made: dict[int, Triangle] = {}

    @classmethod
    def of(cls, *parts: Geometry) -> "Triangles":
        return cls(np.concatenate([part.vertices[:, POSITION][part.triangles] for part in parts]))

    def within(self, bounds: Bounds) -> list[Triangle]:
        return [self._triangle(index) for index in self._within(bounds)]

    def sweep(self, start: Vec3, end: Vec3, radius: float, limit: float) -> Gap | None:
        first = None
        (x, y, z), move = start, (end[0] - start[0], end[1] - start[1], end[2] - start[2])
        near = self._within(swept_bounds(start, end, radius)) if len(self.corners) <= _MOST_SCANNED else None
        if near is None or len(near) > _MOST_TRIED:
            near = self._tree.along(start, end, radius)
        for index in near:
            triangle = self._triangle(index)
            nx, ny, nz, offset = triangle.plane
            before = x * nx + y * ny + z * nz - offset
            after = before + (move[0] * nx + move[1] * ny + move[2] * nz) * limit
            if (before > radius and after > radius) or (before < -radius and after < -radius):
                continue
            if touch := sweep(triangle, start, move, radius, limit):
                first, limit = touch, touch[0]
        return first

    def may_meet(
        self, room: float, starts: NDArray[np.float64], ends: NDArray[np.float64]
    ) -> NDArray[np.bool_]:
        """Which moves come near both the bounds and the plane of some triangle."""
        room += 1e-6
        reach = np.vstack([np.maximum(starts, ends), -np.minimum(starts, ends)]) + room
        triangles, moves = np.nonzero((self._edges[:, :, None] <= reach[:, None]).all(0))
        a, b, c = self.corners[triangles].transpose(1, 0, 2)
        normals = np.cross(b - a, c - a)
        before, after = (((each.T[moves] - a) * normals).sum(1) for each in (starts, ends))
        room_each = room * np.sqrt((normals * normals).sum(1))
        met = np.zeros(starts.shape[1], bool)
        met[moves[(np.minimum(before, after) <= room_each) & (np.maximum(before, after) >= -room_each)]] = (
            True
        )
        return met

    def holds(self, point: Vec3) -> bool:
        """Whether the mesh wraps round a point: seen from inside, its faces fill most of the view."""
        a, b, c = (self.corners - point).transpose(1, 0, 2)
        la, lb, lc = (np.sqrt((each * each).sum(1)) for each in (a, b, c))
        below = la * lb * lc + (a * b).sum(1) * lc + (b * c).sum(1) * la + (c * a).sum(1) * lb
        return bool(abs(np.arctan2((a * np.cross(b, c)).sum(1), below).sum()) > 1.5 * math.pi)

    def _within(self, bounds: Bounds) -> list[int]:
        if len(self.corners) > _MOST_SCANNED:
            return self._tree.within(bounds)
        x0, y0, z0, x1, y1, z1 = bounds
        meets = self._edges <= np.array([[x1], [y1], [z1], [-x0], [-y0], [-z0]])
        found: list[int] = np.nonzero(meets.all(0))[0].tolist()
        return found

    @cached_property
    def _edges(self) -> NDArray[np.float64]:
        """Each triangle's bounds in a column, with the high ones negated so that one comparison serves."""
        return np.hstack([self.corners.min(1), -self.corners.max(1)]).T.copy()

    def _triangle(self, index: int) -> Triangle:
        if index not in self._made:
            self._made[index] = Triangle(*self.corners[index].tolist())
        return self._made[index]

    @cached_property
    def _tree(self) -> BoxTree:
        return BoxTree(np.hstack([self.corners.min(1), self.corners.max(1)]).tolist())


Shape = Block | Frustum | Triangles


def pieces(shape: Shape, bounds: Bounds) -> Sequence[Convex]:
    """The convex pieces of a shape that may lie within some bounds."""
    return shape.within(bounds) if isinstance(shape, Triangles) else (shape,)


def may_meet(
    shape: Shape, room: float, starts: NDArray[np.float64], ends: NDArray[np.float64]
) -> NDArray[np.bool_]:
    """Which moves, given by axis and move, may come within `room` of a shape. It misses none."""
    near = crosses(shape.bounds, room, starts, ends)
    if isinstance(shape, Triangles):
        if len(shape.corners) * near.sum() <= _MOST_PAIRS:
            near[near] = shape.may_meet(room, starts[:, near], ends[:, near])
        return near
    if isinstance(shape, Block) and not shape.round:
        return near
    # A round shape leaves much of its bounds empty, but lies behind the plane at any point of its core.
    x, y, z = middles = (starts + ends) / 2
    if isinstance(shape, Block):
        half = np.array(shape.half)[:, None]
        nearest = np.clip(middles, -half, half)
    else:
        inward = np.minimum(max(shape.bottom, shape.top) / np.maximum(np.hypot(x, z), 1e-12), 1)
        if run := shape.top - shape.bottom:  # a cone also lies behind its own slope
            rise, out = 2 * shape.half_height, np.maximum(np.hypot(x, z), 1e-12)
            a, b = (
                ((end[0] * x + end[2] * z) / out - shape.bottom) * rise - (end[1] + rise / 2) * run
                for end in (starts, ends)
            )
            near &= np.minimum(a, b) <= (shape.round + room + 1e-4) * math.hypot(rise, run)
        nearest = np.array([x * inward, np.clip(y, -shape.half_height, shape.half_height), z * inward])
    away = middles - nearest
    ahead = np.minimum(((starts - nearest) * away).sum(0), ((ends - nearest) * away).sum(0))
    behind: NDArray[np.bool_] = ahead <= (shape.round + room + 1e-4) * np.sqrt((away * away).sum(0))
    return near & behind


@lru_cache(2048)
def stretch(shape: Shape, by: Matrix) -> Shape:
    """The shape under an uneven scale. It stays exact where it can, and otherwise becomes triangles."""
    if by == Matrix():
        return shape
    width, height, depth = by.x[0], by.y[1], by.z[2]
    if not isinstance(shape, Triangles) and not shape.round and not (by.y[0] or by.z[0] or by.z[1]):
        if isinstance(shape, Block):
            return Block(by.vector(shape.half))
        if width == depth:
            return Frustum(shape.bottom * width, shape.top * width, shape.half_height * height)
    x, y, z = np.moveaxis(triangles_of(shape).corners[..., None], 2, 0)
    return Triangles(x * by.x + y * by.y + z * by.z)


def triangles_of(shape: Shape) -> Triangles:
    if isinstance(shape, Triangles):
        return shape
    _, _, _, x, y, z = shape.bounds
    size = 2 * x, 2 * y, 2 * z
    if isinstance(shape, Block):
        if shape.round and not shape.half[0] and not shape.half[2]:
            return Triangles.of(shapes.capsule(size, _SEGMENTS))
        return Triangles.of(shapes.box(size, shape.round, _SEGMENTS))
    if not y:
        return Triangles.of(stretched(shapes.disc((1, 1, 1), _SEGMENTS // 2), size))
    bottom, top = shape.bottom + shape.round, shape.top + shape.round
    return Triangles.of(
        shapes.cylinder((2 * bottom, 2 * y, 2 * bottom), top / bottom, shape.round, _SEGMENTS)
    )
