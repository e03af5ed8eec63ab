"""The boxes that are drawn round the selected entities, and finding the entities in a dragged box."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine import (
    Area,
    Canvas,
    Collider,
    Crowd,
    Emitter,
    Entity,
    Light,
    Mesh,
    Node,
    Point,
    Rect,
    Sign,
    Sprite,
    Vec3,
)
from engine.editor.document.preview import Preview
from engine.editor.picking import BOX_EDGES, CORNERS, extent
from engine.editor.viewport import Viewport
from engine.editor.widgets import GOLD, NAVY
from engine.editor.writing.locations import Steps, is_repeat
from engine.geometry.geometry import Floats

_CORE = 0.7
"""How much of an entity's box must be in a dragged one. Its corners are mostly air."""
_PLACED = Mesh, Sprite, Sign, Crowd, Light, Emitter, Collider, Area
"""An entity with none of these, such as the sky, has no place in the picture."""


class SelectionBox:
    """Outlines entities on the canvas, so that the scene stays exactly as it was loaded."""

    def __init__(self, nodes: Sequence[Node], detail: float) -> None:
        self._nodes = nodes
        bounds = np.array([extent(node, detail) for node in nodes])
        self._boxes = np.insert(np.where(CORNERS, bounds[:, 1:], bounds[:, :1]), 3, 1, axis=2)

    @property
    def sphere(self) -> tuple[Vec3, float]:
        """A centre and a radius that hold the entities."""
        corners = self.corners.reshape(-1, 3)
        x, y, z = ((corners.min(0) + corners.max(0)) / 2).tolist()
        return (x, y, z), float(np.linalg.norm(corners - (x, y, z), axis=1).max())

    @property
    def corners(self) -> Floats:
        """Each entity's eight, in the world."""
        store = self._nodes[0].world.transforms
        store.solve()
        matrices = store.matrices[[node.row for node in self._nodes]].astype(float)
        return np.asarray(self._boxes @ matrices.transpose(0, 2, 1))[..., :3]

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        """Draws the last one's box, and a frame round each other, since many boxes make a tangle."""
        *others, corners = self.corners
        edges = [viewport.line(corners[a], corners[b]) for a, b in BOX_EDGES]
        for width, color, opacity in ((2.6, NAVY, 0.5), (1.3, GOLD, 1)):
            for edge in edges:
                canvas.line(edge, width, color, opacity)
        for each in others:
            if points := [point for point in viewport.all_at(each) if point]:
                draw_frame(canvas, rect_round(points))


def rect_round(points: Sequence[Point]) -> Rect:
    """Gives the smallest rectangle that holds some points."""
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def draw_frame(canvas: Canvas, rect: Rect) -> None:
    canvas.box(
        rect.centre, (rect.width + 4, rect.height + 4), GOLD, 0.14, radius=3, border=1.5, border_color=GOLD
    )


def inside(
    rect: Rect, viewport: Viewport, preview: Preview, detail: float, selected: Steps
) -> Iterator[Steps]:
    """Lists the outermost entities that lie in a part of the canvas.

    A prop is never taken apart, and a repeat only if it, or a copy of it, is `selected`.
    """

    def below(path: Steps, parent: Node, entity: Entity) -> Iterator[Steps]:
        for name, child in entity.children.items():
            node, own = parent.children.get(name), (*path, name)
            if node and node.visible and any(kind in each for each in node.walk() for kind in _PLACED):
                corners = SelectionBox([node], detail).corners[0]
                points = viewport.all_at(corners * _CORE + corners.mean(0) * (1 - _CORE))
                if all(point and rect.contains(point) for point in points):
                    yield own
                elif selected[: len(own)] == own if is_repeat(child) else "instance" not in child.sources:
                    yield from below(own, node, child)

    return below((), preview.root, preview.scene.root)
