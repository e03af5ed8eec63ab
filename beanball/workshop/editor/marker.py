"""The box and the axes that are drawn over the selected entity."""

from itertools import combinations

import numpy as np

from beanball.workshop.editor.picking import CORNERS, extent
from components.palette import GOLD, NAVY
from engine.geometry.geometry import Floats, unit
from engine.node import Node
from engine.ui.canvas import Canvas, Point
from engine.values import Vec3, rgb
from engine.view import View

_EDGES = [(a, b) for a, b in combinations(range(8), 2) if (CORNERS[a] != CORNERS[b]).sum() == 1]
_AXES = {"x": rgb("#ff5d5d"), "y": rgb("#4dff7c"), "z": rgb("#6fd0ff")}
_AXIS_SHARE = 0.14
"""An axis's length, as a share of half the picture's height."""


class Marker:
    """It never touches the park, so what is shown is exactly what was loaded."""

    def __init__(self, node: Node, detail: float) -> None:
        self._node = node
        low, high = extent(node, detail)
        self._box = np.insert(np.where(CORNERS, high, low), 3, 1, axis=1)

    @property
    def sphere(self) -> tuple[Vec3, float]:
        """A centre and a radius that hold the entity."""
        corners = (self._box @ self._matrix.T)[:, :3]
        x, y, z = corners.mean(0).tolist()
        return (x, y, z), float(np.linalg.norm(corners - (x, y, z), axis=1).max())

    def canvas(self, view: View, size: Point) -> Canvas:
        canvas, matrix = Canvas(), self._matrix
        corners = self._box @ matrix.T @ view.matrix
        edges = [_on_canvas(corners[a], corners[b], size) for a, b in _EDGES]
        for width, color in ((3, NAVY), (1.6, GOLD)):
            for edge in edges:
                canvas.line(edge, width, color)
        origin = matrix[:, 3] @ view.matrix
        reach = unit(matrix[:, :3].T) * _AXIS_SHARE * view.half_height * origin[3]
        for (name, color), step in zip(_AXES.items(), reach @ view.matrix, strict=True):
            if axis := _on_canvas(origin, origin + step, size):
                canvas.line(axis, 5, NAVY)
                canvas.line(axis, 3, color)
                canvas.circle(axis[1], 8, color)
                canvas.text(name.upper(), axis[1], 11, NAVY)
        return canvas

    @property
    def _matrix(self) -> Floats:
        store = self._node.world.transforms
        store.solve()
        return np.asarray(store.matrices[self._node.row], float)


def _on_canvas(a: Floats, b: Floats, size: Point) -> list[Point]:
    """The ends of the part of a clip-space line that is in view, or none."""
    start, end = 0.0, 1.0
    for axis in range(3):
        for side in (-1, 1) if axis < 2 else (1,):  # the picture's edges and the near plane
            at_a, at_b = a[3] + side * a[axis], b[3] + side * b[axis]
            if at_a < 0 and at_b < 0:
                return []
            if at_a < 0:
                start = max(start, at_a / (at_a - at_b))
            elif at_b < 0:
                end = min(end, at_a / (at_a - at_b))
    ends = [(a + (b - a) * share).tolist() for share in (start, end)] if start < end else []
    return [((0.5 + x / w / 2) * size[0], (0.5 - y / w / 2) * size[1]) for x, y, _, w in ends]
