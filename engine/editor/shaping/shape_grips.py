"""The grips on the engine's own shapes: outlines and paths, colliders and areas, and a light's range."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from engine import Area, Collider, Light, Mesh, Node, Surface, Travel, rgb
from engine.editor.dragging.gizmo import AXES
from engine.editor.dragging.handles import amounts, triple
from engine.editor.editor import Editor
from engine.editor.picking import BOX_EDGES, CORNERS, volume_box
from engine.editor.shaping.grips import CHOSEN, LEVEL, UP, Edits, Grip, Pull, Shape, arc
from engine.editor.viewport import Viewport, matrix_of
from engine.editor.widgets import GOLD, MIST
from engine.editor.writing.formatting import amount_of, figure, restated
from engine.editor.writing.locations import Steps
from engine.editor.writing.spans import Keys, Plain, at
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats, unit
from engine.physics.components import Volume, is_exact

_APART, _ROOM_FOR_MORE = 13, 44
"""On the canvas. Zooming in brings out the grips of points that lie closer."""
_SQUARE = [["-0.5", "-0.5"], ["0.5", "-0.5"], ["0.5", "0.5"], ["-0.5", "0.5"]]
"""The outline of a plane that has no `points`."""
_THINNEST = 0.01


class Points(Shape):
    """Gives each point of a list a grip, and each gap between two a `+`."""

    keys: Keys
    columns: tuple[int, ...] = (0, 1, 2)
    """The axis that each of a point's numbers is on."""
    is_closed = False
    can_grow = True

    @property
    def rows(self) -> list[list[str]]:
        return list(self.text(*self.keys, default=_SQUARE))

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        rows, points = self.rows, self._points()
        places, last = viewport.all_at(self.in_world(points)), (math.inf, math.inf)
        axes = LEVEL if self.columns[2:] else np.eye(3)[list(self.columns)]
        for index, (place, point) in enumerate(zip(places, points, strict=True)):
            part, before = (*self.keys, index), places[index - 1] if index or self.is_closed else None
            if self.can_grow and place and before and math.dist(place, before) > _ROOM_FOR_MORE:
                yield self._plus(index or len(rows), (point + points[index - 1]) / 2, axes)
            if place and (math.dist(place, last) > _APART or part == self.chosen):
                last, move = place, partial(self._move, rows, index)
                color, hint = CHOSEN if part == self.chosen else GOLD, "Drag this point, or click it."
                yield Grip(f"point {index}", point, axes, move, hint, color=color, part=part)
                if part == self.chosen and self.columns[2:]:
                    yield Grip("lift", point, UP, move, "Raises this point.", "arrow", AXES["y"])
        if self.can_grow and not self.is_closed:
            way = unit(self.in_world(points[-1])[0] - self.in_world(points[-2])[0])
            reach = 2 * _APART * viewport.metres_per_unit(self.in_world(points[-1])[0])
            yield self._plus(len(rows), points[-1] + np.linalg.solve(self.frame[:3, :3], way * reach), axes)

    def lines(self) -> Iterator[ArrayLike]:
        points = self._points()
        yield [*points, *points[: self.is_closed]]

    def delete(self, writer: SceneWriter) -> None:
        kept = [row for index, row in enumerate(self.rows) if (*self.keys, index) != self.chosen]
        writer.set(self.path, self.keys, kept)

    def _points(self) -> Floats:
        points = np.zeros((len(rows := self.rows), 3))
        points[:, self.columns] = np.reshape([amounts(row) for row in rows], (-1, len(self.columns)))
        return points

    def _plus(self, index: int, point: Floats, axes: Floats) -> Grip:
        rows = self.rows
        new = [
            restated(text, point[axis], 2) for text, axis in zip(rows[index - 1], self.columns, strict=True)
        ]
        add = partial(self._move, [*rows[:index], new, *rows[index:]], index)
        return Grip(
            f"before {index}", point, axes, add, "Adds a point.", "plus", MIST, "", (*self.keys, index)
        )

    def _move(self, rows: list[list[str]], index: int, pull: Pull) -> Edits:
        new = pull.moved(rows[index], pull.by[list(self.columns)])
        if len(rows) == len(at(self.written, self.keys) or ()):
            return {(*self.keys, index): new}
        return {self.keys: [*rows[:index], new, *rows[index + 1 :]]}


class OutlinePoints(Points):
    """A plane's or an extrusion's outline, or a lathe's profile. The mesh's `size` scales it."""

    keys = "Mesh", "points"

    def __init__(self, editor: Editor, node: Node, path: Steps) -> None:
        super().__init__(editor, node, path)
        self.columns = (0, 2) if node[Mesh].shape == "plane" else (0, 1)
        self.is_closed = node[Mesh].shape != "lathe"

    @property
    def frame(self) -> Floats:
        mesh = self.node[Mesh]
        sized = np.diag([*(side or 1.0 for side in mesh.size), 1])
        sized[2, 3] = mesh.size[2] / 2 * (mesh.shape == "extrusion")  # on its front
        return np.asarray(matrix_of(self.node) @ sized)


class TubePath(Points):
    keys = "Mesh", "path"


class TravelPath(Points):
    keys = "Travel", "path"

    @property
    def frame(self) -> Floats:
        return matrix_of(self.node.parent or self.node)


class VolumeBox(Shape):
    """Gives a collider or an area a grip on each face. The opposite face stays where it is."""

    def __init__(self, editor: Editor, node: Node, path: Steps, volume: Volume) -> None:
        super().__init__(editor, node, path)
        self._volume, self._name = volume, type(volume).__name__
        self.color = rgb("#19e3ff" if isinstance(volume, Area) else "#ff2bd6")
        self._centre, self._size = volume_box(node, volume)
        self._size = np.maximum(self._size, _THINNEST)
        self._shape = volume.shape or ("box" if volume.size else _shape_like(node))
        # Triangles are scaled about their node, which may not be their middle.
        self._lean = (self._centre - volume.offset) / self._size * (self._shape == "mesh")

    @property
    def _is_shown(self) -> bool:
        """One that is as large as its mesh would be taken for the mesh, unless solids are being shown."""
        return self._volume.size is not None or self.editor.switches["solids"]

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        centre, size = self._box()
        for (axis, name), side in product(enumerate(AXES), (1, -1)) if self._is_shown else ():
            way, resize = np.eye(3)[axis] * side, partial(self._resize, axis, side)
            point, hint = centre + way * size / 2, f"Resizes the {self._name}."
            middle, place = viewport.all_at(self.in_world([centre, point]))
            if middle and place and (math.dist(middle, place) > _APART or name + str(side) == "y1"):
                yield Grip(
                    f"{self._name} {side:+}{name}", point, way[None], resize, hint, "square", self.color
                )

    def lines(self) -> Iterator[ArrayLike]:
        centre, size = self._box()
        yield from (centre + (CORNERS - 0.5) * size)[BOX_EDGES] if self._is_shown else ()

    def _box(self) -> tuple[Floats, Floats]:
        if self.shown is self.written or not self.text(self._name, "size", default=None):
            return self._centre, self._size
        size = amounts(self.triple(self._name, "size"))
        return amounts(self.triple(self._name, "offset")) + self._lean * size, size

    def _resize(self, axis: int, side: int, pull: Pull) -> Edits:
        own: Plain = self.written[self._name] or {}
        old = own.get("size") or [figure(each) for each in self._size]
        size = [*triple(old)]
        is_ball = self._shape == "sphere" and not isinstance(old, list)
        new = pull.length(size[axis], self._size[axis] + pull.by[axis] * side * (1 + is_ball), _THINNEST)
        if new == size[axis]:
            return {}
        if is_ball:
            return {(self._name, "size"): new}
        size[axis], centre = new, self._centre.copy()
        centre[axis] += (amount_of(new) - self._size[axis]) * side / 2
        was = own.get("offset") or ["0"] * 3
        offset = list(map(restated, was, (centre - self._lean * amounts(size)).tolist()))
        keeps_shape = (
            {} if self._volume.shape or self._shape == "box" else {(self._name, "shape"): self._shape}
        )
        return (
            keeps_shape
            | {(self._name, "size"): size}
            | ({(self._name, "offset"): offset} if offset != was else {})
        )


def _shape_like(node: Node) -> str:
    """Names the shape that a volume takes from its mesh."""
    mesh = node[Mesh]
    is_plain = Surface not in node and is_exact(mesh) and mesh.taper == 1
    return {"plane": "box", "disc": "cylinder"}.get(mesh.shape, mesh.shape) if is_plain else "mesh"


class LightRange(Shape):
    """Draws a level circle as far out as a light reaches, with a grip on the camera's right."""

    @property
    def frame(self) -> Floats:
        frame = np.eye(4)
        frame[:3, 3] = self.node.global_position
        return frame

    @property
    def _range(self) -> str:
        return str(self.text("Light", "range", default=figure(Light.range)))

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        yaw, old = self.editor.camera.yaw + math.pi / 6, self._range  # clear of the arrow along x
        way = np.array([math.cos(yaw), 0, math.sin(yaw)])

        def reach(pull: Pull) -> Edits:
            return {("Light", "range"): pull.length(old, float(pull.point @ way), 0)}

        yield Grip(
            "range", way * amount_of(old), way[None], reach, "How far the light reaches.", label="range"
        )

    def lines(self) -> Iterator[ArrayLike]:
        yield arc(np.zeros(3), amount_of(self._range))


def own_shapes(editor: Editor, node: Node, path: Steps) -> Iterator[Shape]:
    """Finds the shapes in a node's components. Those that a game's code has added are not in its files."""
    written = editor.live.sources.written(path).fields
    if "Mesh" in written and (mesh := node.get(Mesh)) and mesh.file is None and Surface not in node:
        if mesh.shape in ("plane", "extrusion", "lathe"):
            yield OutlinePoints(editor, node, path)
        elif mesh.shape == "tube":
            yield TubePath(editor, node, path)
    if "Travel" in written and Travel in node:
        yield TravelPath(editor, node, path)
    if "Light" in written and Light in node:
        yield LightRange(editor, node, path)
    for volume in (node.get(Collider), node.get(Area)):
        if (
            volume
            and type(volume).__name__ in written
            and (Mesh in node or (volume.size and volume.shape != "mesh"))
        ):
            yield VolumeBox(editor, node, path, volume)
