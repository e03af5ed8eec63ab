"""The things drawn as quads that belong to nodes: signs, crowds, particle streams and halos."""

import zlib
from collections.abc import Callable
from typing import Generic, TypeVar

import numpy as np

from engine.component import Component
from engine.font import lay_out
from engine.geometry.geometry import Floats
from engine.node import Node
from engine.particles import ROW_WIDTH, STYLES, particle_rows
from engine.render.quads import Quads
from engine.transform import TransformStore
from engine.visuals import Crowd, Emitter, Light, Sign

C = TypeVar("C", bound=Component)

PARTICLE_LAYOUT = ("4f 4f 4f 4f 4f", "in_origin", "in_velocity", "in_force", "in_color", "in_look")
SIGN_LAYOUT = ("3f 3f 3f 4f 4f 4f", "in_centre", "in_right", "in_up", "in_atlas", "in_color", "in_outline")
CROWD_LAYOUT = ("4f 4f 1f", "in_place", "in_color", "in_crowd")


class Layer(Generic[C]):
    """Keeps the quads of every node with one component, and remakes only those of nodes that change."""

    def __init__(self, kind: type[C], make: Callable[[Node, C, Floats], Floats], quads: Quads) -> None:
        self.quads = quads
        self.rows: Floats = np.zeros((0, ROW_WIDTH), np.float32)
        self._kind, self._make = kind, make
        self._made: dict[Node, Floats | None] = {}
        self._nodes: list[Node] = []
        self._store_rows = np.zeros(0, np.intp)
        self._solves = 0
        self._stale = False

    def notice(self, node: Node) -> None:
        if node.alive and self._kind in node:
            self._made[node], self._stale = None, True
        elif node in self._made:
            del self._made[node]
            self._stale = True

    def update(self, store: TransformStore) -> None:
        if self._stale:
            self._nodes = list(self._made)
            self._store_rows = np.array([node.row for node in self._nodes], np.intp)
        if self._nodes:
            for index in np.flatnonzero(store.version[self._store_rows] > self._solves).tolist():
                self._made[self._nodes[index]], self._stale = None, True
        self._solves = store.solves
        if not self._stale:
            return
        shown = []
        for node, visible in zip(self._nodes, store.shown[self._store_rows].tolist(), strict=True):
            if visible:
                if (made := self._made[node]) is None:
                    made = self._made[node] = self._make(node, node[self._kind], store.matrices[node.row])
                shown.append(made)
        self.rows = np.concatenate(shown, dtype=np.float32) if shown else self.rows[:0]
        self.quads.write(self.rows)
        self._stale = False


def _luck_of(node: Node) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(node.path.encode()))


def sign_rows(_: Node, sign: Sign, matrix: Floats) -> Floats:
    text = lay_out(sign.text)
    size = min(sign.height, (sign.width or np.inf) / max(text.width, 1e-6))
    right, up = matrix[:3, 0] * size, matrix[:3, 1] * size
    x, y, half_width, half_height = text.glyphs.T[:4, :, None]
    rows = np.empty((len(text.glyphs), 21), np.float32)
    rows[:, 0:3] = matrix[:3, 3] + x * right - y * up
    rows[:, 3:6], rows[:, 6:9] = half_width * right, half_height * up
    rows[:, 9:13] = text.glyphs[:, 4:]
    rows[:, 13:] = *sign.color, sign.glow, *(sign.outline or sign.color), 0.22 if sign.outline else 0
    return rows


def crowd_rows(node: Node, crowd: Crowd, matrix: Floats, slot: int) -> Floats:
    """`slot` is the crowd's place in the shader's table of excitement."""
    luck = _luck_of(node)
    row, column = np.nonzero(luck.random((crowd.rows, crowd.columns)) < crowd.fill)
    across = column - (crowd.columns - 1) / 2 + luck.uniform(-0.2, 0.2, len(row))
    rows = np.empty((len(row), 9), np.float32)
    rows[:, 0:3] = (np.stack([across, row, -row], 1) * crowd.step) @ matrix[:3, :3].T + matrix[:3, 3]
    rows[:, 3] = crowd.height * np.linalg.norm(matrix[:3, 1]) * luck.uniform(0.85, 1.12, len(row))
    rows[:, 4:7] = luck.choice(np.array(crowd.colors), len(row))
    rows[:, 7], rows[:, 8] = luck.random(len(row)), slot
    return rows


def stream_rows(node: Node, emitter: Emitter, matrix: Floats) -> Floats:
    return particle_rows(emitter, matrix, 0, _luck_of(node)) if emitter.stream else np.zeros((0, ROW_WIDTH))


def halo_rows(_: Node, light: Light, matrix: Floats) -> Floats:
    """A halo is a particle that never moves. The renderer reads the light's range from its drag."""
    look = (2 * light.halo, 1, STYLES["halo"], 1)
    return np.array(
        [(*matrix[:3, 3].tolist(), 0, 0, 0, 0, 1, 0, 0, 0, light.range, *light.color, light.intensity, *look)]
    )


def star_rows(count: int, distance: float) -> Floats:
    luck = np.random.default_rng(3)
    up, around = luck.random(count), luck.random(count) * 2 * np.pi
    out = np.sqrt(1 - up * up)
    rows = np.zeros((count, ROW_WIDTH), np.float32)
    rows[:, 0:3] = np.stack([out * np.cos(around), up, out * np.sin(around)], 1) * distance
    rows[:, 7] = luck.uniform(1.5, 5, count)
    rows[:, 12:16] = luck.uniform(0.8, 1, (count, 4))
    rows[:, 16] = distance * (0.003 + 0.006 * luck.random(count) ** 6)
    rows[:, 17:] = 1, STYLES["star"], 1
    return rows
