"""The brush, which scatters copies of the selection over the ground as a `repeat` of points."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

import numpy as np

from engine import Canvas, Node, Point, UserError
from engine.editor.dragging.handles import Drag, Handle
from engine.editor.editor import Editor, EditorTool
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.picking import Picker
from engine.editor.shaping.starters import box_of, breadth_of, figures
from engine.editor.viewport import Viewport, matrix_of
from engine.editor.widgets import GOLD, NAVY
from engine.editor.writing.formatting import amount_of, figure
from engine.editor.writing.locations import Steps, is_repeat
from engine.editor.writing.spans import Plain, at
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats

_RADIUS, _PACE = 36, 12
"""On the canvas: of the brush, and between two of its dabs."""
_TRIES = 3
_MOST_A_STROKE = 500
_POINTS = "repeat", "points"


class _Anywhere(Handle):
    """Takes a press anywhere in the picture."""

    def distance(self, pointer: Point) -> float:
        return 0

    def draw(self, canvas: Canvas, lit: bool) -> None:
        if lit:
            canvas.ring(self.points[0], _RADIUS, 3.5, NAVY, 0.5)
            canvas.ring(self.points[0], _RADIUS, 2, GOLD)


class BrushTool(EditorTool):
    """Paints while the mode is `brush`. The first stroke makes the repeat, and later ones add to it."""

    stroke: "_Stroke | None" = None

    def commands(self) -> list[EditorCommand]:
        editor, hint = self.editor, "Paints copies of the selection where you drag."
        command = EditorCommand("Brush", "p", self._take_up, hint, "inspector", lambda: bool(editor.selected))
        return [command._replace(lit=lambda: editor.mode == "brush")]

    def select(self, node: Node, path: Steps) -> bool:
        if not path:
            self.back()
        return False

    def back(self) -> bool:
        if was_painting := self.editor.mode == "brush":
            self.editor.mode = "move"
        return was_painting

    def handles(self, viewport: Viewport) -> Iterator[Handle]:
        if self.editor.mode == "brush":
            x, y = self.editor.game.input.pointer or (0.5, 0.5)
            pointer = x * viewport.size[0], y * viewport.size[1]
            hint = "Drag to paint. Zoom out for a wider brush. Esc puts it down."
            yield _Anywhere("brush", [pointer], GOLD, "", partial(_Stroke, self), hint)

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        dots = viewport.all_at(self.stroke.spots) if self.stroke and self.stroke.spots else []
        for dot in filter(None, dots):
            canvas.circle(dot, 6, NAVY)
            canvas.circle(dot, 4.5, GOLD)

    def _take_up(self) -> None:
        if not self.back():
            self.editor.mode = "brush"


class _Stroke(Drag):
    """Keeps to the surface that it starts on, so that trees stay off the roof and out of the pond."""

    def __init__(self, tool: BrushTool, viewport: Viewport, pointer: Point) -> None:
        editor, root = tool.editor, tool.editor.live.preview.root
        self._tool, self._editor, self._path = tool, editor, _painted(editor)
        self._old: list[Plain] | None = at(editor.live.sources.written(self._path).plain(), _POINTS)
        node = root.find("/".join(self._path))
        self._frame = matrix_of(node if self._old is not None else root)
        self._gap = breadth_of(editor, self._path) * 0.8
        self._taken = [np.array(each.global_position) for each in node.children.values()] if self._old else []
        self._random, self._last = Random(f"{pointer} {len(self._taken)}"), pointer
        self._pick = Picker(root, viewport.view, without=node).at
        self._ground = found[0] if (found := self._pick(_share(viewport, pointer))) else None
        self.spots: list[Floats] = []
        self.title, tool.stroke = f"Paint {self._path[-1]}", self
        self._dab(viewport, pointer, 0)

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        dabs = int(math.dist(self._last, pointer) // _PACE)
        for point in np.linspace(self._last, pointer, dabs + 1)[1:].tolist():
            self._last = point[0], point[1]
            self._dab(viewport, self._last, _TRIES)

    def write(self, writer: SceneWriter) -> Steps | None:
        if not self.spots:
            raise UserError(
                "there is no free ground there; start the stroke on the ground, clear of the copies"
            )
        into_file, sources = np.linalg.pinv(self._frame), self._editor.live.sources
        points = [figures((into_file @ (*spot, 1))[:3], 1 + (self._gap < 2)) for spot in self.spots]
        if self._old is not None:
            writer.set(self._path, _POINTS, [*self._old, *points])
            return None
        first = next(iter(sources.entity(self._path).children), None)
        path = (*self._path, first) if first and is_repeat(sources.entity(self._path)) else self._path
        body = {
            key: part
            for key, part in sources.body(path).items()
            if key not in ("place", "repeat", "Transform")
        }
        own = {
            key: part
            for key, part in (at(sources.written(path).plain(), ("Transform",)) or {}).items()
            if key != "position"
        }
        # A prop's origin is its foot, but a shape's is its middle.
        if "instance" not in body and amount_of(lift := figure(-box_of(self._editor, path)[0, 1], 2)):
            own["position"] = ["0", lift, "0"]
        repeat = {"layout": "points", "jitter": {"yaw": "180", "scale": ["0.8", "1.2"]}, "points": points}
        name = self._path[-1].rstrip("0123456789s") + "s"
        return writer.add((), name, body | ({"Transform": own} if own else {}) | {"repeat": repeat})

    def cancel(self) -> None:
        self._tool.stroke = None

    def _dab(self, viewport: Viewport, pointer: Point, tries: int) -> None:
        """Tries some spots under the brush or, with no tries, its very middle."""
        if (middle := self._ground_at(viewport, pointer)) is None:
            return
        reach = _RADIUS * viewport.metres_per_unit(middle)
        for _ in range(tries or 1):
            turn = self._random.uniform(0, math.tau)
            out = reach * math.sqrt(self._random.random()) * bool(tries)
            place = viewport.at(middle + out * np.array([math.cos(turn), 0, math.sin(turn)]))
            spot = self._ground_at(viewport, place) if place and len(self.spots) < _MOST_A_STROKE else None
            if spot is not None and all(
                math.dist(spot[::2], each[::2]) >= self._gap for each in (*self._taken, *self.spots)
            ):
                self.spots.append(spot)
        self.readout = f"{len(self.spots)} copies"

    def _ground_at(self, viewport: Viewport, pointer: Point) -> Floats | None:
        found = self._pick(_share(viewport, pointer))
        return np.array(found[1]) if found and found[0] is self._ground else None


def _painted(editor: Editor) -> Steps:
    """Gives the selection, or the painted repeat that it is a copy in."""
    path, sources = editor.selected, editor.live.sources
    above = (path[:depth] for depth in range(1, len(path)))
    return next((each for each in above if at(sources.written(each).plain(), _POINTS) is not None), path)


def _share(viewport: Viewport, pointer: Point) -> Point:
    return pointer[0] / viewport.size[0], pointer[1] / viewport.size[1]
