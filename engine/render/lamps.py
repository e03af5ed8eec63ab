"""Chooses the few of a world's lights that the shaders have room for."""

from collections.abc import Collection

import numpy as np

from engine.ecs.tree import Node, World
from engine.maths.columns import Rows
from engine.render.columns import LAMP
from engine.render.node_rows import NodeRows
from engine.render.quality import Quality
from engine.values import Vec3
from engine.visuals import Light

_NONE, _ONES = LAMP.rows(0), np.ones(3, np.float32)
_POSITION, _RANGE, _INTENSITY = LAMP["position"], LAMP["range"], LAMP["intensity"]
_SMALL_M = 3
"""Lit for each vertex, scenery would hardly show a smaller lamp, and could not be kept while one moved."""


class Lamps:
    """Keeps as `rows` the lights that matter most from the eye. The first `for_scenery` light the scenery."""

    def __init__(self, world: World, quality: Quality) -> None:
        self.rows, self.for_scenery = _NONE, 0
        self._all, self._store = NodeRows(world, Light, LAMP, _row, local=True), world.transforms
        self._most, self._least = quality.lights, 0 if quality.pixel_light else _SMALL_M
        self._eye = 0.0, 0.0, 0.0

    def update(self, changed: Collection[Node], eye: Vec3) -> None:
        every = self._all
        if stale := every.update(changed) or every.moved():
            every.rows[:, _POSITION] = self._store.matrices.take(every.owners, 0)[:, :3, 3]
        if len(every.rows) > self._most:
            x, y, z = eye  # to 2 m, so that they are seldom chosen again
            eye = (x + 1) // 2 * 2, (y + 1) // 2 * 2, (z + 1) // 2 * 2
            stale |= eye != self._eye
        if not stale:
            return
        self._eye, rows = eye, every.rows
        if len(rows) > self._most:
            away = np.sqrt(np.square(rows[:, _POSITION] - np.array(eye, np.float32)).dot(_ONES))
            weight = rows[:, _RANGE] * rows[:, _INTENSITY] / (away + rows[:, _RANGE])
            rows = rows.take(sorted((-weight).argsort(kind="stable")[: self._most].tolist()), 0)
        small = [each < self._least for each in rows[:, _RANGE].tolist()]
        self.rows = rows.take(sorted(range(len(rows)), key=small.__getitem__), 0)
        self.for_scenery = small.count(False)


def _row(_: Node, light: Light, __: Rows) -> Rows:
    row = 0, 0, 0, light.range, *(each * light.intensity for each in light.color), light.intensity
    return np.array([row], np.float32) if light.range * light.intensity > 0 else _NONE
