"""Chooses the few of a world's lights that the shaders have room for."""

from typing import NamedTuple

import numpy as np

from engine.geometry.geometry import Floats
from engine.particles import PARTICLE
from engine.render.columns import LAMP
from engine.render.quality import Quality
from engine.values import Vec3

_SMALL_M = 3
"""Lit for each vertex, scenery would hardly show a smaller lamp, and could not be kept while one moved."""


class Lamps(NamedTuple):
    """The lights of one frame."""

    rows: Floats
    """`LAMP` rows."""
    for_scenery: int
    """Only so many, from the first, light the scenery."""


NO_LAMPS = Lamps(LAMP.rows(0), 0)


def lamps_for(halo_rows: Floats, eye: Vec3, quality: Quality) -> Lamps:
    """Those that matter most from a place. A light's halo holds all that is needed of it."""
    halos = PARTICLE.named(halo_rows)
    place, reach, intensity = halos["origin"], halos["drag"], halos["opacity"]
    if not len(chosen := (reach * intensity > 0).nonzero()[0]):
        return NO_LAMPS
    if len(chosen) > quality.lights:
        away = np.sqrt(np.square(place - eye).sum(1))
        weight = (reach * intensity)[chosen] / (away + reach)[chosen]
        chosen = np.sort(chosen[np.argsort(-weight, kind="stable")[: quality.lights]])
    small = reach[chosen] < (0 if quality.pixel_light else _SMALL_M)
    chosen = chosen[np.argsort(small, kind="stable")]
    color = halos["color"][chosen] * intensity[chosen, None]
    rows = LAMP.rows(len(chosen), position=place[chosen], range=reach[chosen], color=color)
    return Lamps(rows, len(chosen) - int(small.sum()))
