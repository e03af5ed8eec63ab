"""The particles that have been thrown, for as long as they live."""

import numpy as np

from engine.geometry.geometry import Floats
from engine.particles import PARTICLE, Bursts
from engine.render.quads import Quads
from engine.world import World


class BurstQuads:
    """Takes a world's new bursts. The buffer is written only when one comes, or the last has ended."""

    def __init__(self, quads: Quads) -> None:
        self.quads = quads
        self._rows = PARTICLE.rows(0)
        self._last_end = 0.0

    def update(self, world: World) -> None:
        bursts, rows, now = world.root.get(Bursts), self._rows, world.time
        if (bursts and bursts.waiting) or (len(rows) and now > self._last_end):
            alive = rows[_ends(rows) > now]
            self._rows = rows = np.concatenate([alive, *(bursts.waiting if bursts else ())])
            if bursts:
                bursts.waiting.clear()
            self._last_end = float(_ends(rows).max(initial=0))
            self.quads.write(rows)


def _ends(rows: Floats) -> Floats:
    particles = PARTICLE.named(rows)
    return np.asarray(particles["birth"] + particles["life"])
