"""Particles as rows of numbers. Each row is a whole life, which the GPU evaluates: nothing steps them."""

import math
from collections import deque
from dataclasses import field
from typing import ClassVar

import numpy as np
from numpy.random import Generator, default_rng  # now, since NumPy would load it at the first burst
from numpy.typing import NDArray

from engine.component import Component
from engine.geometry.geometry import Floats
from engine.values import Vec3
from engine.visuals import Emitter
from engine.world import World

Rows = NDArray[np.float32]

# A row is five groups of four: position and birth; velocity and life; force and drag; colour and
# opacity; size, growth, style and whether it loops.
ROW_WIDTH = 20
STYLES = {"puff": 0, "spark": 1, "confetti": 2, "halo": 3, "star": 4}


class Bursts(Component):
    """The bursts that the renderer has yet to take. It lives on the world's root."""

    authored: ClassVar[bool] = False
    waiting: deque[Rows] = field(default_factory=lambda: deque(maxlen=256))
    luck: Generator = field(default_factory=lambda: default_rng(0))


def particle_rows(emitter: Emitter, matrix: Floats, birth: float, luck: Generator) -> Rows:
    """One emitter's particles, placed by its world matrix."""
    draws = luck.random((9, emitter.count), np.float32)
    up = 1 - draws[0] * (1 - math.cos(math.radians(emitter.spread)))
    out, around = np.sqrt(1 - up * up), draws[1] * math.tau
    heading = np.stack([out * np.cos(around), up, out * np.sin(around)], 1)
    turn = matrix[:3, :3].T
    rows = np.empty((emitter.count, ROW_WIDTH), np.float32)
    rows[:, 0:3] = ((draws[2:5].T - 0.5) * emitter.area) @ turn + matrix[:3, 3]
    rows[:, 3] = birth - draws[5] * emitter.life * emitter.stream
    rows[:, 4:7] = heading @ turn * (emitter.speed * (1 - emitter.scatter * draws[6, :, None]))
    rows[:, 7] = emitter.life * (1 - 0.35 * draws[7])
    rows[:, 8:12] = *emitter.force, emitter.drag
    rows[:, 12:15] = np.array(emitter.colors)[(draws[8] * len(emitter.colors)).astype(int)]
    rows[:, 15:] = emitter.opacity, emitter.size, emitter.growth, STYLES[emitter.style], emitter.stream
    return rows


def emit(world: World, emitter: Emitter, at: Vec3 | Floats, delay: float = 0) -> None:
    """Throws one burst from a point or a world matrix, now or after a delay."""
    bursts = world.root.get(Bursts) or world.root.add(Bursts())
    if isinstance(at, tuple):
        at = np.column_stack([np.eye(3), at])
    bursts.waiting.append(particle_rows(emitter, at, world.time + delay, bursts.luck))
