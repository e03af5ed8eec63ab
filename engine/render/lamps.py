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
        self._all, self._quality, self._eye = (
            NodeRows(world, Light, LAMP, _row, _place),
            quality,
            (0.0, 0.0, 0.0),
        )

    def update(self, changed: Iterable[Node], eye: Vec3) -> None:
        stale = self._all.update(changed)
        if len(self._all.rows) > self._quality.lights:
            eye = (
                (eye[0] + 1) // 2 * 2,
                (eye[1] + 1) // 2 * 2,
                (eye[2] + 1) // 2 * 2,
            )  # so they are seldom chosen again
            stale |= eye != self._eye
        if not stale:
            return
        self._eye, most, lamps = eye, self._quality.lights, LAMP.named(self._all.rows)
        reach, intensity = lamps["range"], lamps["intensity"]
        chosen = np.arange(len(lamps))
        if len(lamps) > most:
            weight = reach * intensity / (np.sqrt(np.square(lamps["position"] - eye).sum(1)) + reach)
            chosen = np.sort(np.argsort(-weight, kind="stable")[:most])
        small = reach[chosen] < (0 if self._quality.pixel_light else _SMALL_M)
        self.rows = self._all.rows[chosen[np.argsort(small, kind="stable")]]
        self.rows[:, LAMP["color"]] *= self.rows[:, LAMP["intensity"], None]
        self.for_scenery = len(chosen) - int(small.sum())


def _row(_: Node, light: Light, __: Rows) -> Rows:
    row = 0, 0, 0, light.range, *light.color, light.intensity
    return np.array([row], np.float32) if light.range * light.intensity > 0 else _NONE


def _place(rows: Rows, matrices: Rows) -> None:
    rows[:, LAMP["position"]] = matrices[:, :3, 3]
