"""The handles that move, turn and scale what is selected."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import groupby

import numpy as np

from engine import Point, rgb
from engine.editor.dragging.handles import Drag, Handle, snapped, step_for
from engine.editor.dragging.transform_drag import Movable, spin
from engine.editor.viewport import Viewport
from engine.editor.widgets import GOLD, WHITE
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats, unit

AXES = {"x": rgb("#ff5d5d"), "y": rgb("#4dff7c"), "z": rgb("#5cb4ff")}
CENTRE = "free"
"""The handle in the middle. A click passes through it."""
_LENGTH = 84
"""Of an arrow, on the canvas."""
_SHORTEST = 14
"""An arrow that is shorter than this points at the eye, and could not be dragged."""
_DEGREES, _SHARE = 15, 0.1
_ROUND = np.linspace(0, math.tau, 41)[:, None]
_PATCH = np.array([(0.3, 0.3), (0.55, 0.3), (0.55, 0.55), (0.3, 0.55)])


def gizmo(things: Movable, tool: str, local: bool, viewport: Viewport) -> Iterator[Handle]:
    """Lists the handles of one tool. Several things turn and scale about their middle, unless `local`."""
    origins, own = things.origins(), things.axes()
    origin, is_one = origins.mean(0), len(origins) == 1
    if (centre := viewport.at(origin)) is None or own is None:
        return
    axes = own if local or (tool == "scale" and is_one) else np.eye(3)
    reach, toward = _LENGTH * viewport.metres_per_unit(origin), unit(np.array(viewport.view.to_eye(origin)))
    for index, (name, color) in enumerate(AXES.items()):
        axis, others = axes[index], np.delete(axes, index, 0)
        if tool == "turn":
            rim = np.cos(_ROUND) * others[0] + np.sin(_ROUND) * others[1]
            points = zip(rim @ toward > -0.3, viewport.all_at(origin + rim * reach), strict=True)
            for _, arc in groupby((point if near else None for near, point in points), bool):
                if len(seen := [point for point in arc if point]) > 1:
                    yield Handle(
                        name, seen, color, "", partial(_Turn, things, local, axis), f"Turn about {name}"
                    )
            continue
        start, end, *patch = viewport.all_at(origin + np.array([axis * 0.2, axis, *_PATCH @ others]) * reach)
        if start and end and math.dist(centre, end) > _SHORTEST:
            if tool == "move":
                move = partial(MoveDrag, things, origin, axis[None])
                yield Handle(name, (start, end), color, "arrow", move, f"Move along {name}")
            else:
                scale = partial(_Scale, things, local, axis, (centre, end))
                yield Handle(name, (start, end), color, "square", scale, f"Scale along {name}")
        if tool == "move" and abs(axis @ toward) > 0.15 and all(patch):
            plane, corners = "xyz".replace(name, ""), [point for point in patch if point]
            move = partial(MoveDrag, things, origin, others)
            yield Handle(plane, corners, color, "patch", move, f"Move in {' and '.join(plane)}")
    if tool == "scale":
        way = centre, (centre[0] + _LENGTH * 0.7, centre[1] - _LENGTH * 0.7)
        yield Handle(
            "all", (centre,), GOLD, "square", partial(_Scale, things, local, None, way), "Scale evenly"
        )
    else:  # Over the ground, unless that is seen edge on.
        plane_axes = np.delete(np.eye(3), 1 if abs(toward[1]) > 0.15 else np.abs(toward).argmax(), 0)
        yield Handle(
            CENTRE, (centre,), WHITE, "dot", partial(MoveDrag, things, origin, plane_axes), "Move freely"
        )


class _GizmoDrag(Drag):
    def __init__(self, things: Movable, verb: str, local: bool = False) -> None:
        origins = things.origins()
        self._things, self.title, self._origin = things, f"{verb} {things.name}", origins.mean(0)
        self._arms = (origins - self._origin) * (not local)
        things.begin()

    @property
    def readout(self) -> str:  # type: ignore[override]
        return self._things.readout

    def write(self, writer: SceneWriter) -> None:
        self._things.write(writer)

    def cancel(self) -> None:
        self._things.cancel()


class MoveDrag(_GizmoDrag):
    """Moves things along one axis through a point, or in the plane of two."""

    def __init__(
        self, things: Movable, origin: Floats, axes: Floats, viewport: Viewport, pointer: Point
    ) -> None:
        super().__init__(things, "Move")
        self._axes, self._origin = axes, origin
        self._step = step_for(viewport.metres_per_unit(origin), things.length)
        self._held = self._under(viewport, pointer)

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        if self._held is not None and (point := self._under(viewport, pointer)) is not None:
            along = [snapped(each, self._step, snap) for each in self._axes @ (point - self._held)]
            offsets = np.broadcast_to(along @ self._axes, self._arms.shape)
            self._things.move(offsets, 2 if self._step > 0.1 else 3)

    def _under(self, viewport: Viewport, pointer: Point) -> Floats | None:
        if len(self._axes) == 1:
            return viewport.on_axis(pointer, self._origin, self._axes[0])
        return viewport.on_plane(pointer, self._origin, np.cross(self._axes[0], self._axes[1]))


class _Turn(_GizmoDrag):
    def __init__(self, things: Movable, local: bool, axis: Floats, _: Viewport, pointer: Point) -> None:
        super().__init__(things, "Turn", local)
        self._axis, self._held = axis, pointer

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        toward = unit(np.array(viewport.view.to_eye(self._origin)))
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
        radians = math.radians(snapped(math.degrees(turn), _DEGREES if snap else 5, snap))
        if self._arms.any():
            self._things.move(self._arms @ spin(self._axis, radians).T - self._arms, 2)
        self._things.turn(self._axis, radians)


class _Scale(_GizmoDrag):
    """Along one axis, or evenly. Dragging as far as `way` is long doubles it."""

    def __init__(
        self,
        things: Movable,
        local: bool,
        axis: Floats | None,
        way: tuple[Point, Point],
        _: Viewport,
        pointer: Point,
    ) -> None:
        super().__init__(things, "Scale", local)
        self._axis, self._way, self._held = axis, np.subtract(way[1], way[0]), pointer

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        grown = np.subtract(pointer, self._held) @ self._way / (self._way @ self._way)
        factor = max(1 + snapped(grown, _SHARE, snap), _SHARE if snap else _SHARE / 10)
        if self._arms.any():
            arms = self._arms if self._axis is None else np.outer(self._arms @ self._axis, self._axis)
            self._things.move(arms * (factor - 1), 2)
        self._things.scale(self._axis, factor)
