"""The broad phase: boxes within boxes, so that a question costs only as much as what is near."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.values import Vec3

Bounds = tuple[float, float, float, float, float, float]
"""An upright box: its lowest x, y and z, then its highest."""

_Branch = tuple[float, float, float, float, float, float, Any, Any]
"""Bounds, then two branches; or, at a leaf, a box's index and None. Plain tuples, since they unpack fast."""


def swept_bounds(start: Vec3, end: Vec3, radius: float = 0) -> Bounds:
    """The bounds of a ball that moves in a straight line."""
    (x0, y0, z0), (x1, y1, z1) = start, end
    if x1 < x0:
        x0, x1 = x1, x0
    if y1 < y0:
        y0, y1 = y1, y0
    if z1 < z0:
        z0, z1 = z1, z0
    return x0 - radius, y0 - radius, z0 - radius, x1 + radius, y1 + radius, z1 + radius


def enclosing(boxes: Iterable[Sequence[float]]) -> Bounds:
    """The bounds of one or more bounds."""
    x0, y0, z0, x1, y1, z1, *_ = zip(*boxes, strict=True)
    return min(x0), min(y0), min(z0), max(x1), max(y1), max(z1)


def bounds_overlap(a: Bounds, b: Bounds) -> bool:
    return a[0] <= b[3] and b[0] <= a[3] and a[2] <= b[5] and b[2] <= a[5] and a[1] <= b[4] and b[1] <= a[4]


class BoxTree:
    """Finds which of many boxes something comes near. It answers with their indices, and misses none."""

    def __init__(self, boxes: Sequence[Bounds], indices: Sequence[int] | None = None) -> None:
        """`indices` are what to call the boxes, if not 0, 1, 2 and so on."""
        leaves = [(*box, index, None) for index, box in zip(indices or range(len(boxes)), boxes, strict=True)]
        self._top = [_grow(leaves)] if leaves else []

    def within(self, bounds: Sequence[float]) -> list[int]:
        """The boxes that meet this one."""
        x0, y0, z0, x1, y1, z1 = bounds
        found, waiting = [], self._top.copy()
        while waiting:
            a, b, c, d, e, f, left, right = waiting.pop()
            if y0 <= e and x0 <= d and a <= x1 and z0 <= f and c <= z1 and b <= y1:
                if right is None:
                    found.append(left)
                else:
                    waiting += right, left
        return found

    def along(self, start: Vec3, end: Vec3, radius: float) -> list[int]:
        """The boxes that a ball may touch as it moves in a straight line."""
        x0, y0, z0, x1, y1, z1 = swept_bounds(start, end, radius)
        dx, dy, dz = end[0] - start[0], end[1] - start[1], end[2] - start[2]
        ax, ay, az, wide = abs(dx), abs(dy), abs(dz), 2 * radius
        found, waiting = [], self._top.copy()
        while waiting:
            a, b, c, d, e, f, left, right = waiting.pop()
            if y0 > e or x0 > d or a > x1 or z0 > f or c > z1 or b > y1:
                continue
            # A slanting line's bounds are mostly empty, so look at it from along each axis too.
            x, y, z = x0 + x1 - a - d, y0 + y1 - b - e, z0 + z1 - c - f
            width, height, depth = d - a + wide, e - b + wide, f - c + wide
            if (
                abs(z * dx - x * dz) > width * az + depth * ax
                or abs(y * dz - z * dy) > height * az + depth * ay
                or abs(x * dy - y * dx) > width * ay + height * ax
            ):
                continue
            if right is None:
                found.append(left)
            else:
                waiting += right, left
        return found

    def among(self, many: NDArray[np.float64]) -> Iterator[tuple[int, Bounds, NDArray[np.intp]]]:
        """Queries many bounds, given as six rows. Yields each box that any meets, with their columns."""
        waiting = [(top, many, np.arange(many.shape[1])) for top in self._top]
        while waiting:
            (a, b, c, d, e, f, left, right), boxes, columns = waiting.pop()
            x0, y0, z0, x1, y1, z1 = boxes
            kept = np.flatnonzero((x0 <= d) & (a <= x1) & (y0 <= e) & (b <= y1) & (z0 <= f) & (c <= z1))
            if not len(kept):
                continue
            if right is None:
                yield left, (a, b, c, d, e, f), columns[kept]
            else:
                boxes, columns = boxes.take(kept, axis=1), columns[kept]
                waiting += (right, boxes, columns), (left, boxes, columns)


def _grow(leaves: list[_Branch]) -> _Branch:
    if len(leaves) == 1:
        return leaves[0]
    bounds = enclosing(leaves)
    axis = max(range(3), key=lambda each: bounds[each + 3] - bounds[each])
    leaves.sort(key=lambda leaf: leaf[axis] + leaf[axis + 3])
    middle = len(leaves) // 2
    return *bounds, _grow(leaves[:middle]), _grow(leaves[middle:])


def crosses(
    bounds: Bounds, room: float, starts: NDArray[np.float64], ends: NDArray[np.float64]
) -> NDArray[np.bool_]:
    """Which moves, given by axis and move, pass through some bounds that are grown by `room`."""
    low, high = np.array(bounds[:3])[:, None] - room, np.array(bounds[3:])[:, None] + room
    moves = ends - starts
    moves[moves == 0] = 1e-30
    one, other = (low - starts) / moves, (high - starts) / moves
    enters, leaves = np.minimum(one, other).max(0), np.maximum(one, other).min(0)
    crossing: NDArray[np.bool_] = (enters <= leaves) & (enters <= 1) & (leaves >= 0)
    return crossing
