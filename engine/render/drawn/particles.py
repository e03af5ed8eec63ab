"""Draws streams, bursts and the halos of lights, all with the particle shaders."""

import numpy as np

from engine.ecs.tree import Node
from engine.maths.columns import Rows
from engine.particles import PARTICLE, STYLES, Bursts, particle_rows
from engine.render.draw_pass import C, DrawPass
from engine.render.node_rows import random_for
from engine.visuals import Emitter, Light

_NONE, _HALO = PARTICLE.rows(0), STYLES["halo"]


class ParticlePass(DrawPass[C]):
    """Gives its subclasses the particle shaders."""

    shaders, columns = ("particle.vert", "particle.frag"), PARTICLE
    constants = {f"STYLE_{name.upper()}": float(number) for name, number in STYLES.items()}  # noqa: RUF012


class StreamPass(ParticlePass[Emitter]):
    """Draws the emitters that flow for ever."""

    component, local = Emitter, True

    def rows(self, node: Node, component: Emitter, matrix: Rows) -> Rows:
        return particle_rows(component, np.eye(4), 0, random_for(node)) if component.stream else _NONE


class HaloPass(ParticlePass[Light]):
    """Draws the glare around a light, as a particle that never moves."""

    component, local = Light, True

    def rows(self, node: Node, component: Light, matrix: Rows) -> Rows:
        look = {"color": component.color, "opacity": component.intensity, "size": 2 * component.halo}
        row = PARTICLE.row(life=1, growth=1, style=_HALO, loops=1, **look)
        return np.array([row]) if component.halo else _NONE


class BurstPass(ParticlePass[Bursts]):
    """Draws thrown particles. The buffer is written only when a burst comes, or the last has ended."""

    component, _rows, _last_end = Bursts, _NONE, 0.0

    def update(self, *_: object) -> None:
        bursts, now = self.world.root.get(Bursts), self.world.time
        if bursts and (bursts.waiting or (len(self._rows) and now > self._last_end)):
            self._rows = np.concatenate([self._rows[_ends(self._rows) > now], *bursts.waiting])
            self._last_end = float(_ends(self._rows).max(initial=0))
            self.quads.write(self._rows)
            bursts.waiting.clear()


def _ends(rows: Rows) -> Rows:
    return np.asarray(rows[:, PARTICLE["birth"]] + rows[:, PARTICLE["life"]])
