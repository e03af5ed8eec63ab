"""Chooses the few of a world's lights that the shaders have room for."""

from collections.abc import Iterable

import numpy as np

from engine.ecs.tree import Node, World
from engine.maths.columns import Rows
from engine.render.columns import LAMP
from engine.render.node_rows import NodeRows
from engine.render.quality import Quality
from engine.values import Vec3
from engine.visuals import Light

_NONE = LAMP.rows(0)
_SMALL_M = 3
"""Lit for each vertex, scenery would hardly show a smaller lamp, and could not be kept while one moved."""


class Lamps:
    """Keeps as `rows` the lights that matter most from the eye. The first `for_scenery` light the scenery."""

    def __init__(self, world: World, quality: Quality) -> None:
        self.rows, self.for_scenery = _NONE, 0
        self._all, self._store = NodeRows(world, Light, LAMP, _row, local=True), world.transforms
        self._quality, self._eye = quality, (0.0, 0.0, 0.0)

    def update(self, changed: Iterable[Node], eye: Vec3) -> None:
        every = self._all
        if stale := every.update(changed) or (len(every.rows) > 0 and every.moved()):
            every.rows[:, LAMP["position"]] = self._store.matrices.take(every.owners, 0)[:, :3, 3]
        if len(self._all.rows) > self._quality.lights:
            x, y, z = ((each + 1) // 2 * 2 for each in eye)  # to 2 m, so that they are seldom chosen again
            eye = x, y, z
            stale |= eye != self._eye
        if not stale:
            return
        self._eye, most, rows = eye, self._quality.lights, self._all.rows
        if len(rows) > most:
            reach, away = rows[:, LAMP["range"]], np.linalg.norm(rows[:, LAMP["position"]] - eye, axis=1)
            weight = reach * rows[:, LAMP["intensity"]] / (away + reach)
            rows = rows[np.sort(np.argsort(-weight, kind="stable")[:most])]
        least = 0 if self._quality.pixel_light else _SMALL_M
        small = [each < least for each in rows[:, LAMP["range"]].tolist()]
        self.rows = rows.take(sorted(range(len(rows)), key=small.__getitem__), 0)
        self.for_scenery = small.count(False)


def _row(_: Node, light: Light, __: Rows) -> Rows:
    row = 0, 0, 0, light.range, *(each * light.intensity for each in light.color), light.intensity
    return np.array([row], np.float32) if light.range * light.intensity > 0 else _NONE
