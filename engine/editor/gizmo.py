"""The handles that move, turn and scale an entity."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import groupby

import numpy as np

from engine import Point, rgb
from engine.editor.handles import Handle, snapped, step_for
from engine.editor.transform_drag import TransformDrag, WrittenTransform, turning
from engine.editor.viewport import Viewport, matrix_of
from engine.editor.widgets import GOLD
from engine.geometry.geometry import Floats, unit
from engine.transform import decompose

AXES = {"x": rgb("#ff5d5d"), "y": rgb("#4dff7c"), "z": rgb("#5cb4ff")}
_LENGTH = 84
"""Of an arrow, on the canvas."""
_SHORTEST = 14
"""An arrow that is shorter than this points at the eye, and could not be dragged."""
_DEGREES, _SHARE = 15, 0.1
_ROUND = np.linspace(0, math.tau, 41)[:, None]
_PATCH = np.array([(0.3, 0.3), (0.55, 0.3), (0.55, 0.55), (0.3, 0.55)])


def gizmo(written: WrittenTransform, tool: str, local: bool, viewport: Viewport) -> Iterator[Handle]:
    matrix = matrix_of(written.node)
    origin, own = matrix[:3, 3], unit(matrix[:3, :3].T)
    if (centre := viewport.at(origin)) is None or abs(np.linalg.det(matrix)) < 1e-15:
        return
    axes, reach = own if local or tool == "scale" else np.eye(3), _LENGTH * viewport.metres_per_unit(origin)
    toward = unit(viewport.view.to_eye(origin))
    for index, (name, color) in enumerate(AXES.items()):
        axis, others = axes[index], np.delete(axes, index, 0)
        if tool == "turn":
            rim = np.cos(_ROUND) * others[0] + np.sin(_ROUND) * others[1]
            points = zip(rim @ toward > -0.3, viewport.all_at(origin + rim * reach), strict=True)
            for _, arc in groupby((point if near else None for near, point in points), bool):
                if len(seen := [point for point in arc if point]) > 1:
                    yield Handle(name, seen, color, "", partial(_Turn, written, axis), f"Turn about {name}")
            continue
        start, end, *patch = viewport.all_at(origin + np.array([axis * 0.2, axis, *_PATCH @ others]) * reach)
        if start and end and math.dist(centre, end) > _SHORTEST:
            if tool == "move":
                move = partial(_Move, written, axis[None])
                yield Handle(name, (start, end), color, "arrow", move, f"Move along {name}")
            else:
                scale = partial(_Scale, written, index, (centre, end))
                yield Handle(name, (start, end), color, "square", scale, f"Scale along {name}")
        if tool == "move" and abs(axis @ toward) > 0.15 and all(patch):
            plane, corners = "xyz".replace(name, ""), [point for point in patch if point]
            move = partial(_Move, written, others)
            yield Handle(plane, corners, color, "patch", move, f"Move in {' and '.join(plane)}")
    if tool == "scale":
        way = centre, (centre[0] + _LENGTH * 0.7, centre[1] - _LENGTH * 0.7)
        yield Handle(
            "all", (centre,), GOLD, "square", partial(_Scale, written, slice(None), way), "Scale evenly"
        )


class _Move(TransformDrag):
    """Along one axis, or in the plane of two."""

    def __init__(self, written: WrittenTransform, axes: Floats, viewport: Viewport, pointer: Point) -> None:
        super().__init__(written, "position", "Move")
        self._axes, self._origin = axes, matrix_of(written.node)[:3, 3]
        self._into_file = np.linalg.pinv(written.frame("position"))
        self._step = step_for(viewport.metres_per_unit(self._origin), written.texts("position")[0])
        self._held = self._under(viewport, pointer)

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        if self._held is not None and (point := self._under(viewport, pointer)) is not None:
            along = [snapped(each, self._step, snap) for each in self._axes @ (point - self._held)]
            self.show(self.old + self._into_file @ (along @ self._axes), 2 if self._step > 0.1 else 3)

    def _under(self, viewport: Viewport, pointer: Point) -> Floats | None:
        if len(self._axes) == 1:
            return viewport.on_axis(pointer, self._origin, self._axes[0])
        return viewport.on_plane(pointer, self._origin, np.cross(self._axes[0], self._axes[1]))


class _Turn(TransformDrag):
    def __init__(self, written: WrittenTransform, axis: Floats, viewport: Viewport, pointer: Point) -> None:
        super().__init__(written, "rotation", "Turn")
        self._axis, self._origin, self._held = axis, matrix_of(written.node)[:3, 3], pointer
        frame = written.frame("rotation")
        self._own_axis = unit(np.linalg.pinv(frame) @ axis) * np.sign(np.linalg.det(frame))

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        toward = unit(viewport.view.to_eye(self._origin))
        a, b = (viewport.on_plane(each, self._origin, self._axis) for each in (self._held, pointer))
        if abs(toward @ self._axis) < 0.1:  # A ring that is seen edge on is rolled along, like a wheel.
            a, b = (viewport.on_plane(each, self._origin, toward) for each in (self._held, pointer))
            if a is None or b is None:
                return
            turn = (
                float((b - a) @ np.cross(self._axis, toward))
                / _LENGTH
                / viewport.metres_per_unit(self._origin)
            )
        elif a is None or b is None:
            return
        else:
            a, b = a - self._origin, b - self._origin
            turn = math.atan2(np.cross(a, b) @ self._axis, a @ b)
        degrees = snapped(math.degrees(turn), _DEGREES if snap else 5, snap)
        self.show(_turned(self.old, self._own_axis, math.radians(degrees)))


def _turned(rotation: Floats, axis: Floats, radians: float) -> Floats:
    """Of the angles that give the new attitude, those nearest to the old, so that few numbers change."""
    across, matrix = np.cross(np.eye(3), axis), np.eye(4)
    spin = np.eye(3) + math.sin(radians) * across + (1 - math.cos(radians)) * across @ across
    if abs(axis[1]) > 0.99999:
        return np.asarray(rotation + np.array([0, math.degrees(radians) * np.sign(axis[1]), 0]))
    matrix[:3, :3] = spin @ turning(rotation)
    pitch, yaw, roll = decompose(matrix)[1]
    ways = (np.array([(pitch, yaw, roll), (180 - pitch, yaw + 180, roll + 180)]) - rotation + 180) % 360 - 180
    return np.asarray(rotation + ways[np.abs(ways).sum(1).argmin()].round(2))


class _Scale(TransformDrag):
    """Dragging as far as `way` is long doubles it."""

    def __init__(
        self,
        written: WrittenTransform,
        which: int | slice,
        way: tuple[Point, Point],
        _: Viewport,
        pointer: Point,
    ) -> None:
        super().__init__(written, "scale", "Scale")
        self._which, self._way, self._held = which, np.subtract(way[1], way[0]), pointer

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        grown = np.subtract(pointer, self._held) @ self._way / (self._way @ self._way)
        amounts = self.old.copy()
        amounts[self._which] *= max(1 + snapped(grown, _SHARE, snap), _SHARE if snap else _SHARE / 10)
        self.show(amounts)
