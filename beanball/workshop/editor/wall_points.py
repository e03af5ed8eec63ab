"""The handles on a wall: one for each point, one for its height, and one between two points for a new one."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from components.palette import GOLD, MIST, NAVY, ORANGE
from components.wall import Wall
from engine import Canvas, EditorTool, Node, Point, Rect, rgb
from engine.editor.dragging.gizmo import MoveDrag
from engine.editor.dragging.handles import Drag, Handle, snapped, step_for
from engine.editor.dragging.transform_drag import Movable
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
        was, editor = self.wall, self.editor
        self.wall = (
            WallPoints(editor.live.sources, node, path, lambda: editor.is_adding) if Wall in node else None
        )
        if self._is_new_scene and was and self.wall and was.path == path:
            self.wall.chosen = [index for index in was.chosen if index < len(self.wall.rows)]
        self._is_new_scene = False
        return self.wall is not None

    def select_in(self, rect: Rect, viewport: Viewport) -> bool:
        places = enumerate(viewport.all_at(self.wall.feet)) if self.wall else ()
        found = [index for index, place in places if place and rect.contains(place)]
        if self.wall and found:
            self.wall.chosen = [*dict.fromkeys(self.wall.chosen * self.editor.is_adding + found)]
        return bool(found)

    def movable(self) -> Movable | None:
        return _Several(self.wall) if self.wall and self.wall.chosen[1:] else None

    def handles(self, viewport: Viewport) -> Iterator[Handle]:
        if self.wall and (self.editor.mode in ("select", "move") or self.wall.chosen[1:]):
            yield from self.wall.handles(viewport)

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        if self.wall:
            self.wall.draw(canvas, viewport)

    def delete(self) -> bool:
        if not (wall := self.wall) or not wall.chosen:
            return False
        rows = [row for index, row in enumerate(wall.rows) if index not in wall.chosen]
        if (
            self.editor.edit(f"Delete {wall.title}", lambda writer: writer.set(wall.path, POINTS, rows))
            and self.wall
        ):
            self.wall.chosen = self.wall.chosen * (len(wall.chosen) == 1)
        return True

    def duplicate(self) -> bool:
        """Adds a point halfway from each chosen one to the next, and chooses those."""
        if not (wall := self.wall) or not wall.chosen:
            return False
        rows, gaps = [*wall.rows], sorted({min(index + 1, len(wall.rows) - 1) for index in wall.chosen})
        for index in reversed(gaps):
            rows.insert(index, wall.between(index))
        if (
            self.editor.edit(f"Duplicate {wall.title}", lambda writer: writer.set(wall.path, POINTS, rows))
            and self.wall
        ):
            self.wall.chosen = [index + before for before, index in enumerate(gaps)]
        return True

    def back(self) -> bool:
        if self.wall and self.wall.chosen[1:]:
            self.wall.chosen = []
            return True
        return False


class WallPoints:
    """Works on the points as they are written, in a list or a CSV file, by angle or by x and y."""

    def __init__(self, sources: Sources, node: Node, path: Steps, is_adding: Callable[[], bool]) -> None:
        self.path, self.matrix, self._is_adding = path, matrix_of(node), is_adding
        written, table = sources.written(path).plain(), table_of(sources, path, POINTS)
        rows = table.rows.plain() if table else at(written, POINTS)
        self.rows: list[dict[str, Plain]] = rows
        self.shown = self.rows
        """As a drag has them."""
        self.chosen: list[int] = []
        """The last one leads."""
        self.wall_height = at(written, ("Wall", "height")) or str(Wall.height)
        self.stretches: list[dict[str, Plain]] = at(written, _STRETCHES) or []
        self.stretches_shown = self.stretches
        self.feet, self._posts = self._in_world(self.rows), node[Wall].line.posts

    @property
    def title(self) -> str:
        return f"{len(self.chosen)} points of the wall" if self.chosen[1:] else "a point of the wall"

    def handles(self, viewport: Viewport) -> Iterator[Handle]:
        places, last, before = viewport.all_at(self._feet_shown), (math.inf, math.inf), None
        for index, place in enumerate(places):
            if place and before and math.dist(place, before) > _ROOM_FOR_MORE and self.shown is self.rows:
                middle = viewport.at(self._in_world([self.between(index)])[0]) or place
                yield Handle(
                    f"before {index}", (middle,), MIST, "plus", partial(self._grab_new, index), "Add a point"
                )
            before = place
            if place is None or (math.dist(place, last) < _APART and index not in self.chosen):
                continue
            last, color = place, ORANGE if index in self.chosen else GOLD
            yield Handle(
                f"point {index}", (place,), color, "dot", partial(self._grab, index), self.describe(index)
            )
        twins = self.twins(self.chosen[0], self.shown) if len(self.chosen) == 1 else []
        for order, index in enumerate(twins):
            if self.is_wall(self.shown[index]) and (top := viewport.at(self.top(index, self.shown))):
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
        if self.shown is self.rows or not self.chosen:
            return
        twins = [each for index in self.chosen for each in self.twins(index, self.shown)]
        near = self.shown[max(min(twins) - 1, 0) : max(twins) + 2]
        steps = max(36 // len(near), 1)
        rows = [_mix(a, b, share / steps) for a, b in pairwise(near) for share in range(steps + 1)]
        for points in (self._in_world(rows), [self.top(index, rows) for index in range(len(rows))]):
            for width, color in ((4, NAVY), (2, GOLD)):
                canvas.line([point for point in viewport.all_at(points) if point], width, color)

    def describe(self, index: int) -> str:
        return ",  ".join(f"{name} {text}" for name, text in self.shown[index].items() if name in _PLACES)

    def is_wall(self, row: dict[str, Plain]) -> bool:
        """Tells whether a point has a height, as those in foul ground do not."""
        return self._posts[0].angle - 1 <= _angle(row) <= self._posts[-1].angle + 1

    def height_of(self, row: dict[str, Plain]) -> str:
        """Gives a point's or a stretch's height. The wall's own takes the unit of the point's lengths."""
        if row.get("height") or unit_of(self.wall_height):
            return row.get("height") or self.wall_height
        return restated("0" + unit_of(row.get("distance") or row["y"]), amount_of(self.wall_height), 0)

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

    @property
    def _feet_shown(self) -> Floats:
        return self.feet if self.shown is self.rows else self._in_world(self.shown)

    def _in_world(self, rows: list[dict[str, Plain]]) -> Floats:
        return np.asarray(np.array([(x, 0, z, 1) for x, z in map(_spot, rows)]) @ self.matrix[:3].T)

    def between(self, index: int) -> dict[str, Plain]:
        return _mix(self.rows[index - 1], self.rows[index], 0.5)

    def _grab(self, index: int, viewport: Viewport, pointer: Point) -> Drag:
        others = [each for each in self.chosen if each != index]
        if not others or not (self._is_adding() or index in self.chosen):
            return _Shift(self, self.rows, index, viewport, pointer)
        clicked = [index] if not self._is_adding() else others if index in self.chosen else [*others, index]
        self.chosen = [*others, index]
        return MoveDrag(_Several(self, clicked), self.feet[index], np.eye(3)[::2], viewport, pointer)

    def _grab_new(self, index: int, viewport: Viewport, pointer: Point) -> Drag:
        return _Shift(
            self, [*self.rows[:index], self.between(index), *self.rows[index:]], index, viewport, pointer
        )


def _is_polar(row: dict[str, Plain]) -> bool:
    return bool(row.get("angle") and row.get("distance"))


def _spot(row: dict[str, Plain]) -> tuple[float, float]:
    if _is_polar(row):
        return on_field(amount_of(row["angle"]), amount_of(row["distance"]))
    return amount_of(row["x"]), -amount_of(row["y"])


def _coordinates(row: dict[str, Plain], x: float, z: float) -> dict[str, float]:
    """A spot, in the form that a point is written in."""
    return {"angle": field_angle(x, z), "distance": math.hypot(x, z)} if _is_polar(row) else {"x": x, "y": -z}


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


class _Several(Movable):
    """The chosen points, by their tops. `clicked` is what stays chosen if they are let go unmoved."""

    def __init__(self, wall: WallPoints, clicked: list[int] | None = None) -> None:
        self._wall, self._clicked, self.name = wall, clicked, wall.title
        self._chosen, self._new = wall.chosen, (wall.rows, wall.stretches)
        self.length = wall.rows[wall.chosen[-1]].get("distance") or wall.rows[wall.chosen[-1]]["y"]

    def origins(self) -> Floats:
        return np.array([self._wall.top(index, self._wall.shown) for index in self._chosen])

    def move(self, offsets: Floats, digits: int) -> None:
        wall, self._clicked = self._wall, None
        rows, stretches = [*wall.rows], [*wall.stretches]
        for index, (across, rise, back) in zip(
            self._chosen, offsets @ np.linalg.inv(wall.matrix)[:3, :3].T, strict=True
        ):
            old, (x, z) = wall.rows[index], np.add(_spot(wall.rows[index]), (across, back)).tolist()
            moved = {name: restated(old[name], amount, 2) for name, amount in _coordinates(old, x, z).items()}
            for twin in wall.twins(index, wall.rows):
                rows[twin] = rows[twin] | moved
            if abs(rise) > 1e-3 and wall.is_wall(old):
                stretch = wall.stretch_over(old)
                height = wall.height_of(old if stretch is None else wall.stretches[stretch])
                owners, number = (rows, index) if stretch is None else (stretches, stretch)
                owners[number] = owners[number] | {
                    "height": restated(height, max(amount_of(height) + rise, 0), 2)
                }
        self._new = wall.shown, wall.stretches_shown = rows, stretches
        self.readout = wall.describe(self._chosen[-1])

    def write(self, writer: SceneWriter) -> None:
        writer.set(self._wall.path, POINTS, self._new[0])
        if self._wall.stretches:
            writer.set(self._wall.path, _STRETCHES, self._new[1])

    def cancel(self) -> None:
        wall = self._wall
        wall.shown, wall.stretches_shown, wall.chosen = (
            wall.rows,
            wall.stretches,
            self._clicked or self._chosen,
        )


class _WallDrag(Drag):
    def __init__(self, wall: WallPoints, rows: list[dict[str, Plain]], index: int, title: str) -> None:
        self._wall, self._rows, self._index, self.title = wall, rows, index, title
        self._show({})

    def _show(self, changes: dict[int, dict[str, Plain]]) -> None:
        self._wall.chosen = [self._index]
        self._wall.shown = [row | changes[n] if n in changes else row for n, row in enumerate(self._rows)]
        self._new, self.readout = self._wall.shown, self._wall.describe(self._index)

    def write(self, writer: SceneWriter) -> None:
        writer.set(self._wall.path, POINTS, self._new)

    def cancel(self) -> None:
        self._wall.shown = self._wall.rows
        self._wall.chosen = [min(self._index, len(self._wall.rows) - 1)]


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
        for name, amount in _coordinates(row, x, z).items():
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
        self._old = wall.height_of(row)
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
