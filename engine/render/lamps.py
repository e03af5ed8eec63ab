"""Chooses the few of a world's lights that the shaders have room for."""

from typing import NamedTuple

import numpy as np

from engine.ecs.tree import Node
from engine.geometry.geometry import Floats
from engine.render.columns import LAMP
from engine.render.quality import Quality
from engine.values import Vec3
from engine.visuals import Light

_SMALL_M = 3
"""Lit for each vertex, scenery would hardly show a smaller lamp, and could not be kept while one moved."""


class Lamps(NamedTuple):
    """The lights of one frame."""

    rows: Floats
    """`LAMP` rows."""
    for_scenery: int
    """Only so many, from the first, light the scenery."""


NO_LAMPS = Lamps(LAMP.rows(0), 0)


def lamp_row(_: Node, light: Light, matrix: Floats) -> Floats:
    return np.array([(*matrix[:3, 3].tolist(), light.range, *light.color, light.intensity)], np.float32)


def lamps_for(rows: Floats, eye: Vec3, quality: Quality) -> Lamps:
    """Chooses the `LAMP` rows that matter most from a place, and scales their colours by intensity."""
    place, reach, intensity = rows[:, LAMP["position"]], rows[:, LAMP["range"]], rows[:, LAMP["intensity"]]
    if not len(chosen := (reach * intensity > 0).nonzero()[0]):
        return NO_LAMPS
    if len(chosen) > quality.lights:
        away = np.sqrt(np.square(place - eye).sum(1))
        weight = (reach * intensity)[chosen] / (away + reach)[chosen]
        chosen = np.sort(chosen[np.argsort(-weight, kind="stable")[: quality.lights]])
    small = reach[chosen] < (0 if quality.pixel_light else _SMALL_M)
    rows = rows[chosen[np.argsort(small, kind="stable")]]
    rows[:, LAMP["color"]] *= rows[:, LAMP["intensity"], None]
    return Lamps(rows, len(chosen) - int(small.sum()))
