"""Between the world and the canvas that the handles are drawn on."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from engine import Node, Point, View
from engine.geometry.geometry import Floats

_FARTHEST = 3000
"""A ray that meets a plane further off than this has all but missed it."""


def matrix_of(node: Node) -> Floats:
    """Gives the matrix from a node's frame to the world, for column vectors."""
    store = node.world.transforms
    store.solve()
    return np.array(store.matrices[node.row], float)


@dataclass(frozen=True)
class Viewport:
    """Turns points of the world into points of the canvas, and the pointer into points of the world."""

    view: View
    size: Point

    def at(self, point: ArrayLike) -> Point | None:
        """Finds a point of the world on the canvas. Gives None for one behind the camera."""
        return self.all_at(np.array([point]))[0]

    def all_at(self, points: ArrayLike) -> list[Point | None]:
        clipped = self._clip(points).tolist()
        return [self._on_canvas(x / w, y / w) if z > -w else None for x, y, z, w in clipped]

    def line(self, start: ArrayLike, end: ArrayLike) -> list[Point]:
        """Gives the ends of the part of a line that is in view, or none."""
        (a, b), first, last = self._clip(np.array([start, end])).tolist(), 0.0, 1.0
        for axis in range(3):
            for side in (-1, 1) if axis < 2 else (1,):  # the picture's edges and the near plane
                at_a, at_b = a[3] + side * a[axis], b[3] + side * b[axis]
                if at_a < 0 and at_b < 0:
                    return []
                if at_a < 0:
                    first = max(first, at_a / (at_a - at_b))
                elif at_b < 0:
                    last = min(last, at_a / (at_a - at_b))
        ends = ([p + (q - p) * share for p, q in zip(a, b, strict=True)] for share in (first, last))
        return [self._on_canvas(x / w, y / w) for x, y, _, w in ends if first < last and w > 0]

    def metres_per_unit(self, point: ArrayLike) -> float:
        """Measures what one unit of the canvas spans, as far away as a point is."""
        return float(2 * self.view.half_height * self._clip(point)[3] / self.size[1])

    def on_plane(self, pointer: Point, origin: Floats, normal: ArrayLike) -> Floats | None:
        point = pointer[0] / self.size[0], pointer[1] / self.size[1]
        eye, ray = np.array(self.view.ray_start(point)), np.array(self.view.ray(point))
        with np.errstate(divide="ignore", invalid="ignore"):
            along = np.dot(origin - eye, normal) / np.dot(ray, normal)
        return eye + ray * along if 0 < along < _FARTHEST else None

    def on_axis(self, pointer: Point, origin: Floats, axis: Floats) -> Floats | None:
        """Finds the point of a line that the pointer is beside."""
        toward = self.view.to_eye(origin)
        point = self.on_plane(pointer, origin, toward - axis * np.dot(toward, axis))
        return None if point is None else origin + axis * np.dot(point - origin, axis)

    def _on_canvas(self, x: float, y: float) -> Point:
        return (0.5 + x / 2) * self.size[0], (0.5 - y / 2) * self.size[1]

    def _clip(self, points: ArrayLike) -> Floats:
        return np.asarray(np.asarray(points, float) @ self.view.matrix[:3] + self.view.matrix[3])
