"""Draws the night sky's stars."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from engine.ecs.tree import Node
from engine.maths.columns import Rows
from engine.particles import PARTICLE, STYLES
from engine.render import culling
from engine.render.drawn.particles import ParticlePass
from engine.view import FAR, View
from engine.visuals import Environment, environment_of

_DISTANCE = FAR * 0.9


class StarPass(ParticlePass[Environment]):
    """Draws the stars. A sky has thousands, so software GL is given only those in view."""

    component, phase, _rows = Environment, "decal", PARTICLE.rows(0)
    _view: View | None = None

    def update(self, changed: Collection[Node], view: View) -> None:
        if changed and (count := environment_of(self.world).stars) != len(self._rows):
            self._rows, self._view = _scattered(count), None
            self._spheres = culling.far_off(
                self._rows[:, PARTICLE["origin"]], self._rows[:, PARTICLE["size"]]
            )
            self.quads.write(self._rows)
        if self.device.is_software and len(self._rows) and view != self._view:
            self._view, sky = view, replace(view, orthographic=None) if view.orthographic else view
            self.quads.write(self._rows.compress(culling.in_view(self._spheres, sky, 0), 0))


def _scattered(count: int) -> Rows:
    rng = np.random.default_rng(3)
    up, around = rng.random(count), rng.random(count) * 2 * np.pi
    out, life, paint = np.sqrt(1 - up * up), rng.uniform(1.5, 5, count), rng.uniform(0.8, 1, (count, 4))
    origin = np.stack([out * np.cos(around), up, out * np.sin(around)], 1) * _DISTANCE
    size = _DISTANCE * (0.003 + 0.006 * rng.random(count) ** 6)
    look = {"color": paint[:, :3], "opacity": paint[:, 3], "size": size, "style": STYLES["star"]}
    return PARTICLE.rows(count, origin=origin, life=life, growth=1, loops=1, **look)
