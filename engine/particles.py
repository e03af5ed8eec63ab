"""Particles as rows of numbers. Each row is a whole life, which the GPU evaluates: nothing steps them."""

import math
from collections import deque
from dataclasses import field
from heapq import heappop, heappush
from typing import ClassVar

import numpy as np
from numpy.random import Generator, default_rng  # now, since NumPy would load it at the first burst

from engine.budget import PARTICLES
from engine.component import Component
from engine.geometry.geometry import Floats
from engine.maths.columns import Columns, Rows
from engine.values import Vec3
from engine.visuals import Emitter
from engine.world import World

PARTICLE = Columns(
    origin=3, birth=1,
    velocity=3, life=1,
    force=3, drag=1,
    color=3, opacity=1,
    size=1, growth=1, style=1, loops=1,
)  # fmt: skip
STYLES = {"puff": 0, "spark": 1, "confetti": 2, "halo": 3, "star": 4}


class Bursts(Component):
    """The bursts that the renderer has yet to take. It lives on the world's root."""

    authored: ClassVar[bool] = False
    waiting: deque[Rows] = field(default_factory=lambda: deque(maxlen=256))
    luck: Generator = field(default_factory=lambda: default_rng(0))
    ends: list[tuple[float, int]] = field(default_factory=list)
    """A heap of when each burst is over, and how many particles it has."""
    alive: int = 0
    """The sum of those particles."""

    def admit(self, count: int, now: float, end: float) -> bool:
        """Takes room for a burst until its end. False if the budget of particles has none."""
        while self.ends and self.ends[0][0] <= now:
            self.alive -= heappop(self.ends)[1]
        if self.alive + count > PARTICLES.most:
            return False
        heappush(self.ends, (end, count))
        self.alive += count
        return True


def particle_rows(emitter: Emitter, matrix: Floats, birth: float, luck: Generator) -> Rows:
    """Makes one emitter's particles, placed by its world matrix."""
    draws = luck.random((9, emitter.count), np.float32)
    up = 1 - draws[0] * (1 - math.cos(math.radians(emitter.spread)))
    out, around = np.sqrt(1 - up * up), draws[1] * math.tau
    heading = np.stack([out * np.cos(around), up, out * np.sin(around)], 1)
    turn = matrix[:3, :3].T
    return PARTICLE.rows(
        emitter.count,
        origin=((draws[2:5].T - 0.5) * emitter.area) @ turn + matrix[:3, 3],
        birth=birth - draws[5] * emitter.life * emitter.stream,
        velocity=heading @ turn * (emitter.speed * (1 - emitter.scatter * draws[6, :, None])),
        life=emitter.life * (1 - 0.35 * draws[7]),
        force=emitter.force,
        drag=emitter.drag,
        color=np.array(emitter.colors)[(draws[8] * len(emitter.colors)).astype(int)],
        opacity=emitter.opacity,
        size=emitter.size,
        growth=emitter.growth,
        style=STYLES[emitter.style],
        loops=emitter.stream,
    )


def emit(world: World, emitter: Emitter, at: Vec3 | Floats, delay: float = 0) -> None:
    """Throws one burst from a point or a world matrix, now or after a delay.

    It is left out if the world already has a million particles from bursts.
    """
    bursts = world.root.get(Bursts) or world.root.add(Bursts())
    if not bursts.admit(emitter.count, world.time, world.time + delay + emitter.life):
        return
    if isinstance(at, tuple):
        at = np.column_stack([np.eye(3), at])
    bursts.waiting.append(particle_rows(emitter, at, world.time + delay, bursts.luck))
