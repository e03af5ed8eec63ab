"""The base of the tools that reshape the selection: each grip turns a drag into new text for some fields."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from engine import Canvas, Node, Point, rgb
from engine.editor.dragging.handles import Drag, Handle, snapped, step_for, triple
from engine.editor.editor import Editor, EditorTool
from engine.editor.viewport import Viewport, matrix_of
from engine.editor.widgets import GOLD, NAVY, WHITE
from engine.editor.writing.formatting import amount_of, flow, restated
from engine.editor.writing.locations import Steps
from engine.editor.writing.spans import Keys, Plain, at, changed
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats, unit
from engine.ui.canvas import Rgb

Edits = Mapping[Keys, Plain]
"""New values for some of an entity's fields."""

CHOSEN = rgb("#ff8a3d")
X, Y, Z = np.eye(3)
LEVEL, UP = np.array([X, Z]), np.array([Y])
_STEM = 36
"""Of an arrow, on the canvas."""
_DEGREES = 1
_MOST_DOTS = 400


class Pull(NamedTuple):
    """Says where a grip has been dragged to, in its shape's frame, and rounds what follows from that."""

    point: Floats
    by: Floats
    unit: float
    """What one unit of the canvas spans there."""
    snap: bool

    def length(self, old: str, amount: float, least: float = -math.inf) -> str:
        """Writes a length in the old one's unit, a whole number of steps from it."""
        was = amount_of(old)
        return restated(old, max(was + snapped(amount - was, step_for(self.unit, old), self.snap), least))

    def moved(self, old: list[str], by: Iterable[float]) -> list[str]:
        return [self.length(text, amount_of(text) + more) for text, more in zip(old, by, strict=True)]

    def angle(self, old: str, degrees: float) -> str:
        """Writes an angle, on the lap that is nearest to the old one."""
        was = amount_of(old)
        return restated(old, was + snapped((degrees - was + 180) % 360 - 180, _DEGREES, self.snap))


class Grip(NamedTuple):
    """A point of a shape that can be dragged along one axis, or in the plane of two."""

    name: str
    point: Floats
    axes: Floats
    edits: Callable[[Pull], Edits]
    hint: str
    tip: Literal["arrow", "dot", "square", "plus"] = "dot"
    color: Rgb = GOLD
    label: str = ""
    part: Keys | None = None
    """What grabbing it makes the shape's `chosen` part."""


class Shape:
    """Reads one shape of an entity from its values as they are written, or as a drag has them."""

    color = WHITE
    dots: ArrayLike = ()
    """Points to mark."""

    def __init__(self, editor: Editor, node: Node, path: Steps) -> None:
        self.editor, self.node, self.path = editor, node, path
        self.written: Plain = editor.live.sources.written(path).plain()
        self.shown = self.written
        self.chosen: Keys | None = None

    @property
    def frame(self) -> Floats:
        """The matrix from the shape's coordinates to the world's."""
        return matrix_of(self.node)

    def grips(self, viewport: Viewport) -> Iterable[Grip]:
        return ()

    def lines(self) -> Iterable[ArrayLike]:
        """Lists its outline, as runs of points."""
        return ()

    def show(self, edits: Edits) -> Edits:
        """Takes on a drag's edits, and gives them back with any others that they need."""
        self.shown = self.written
        for keys, value in edits.items():
            self.shown = changed(self.shown, keys, value)
        return edits

    def choose(self, part: Keys | None) -> None:
        self.chosen = part

    def delete(self, writer: SceneWriter) -> None:
        """Takes the chosen part out of its list."""
        assert self.chosen is not None
        writer.drop(self.path, self.chosen)

    def text(self, *keys: str | int, default: Plain = "0") -> Plain:
        return at(self.shown, keys) or default

    def triple(self, *keys: str | int) -> list[str]:
        return triple(self.text(*keys))

    def in_world(self, points: ArrayLike) -> Floats:
        frame = self.frame
        return np.asarray(np.reshape(points, (-1, 3)) @ frame[:3, :3].T + frame[:3, 3])


def arc(centre: Floats, radius: float, start: float = 0, end: float = 360, count: int = 49) -> Floats:
    """Lists points of a level circle. Angles start at -z and grow toward +x."""
    turns = np.radians(np.linspace(start, end, count))[:, None]
    return np.asarray(centre + radius * (np.sin(turns) * X - np.cos(turns) * Z))


def bearing(way: Floats) -> float:
    """Gives a direction's angle, as `arc` counts it."""
    return math.degrees(math.atan2(way[0], -way[2]))


class ShapeTool(EditorTool):
    """Gives the selection the grips of each shape that `shapes_of` finds in it."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.shapes: list[Shape] = []
        self._is_new_scene = False

    def shapes_of(self, node: Node, path: Steps) -> Iterable[Shape]:
        raise NotImplementedError

    def loaded(self) -> None:
        self._is_new_scene = True

    def select(self, node: Node, path: Steps) -> bool:
        """Keeps the chosen part through an edit, but not through a click."""
        kept = {(type(each), each.path): each.chosen for each in self.shapes if self._is_new_scene}
        self.back()
        self.shapes, self._is_new_scene = list(self.shapes_of(node, path)), False
        for shape in self.shapes:
            if (part := kept.get((type(shape), path))) and at(shape.written, part):
                shape.choose(part)
        return False

    def handles(self, viewport: Viewport) -> Iterator[Handle]:
        for shape, grip, points in self._in_view(viewport):
            grab = partial(_GripDrag, self, shape, grip)
            yield Handle(grip.name, points, grip.color, grip.tip, grab, grip.hint)

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        for shape in self.shapes:
            edges = [viewport.line(*ends) for run in shape.lines() for ends in pairwise(shape.in_world(run))]
            dots = list(filter(None, viewport.all_at(shape.in_world(shape.dots)[:_MOST_DOTS])))
            for grown, color, opacity in ((1.4, NAVY, 0.5), (0, shape.color, 1)):
                for edge in edges:
                    canvas.line(edge, 1.5 + grown, color, opacity)
                for dot in dots:
                    canvas.circle(dot, 2.5 + grown, color, opacity)
        for _, grip, points in self._in_view(viewport):
            if grip.label:
                canvas.text(grip.label, (points[-1][0], points[-1][1] - 18), 12, WHITE, outline=NAVY)

    def delete(self) -> bool:
        shape = next((each for each in self.shapes if each.chosen), None)
        if shape and self.editor.edit(f"Delete a point of {shape.node.name}", shape.delete):
            self.back()
        return shape is not None

    def back(self) -> bool:
        chosen = [each for each in self.shapes if each.chosen]
        for shape in chosen:
            shape.choose(None)
        return bool(chosen)

    def _in_view(self, viewport: Viewport) -> Iterator[tuple[Shape, Grip, list[Point]]]:
        for shape in self.shapes if self.editor.mode in ("select", "move") else ():
            if abs(np.linalg.det(frame := shape.frame)) < 1e-15:
                continue
            grips = list(shape.grips(viewport))
            spots = shape.in_world([grip.point for grip in grips])
            for grip, spot, place in zip(grips, spots, viewport.all_at(spots), strict=True):
                points = [place]
                if grip.tip == "arrow":
                    way = unit(frame[:3, :3] @ grip.axes[0]) * viewport.metres_per_unit(spot)
                    points.append(viewport.at(spot + way * _STEM))
                if all(points):
                    yield shape, grip, list(filter(None, points))


class EditsDrag(Drag):
    """Shows some edits in a shape while they are dragged, and writes them at the end."""

    def __init__(self, shape: Shape, title: str) -> None:
        self.shape, self.title = shape, title
        self._edits: Edits = {}

    def show(self, edits: Edits) -> None:
        self._edits = edits = self.shape.show(edits)
        named = {next(key for key in keys[::-1] if isinstance(key, str)): edits[keys] for keys in edits}
        self.readout = ",  ".join(f"{name} {text}" for name in named if len(text := flow(named[name])) < 50)

    def write(self, writer: SceneWriter) -> None:
        for keys, value in self._edits.items():
            writer.set(self.shape.path, keys, value)

    def cancel(self) -> None:
        self.shape.show({})


class _GripDrag(EditsDrag):
    def __init__(self, tool: ShapeTool, shape: Shape, grip: Grip, viewport: Viewport, pointer: Point) -> None:
        super().__init__(shape, f"Reshape {shape.node.name}")
        frame, self._grip, self._spot = shape.frame[:3, :3], grip, shape.in_world(grip.point)[0]
        self._axes, self._into_shape = grip.axes @ frame.T, np.linalg.inv(frame)
        self._unit = viewport.metres_per_unit(self._spot) / float(np.linalg.norm(self._axes, axis=1).max())
        self._held = self._under(viewport, pointer)
        if grip.part is not None:
            tool.back()
            shape.choose(grip.part)
        if grip.tip == "plus":  # A click is enough.
            self._pull(np.zeros(3), False)

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        if self._held is not None and (point := self._under(viewport, pointer)) is not None:
            self._pull(self._into_shape @ (point - self._held), snap)

    def _pull(self, by: Floats, snap: bool) -> None:
        self.show(self._grip.edits(Pull(by + self._grip.point, by, self._unit, snap)))

    def _under(self, viewport: Viewport, pointer: Point) -> Floats | None:
        if len(self._axes) == 1:
            return viewport.on_axis(pointer, self._spot, unit(self._axes[0]))
        return viewport.on_plane(pointer, self._spot, np.cross(self._axes[0], self._axes[1]))
