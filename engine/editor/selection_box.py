"""The box that is drawn round the selected entity."""

from itertools import combinations

import numpy as np

from engine import Canvas, Node, Vec3
from engine.editor.picking import CORNERS, extent
from engine.editor.viewport import Viewport, matrix_of
from engine.editor.widgets import GOLD, NAVY
from engine.geometry.geometry import Floats

_EDGES = [(a, b) for a, b in combinations(range(8), 2) if (CORNERS[a] != CORNERS[b]).sum() == 1]


class SelectionBox:
    """Outlines an entity on the canvas, so that the scene stays exactly as it was loaded."""

    def __init__(self, node: Node, detail: float) -> None:
        self._node = node
        low, high = extent(node, detail)
        self._box = np.insert(np.where(CORNERS, high, low), 3, 1, axis=1)

    @property
    def sphere(self) -> tuple[Vec3, float]:
        """A centre and a radius that hold the entity."""
        corners = self._corners
        x, y, z = corners.mean(0).tolist()
        return (x, y, z), float(np.linalg.norm(corners - (x, y, z), axis=1).max())

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        corners = self._corners
        edges = [viewport.line(corners[a], corners[b]) for a, b in _EDGES]
        for width, color, opacity in ((2.6, NAVY, 0.5), (1.3, GOLD, 1)):
            for edge in edges:
                canvas.line(edge, width, color, opacity)

    @property
    def _corners(self) -> Floats:
        return np.asarray(self._box @ matrix_of(self._node).T)[:, :3]
