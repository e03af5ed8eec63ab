"""The things drawn as quads that belong to nodes: signs, crowds, particle streams and halos."""

import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

import numpy as np

from engine.component import Component
from engine.ecs.tree import Node
from engine.geometry.geometry import Floats
from engine.particles import PARTICLE, STYLES, particle_rows
from engine.render.columns import SIGN, SPECTATOR
from engine.render.quads import Quads
from engine.render.sign_layout import sign_layout
from engine.text.glyphs import GLYPH
from engine.transform import TransformStore, mirrors
from engine.ui.lettering import sign_text
from engine.values import Vec3
from engine.visuals import Crowd, Emitter, Light, Sign

C = TypeVar("C", bound=Component)

_VECTORS = slice(SIGN["centre"].start, SIGN["up"].stop)


class QuadSet(Generic[C]):
    """Keeps the quads of every node with one component, and remakes only those of nodes that change."""

    def __init__(self, kind: type[C], make: Callable[[Node, C, Floats], Floats], quads: Quads) -> None:
        self.quads = quads
        self.rows: Floats = quads.columns.rows(0)
        self._kind, self._make = kind, make
        self._made: dict[Node, Floats | None] = {}
        self._nodes: list[Node] = []
        self._store_rows = np.zeros(0, np.intp)
        self._solves = 0
        self._stale = False

    def notice(self, node: Node) -> None:
        if node.alive and self._kind in node:
            self._made[node], self._stale = None, True
        else:
            self.forget(node)

    @property
    def empty(self) -> bool:
        return not self._made

    def forget(self, node: Node) -> None:
        if node in self._made:
            del self._made[node]
            self._stale = True

    def update(self, store: TransformStore) -> None:
        if not self._stale and (not self._nodes or self._solves == store.solves):
            return
        if self._stale:
            self._nodes = list(self._made)
            self._store_rows = np.array([node.row for node in self._nodes], np.intp)
        moved = (store.version.take(self._store_rows) > self._solves).nonzero()[0].tolist()
        self._solves = store.solves
        for index in moved:
            self._move(self._nodes[index], store)
        if self._stale:
            self._gather(store)
        if moved or self._stale:
            self.quads.write(self.rows)
        self._stale = False

    def _move(self, node: Node, store: TransformStore) -> None:
        """A node that was shown and still is keeps its place among the rows."""
        before, shown = self._made[node], store.shown.item(node.row)
        after = self._made[node] = (
            self._make(node, node[self._kind], store.matrices[node.row]) if shown else None
        )
        if before is not None and after is not None and len(before) == len(after):
            before[:], self._made[node] = after, before
        elif before is not after:
            self._stale = True

    def _gather(self, store: TransformStore) -> None:
        """Joins the rows of all that are shown. Each node then holds a view of its own."""
        shown = {}
        for node, visible in zip(self._nodes, store.shown[self._store_rows].tolist(), strict=True):
            if not visible:
                self._made[node] = None
            elif (made := self._made[node]) is None:
                shown[node] = self._make(node, node[self._kind], store.matrices[node.row])
            else:
                shown[node] = made
        self.rows = np.concatenate([self.rows[:0], *shown.values()], dtype=np.float32)
        end = 0
        for node, made in shown.items():
            self._made[node] = self.rows[end : (end := end + len(made))]


def _luck_of(node: Node) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(node.path.encode()))


def sign_rows(node: Node, sign: Sign, matrix: Floats) -> Floats:
    text = sign_text(node)
    layout = sign_layout(sign, text)
    paint = tuple(sign.color), sign.glow, sign.outline and tuple(sign.outline)
    rows = _letters(text.glyphs.tobytes(), text.tight, layout.type_size, layout.text_x, *paint).copy()
    vectors = rows[:, _VECTORS].reshape(-1, 3) @ matrix[:3, :3].T
    vectors[::3] += matrix[:3, 3]
    rows[:, _VECTORS] = vectors.reshape(-1, 9)
    return facing_front(rows, matrix)


def facing_front(rows: Floats, matrix: Floats) -> Floats:
    """Winds a mirrored sign's quads the other way, so that its mirror image shows from its own front."""
    if mirrors(matrix):
        rows[:, SIGN["right"]] *= -1
        rows[:, SIGN["atlas"]] = rows[:, SIGN["atlas"]][:, [2, 1, 0, 3]]
    return rows


@lru_cache(16)
def _letters(
    packed: bytes, tight: bool, size: float, x: float, color: Vec3, glow: float, outline: Vec3 | None
) -> Floats:
    """A sign's rows in its own frame. One that moves asks for the same in every frame."""
    glyphs = np.frombuffer(packed, GLYPH.dtype)
    right, up = np.eye(2, 3) * size
    half_width, half_height = glyphs["half_size"].T[:, :, None]
    rows = SIGN.rows(
        len(glyphs),
        centre=glyphs["centre"] @ np.array([right, -up]) + (x, 0, 0),
        right=half_width * right,
        up=half_height * up,
        atlas=glyphs["atlas"],
        color=color,
        glow=glow,
        outline=outline or color,
        outline_width=0.22 if outline else 0,
    )
    if outline and tight:  # each letter's edge has bitten into the last, so all are filled again
        rows = np.concatenate([rows, rows])
        rows[len(glyphs) :, SIGN["outline"]], rows[len(glyphs) :, SIGN["outline_width"]] = color, 0
    return rows


def crowd_rows(node: Node, crowd: Crowd, matrix: Floats, slot: int) -> Floats:
    """`slot` is the crowd's place in the shader's table of moods."""
    luck = _luck_of(node)
    row, column = np.nonzero(luck.random((crowd.rows, crowd.columns)) < crowd.fill)
    across = column - (crowd.columns - 1) / 2 + luck.uniform(-0.2, 0.2, len(row))
    return SPECTATOR.rows(
        len(row),
        feet=(np.stack([across, row, -row], 1) * crowd.step) @ matrix[:3, :3].T + matrix[:3, 3],
        height=crowd.height * np.linalg.norm(matrix[:3, 1]) * luck.uniform(0.85, 1.12, len(row)),
        color=luck.choice(np.array(crowd.colors), len(row)),
        luck=luck.random(len(row)),
        crowd=slot,
    )


def stream_rows(node: Node, emitter: Emitter, matrix: Floats) -> Floats:
    return particle_rows(emitter, matrix, 0, _luck_of(node)) if emitter.stream else PARTICLE.rows(0)


def halo_rows(_: Node, light: Light, matrix: Floats) -> Floats:
    """A halo is a particle that never moves. The renderer reads the light's range from its drag."""
    halo = PARTICLE.row(
        origin=matrix[:3, 3].tolist(),
        life=1,
        drag=light.range,
        color=light.color,
        opacity=light.intensity,
        size=2 * light.halo,
        growth=1,
        style=STYLES["halo"],
        loops=1,
    )
    return np.array([halo])
