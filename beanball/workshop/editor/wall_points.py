"""The handles on a wall: one for each point, one for its height, and one between two points for a new one."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from components.palette import GOLD, MIST, NAVY, ORANGE
from components.wall import Wall
from engine import Canvas, EditorTool, Node, Point, rgb
from engine.editor.handles import Drag, Handle, snapped, step_for
from engine.editor.viewport import Viewport, matrix_of
from engine.editor.writing.formatting import amount_of, is_true, restated, unit_of
from engine.editor.writing.locations import Sources, Steps
from engine.editor.writing.spans import Plain, at, changed
from engine.editor.writing.tables import table_of
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats
from rules.maths import FOUL_LINE, clamp, field_angle, lerp, on_field

POINTS, _STRETCHES = ("Wall", "points"), ("Wall", "stretches")
_UP = np.array([0.0, 1, 0])
_APART, _ROOM_FOR_MORE, _STEM = 13, 56, 30
"""On the canvas. Zooming in brings out the handles of points that lie closer."""
_DEGREES = 0.5
_PLACES = ("angle", "distance", "x", "y", "height")
_GREEN = rgb("#4dff7c")


class WallTool(EditorTool):
    """Gives a selected wall handles on its points."""

    wall: "WallPoints | None" = None
    _is_new_scene = False

    def loaded(self) -> None:
        self._is_new_scene = True

    def select(self, node: Node, path: Steps) -> bool:
        was, self.wall = self.wall, WallPoints(self.editor.live.sources, node, path) if Wall in node else None
        if (
            self._is_new_scene
            and was
            and self.wall
            and was.path == path
            and (was.chosen or 0) < len(self.wall.rows)
        ):
            self.wall.chosen = was.chosen
        self._is_new_scene = False
        return self.wall is not None

    def handles(self, viewport: Viewport) -> Iterator[Handle]:
        if self.wall and self.editor.mode in ("select", "move"):
            yield from self.wall.handles(viewport)

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        if self.wall:
            self.wall.draw(canvas, viewport)

    def delete(self) -> bool:
        if self.wall is None or self.wall.chosen is None:
            return False
        self.editor.edit("Delete a point of the wall", self.wall.delete)
        return True


class WallPoints:
    """Works on the points as they are written, in a list or a CSV file, by angle or by x and y."""

    def __init__(self, sources: Sources, node: Node, path: Steps) -> None:
        self.path, self.matrix = path, matrix_of(node)
        written, table = sources.written(path).plain(), table_of(sources, path, POINTS)
        rows = table.rows.plain() if table else at(written, POINTS)
        self.rows: list[dict[str, Plain]] = rows
        self.shown = self.rows
        """As a drag has them."""
        self.chosen: int | None = None
        self.wall_height = at(written, ("Wall", "height")) or str(Wall.height)
        self.stretches: list[dict[str, Plain]] = at(written, _STRETCHES) or []
        self.stretches_shown = self.stretches
        self._feet, self._posts = self._in_world(self.rows), node[Wall].line.posts

    def handles(self, viewport: Viewport) -> Iterator[Handle]:
        places, last, before = viewport.all_at(self._feet_shown), (math.inf, math.inf), None
        for index, place in enumerate(places):
            if place and before and math.dist(place, before) > _ROOM_FOR_MORE and self.shown is self.rows:
                middle = viewport.at(self._in_world([self._between(index)])[0]) or place
                yield Handle(
                    f"before {index}", (middle,), MIST, "plus", partial(self._grab_new, index), "Add a point"
                )
            before = place
            if place is None or (math.dist(place, last) < _APART and index != self.chosen):
                continue
            last, color = place, ORANGE if index == self.chosen else GOLD
            yield Handle(
                f"point {index}", (place,), color, "dot", partial(self._grab, index), self.describe(index)
            )
        twins = self.twins(self.chosen, self.shown) if self.chosen is not None else []
        for order, index in enumerate(twins):
            is_wall = self._posts[0].angle - 1 <= _angle(self.shown[index]) <= self._posts[-1].angle + 1
            if is_wall and (top := viewport.at(self.top(index, self.shown))):
                end = top[0] + (order - (len(twins) - 1) / 2) * 30, top[1] - _STEM
                yield Handle(
                    f"top {index}",
                    (top, end),
                    _GREEN,
                    "arrow",
                    partial(_Raise, self, index),
                    "Change its height",
                )

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        """Draws the foot and the top of the sections that a drag is changing."""
        if self.shown is self.rows or self.chosen is None:
            return
        twins = self.twins(self.chosen, self.shown)
        near = self.shown[max(twins[0] - 1, 0) : twins[-1] + 2]
        rows = [_mix(a, b, share / 12) for a, b in pairwise(near) for share in range(13)]
        for points in (self._in_world(rows), [self.top(index, rows) for index in range(len(rows))]):
            for width, color in ((4, NAVY), (2, GOLD)):
                canvas.line([point for point in viewport.all_at(points) if point], width, color)

    def describe(self, index: int) -> str:
        return ",  ".join(f"{name} {text}" for name, text in self.shown[index].items() if name in _PLACES)

    def twins(self, index: int, rows: list[dict[str, Plain]]) -> list[int]:
        """Lists the points on one spot, which make a step or close a ring, and so move as one."""
        near = sorted({max(index - 1, 0), index, min(index + 1, len(rows) - 1), 0, len(rows) - 1})
        return [each for each in near if math.dist(_spot(rows[each]), _spot(rows[index])) < 1e-6]

    def top(self, index: int, rows: list[dict[str, Plain]]) -> Floats:
        (x, z), stretch = _spot(rows[index]), self.stretch_over(rows[index])
        owner = rows[index] if stretch is None else self.stretches_shown[stretch]
        return np.asarray(self.matrix[:3] @ (x, amount_of(owner.get("height") or self.wall_height), z, 1))

    def stretch_over(self, row: dict[str, Plain]) -> int | None:
        """Finds the stretch whose height wins over a point's own."""
        angle = clamp(_angle(row), self._posts[0].angle, self._posts[-1].angle)
        for index, stretch in reversed(list(enumerate(self.stretches))):
            low, high = sorted(amount_of(stretch[end]) for end in ("from", "to"))
            if stretch.get("height") and low <= angle <= high:
                return index
        return None

    def delete(self, writer: SceneWriter) -> None:
        writer.set(self.path, POINTS, [row for index, row in enumerate(self.rows) if index != self.chosen])

    @property
    def _feet_shown(self) -> Floats:
        return self._feet if self.shown is self.rows else self._in_world(self.shown)

    def _in_world(self, rows: list[dict[str, Plain]]) -> Floats:
        return np.asarray(np.array([(x, 0, z, 1) for x, z in map(_spot, rows)]) @ self.matrix[:3].T)

    def _between(self, index: int) -> dict[str, Plain]:
        return _mix(self.rows[index - 1], self.rows[index], 0.5)

    def _grab(self, index: int, viewport: Viewport, pointer: Point) -> Drag:
        return _Shift(self, self.rows, index, viewport, pointer)

    def _grab_new(self, index: int, viewport: Viewport, pointer: Point) -> Drag:
        return _Shift(
            self, [*self.rows[:index], self._between(index), *self.rows[index:]], index, viewport, pointer
        )


def _is_polar(row: dict[str, Plain]) -> bool:
    return bool(row.get("angle") and row.get("distance"))


def _spot(row: dict[str, Plain]) -> tuple[float, float]:
    if _is_polar(row):
        return on_field(amount_of(row["angle"]), amount_of(row["distance"]))
    return amount_of(row["x"]), -amount_of(row["y"])


def _angle(row: dict[str, Plain]) -> float:
    return amount_of(row["angle"]) if _is_polar(row) else field_angle(*_spot(row))


def _mix(start: dict[str, Plain], end: dict[str, Plain], share: float) -> dict[str, Plain]:
    """A point on the section between two, which is like the first in all else."""
    (x, z), (far_x, far_z) = _spot(start), _spot(end)
    x, z = lerp(x, far_x, share), lerp(z, far_z, share)
    place = {"angle": field_angle(x, z), "distance": math.hypot(x, z), "x": x, "y": -z}
    swept = _is_polar(start) and _is_polar(end) and not is_true(start.get("straight", ""))
    for name in ("angle", "distance", "height") if swept else ("height",):
        if start.get(name) and end.get(name):
            place[name] = lerp(amount_of(start[name]), amount_of(end[name]), share)
    return start | {
        name: restated(start[name], amount, 1) for name, amount in place.items() if start.get(name)
    }


class _WallDrag(Drag):
    def __init__(self, wall: WallPoints, rows: list[dict[str, Plain]], index: int, title: str) -> None:
        self._wall, self._rows, self._index, self.title = wall, rows, index, title
        self._show({})

    def _show(self, changes: dict[int, dict[str, Plain]]) -> None:
        self._wall.chosen = self._index
        self._wall.shown = [row | changes[n] if n in changes else row for n, row in enumerate(self._rows)]
        self._new, self.readout = self._wall.shown, self._wall.describe(self._index)

    def write(self, writer: SceneWriter) -> None:
        writer.set(self._wall.path, POINTS, self._new)

    def cancel(self) -> None:
        self._wall.shown = self._wall.rows
        self._wall.chosen = min(self._index, len(self._wall.rows) - 1)


class _Shift(_WallDrag):
    """Over the ground. By angle, a point stays between its neighbours, and the ends reach the lines."""

    def __init__(
        self, wall: WallPoints, rows: list[dict[str, Plain]], index: int, viewport: Viewport, pointer: Point
    ) -> None:
        super().__init__(
            wall, rows, index, "Move a point of the wall" if rows is wall.rows else "Add a point to the wall"
        )
        self._twins, self._into_file = wall.twins(index, rows), np.linalg.inv(wall.matrix)
        x, z = _spot(rows[index])
        self._foot = wall.matrix[:3] @ (x, 0, z, 1)
        self._held = viewport.on_plane(pointer, self._foot, _UP)
        self._step = step_for(
            viewport.metres_per_unit(self._foot), rows[index].get("distance") or rows[index]["y"]
        )

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        if self._held is None or (point := viewport.on_plane(pointer, self._foot, _UP)) is None:
            return
        x, _, z, _ = (self._into_file @ (*(self._foot + point - self._held), 1)).tolist()
        row, moved = self._rows[self._index], {}
        polar = {"angle": field_angle(x, z), "distance": math.hypot(x, z)}
        for name, amount in (polar if _is_polar(row) else {"x": x, "y": -z}).items():
            old = amount_of(row[name])
            amount = old + snapped(amount - old, _DEGREES if name == "angle" else self._step, snap)
            moved[name] = restated(row[name], clamp(amount, *self._span()) if name == "angle" else amount)
        self._show(dict.fromkeys(self._twins, moved))

    def _span(self) -> tuple[float, float]:
        if not all(map(_is_polar, self._rows)):
            return -180, 180
        own, first, last = amount_of(self._rows[self._index]["angle"]), self._twins[0], self._twins[-1]
        low = amount_of(self._rows[first - 1]["angle"]) + _DEGREES if first else -135
        high = amount_of(self._rows[last + 1]["angle"]) - _DEGREES if self._rows[last + 1 :] else 135
        if not self._rows[last + 1 :]:
            low = max(low, FOUL_LINE)
        if not first:
            high = min(high, -FOUL_LINE)
        return min(low, own), max(high, own)


class _Raise(_WallDrag):
    def __init__(self, wall: WallPoints, index: int, viewport: Viewport, pointer: Point) -> None:
        super().__init__(wall, wall.rows, index, "Change the wall's height")
        self._stretch, self._stretches = wall.stretch_over(wall.rows[index]), wall.stretches
        row = wall.rows[index] if self._stretch is None else wall.stretches[self._stretch]
        self._top = wall.top(index, wall.rows)
        self._held = viewport.on_axis(pointer, self._top, _UP)
        self._old = row.get("height") or wall.wall_height
        if not row.get("height") and not unit_of(self._old):
            # It takes the unit of the point's other lengths.
            self._old = restated("0" + unit_of(row.get("distance") or row["y"]), amount_of(self._old), 0)
        self._step = step_for(viewport.metres_per_unit(self._top) / 2, self._old)

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        if self._held is not None and (point := viewport.on_axis(pointer, self._top, _UP)) is not None:
            rise = snapped((point - self._held)[1] / self._wall.matrix[1, 1], self._step, snap)
            height = restated(self._old, max(amount_of(self._old) + rise, 0))
            if self._stretch is None:
                self._show({self._index: {"height": height}} if rise else {})
            else:
                self._stretches = changed(self._wall.stretches, (self._stretch, "height"), height)
                self._wall.stretches_shown = self._stretches
                self.readout = f"stretch {self._stretch + 1},  height {height}"

    def write(self, writer: SceneWriter) -> None:
        if self._stretch is None:
            super().write(writer)
        else:
            writer.set(self._wall.path, _STRETCHES, self._stretches)

    def cancel(self) -> None:
        super().cancel()
        self._wall.stretches_shown = self._wall.stretches
