"""The matrices that place the rows of `local` draw passes, in the texture that `node.glsl` reads."""

import moderngl
import numpy as np
from numpy.typing import NDArray

from engine.maths.columns import Rows
from engine.render.programs import UNITS
from engine.render.tables import new_table
from engine.transform import TransformStore


class NodeMatrices:
    """Sends the GPU the matrices of the nodes that one world's passes draw, so that moving one is cheap."""

    def __init__(self, gl: moderngl.Context, store: TransformStore) -> None:
        self._gl, self._store = gl, store
        self._listed = np.zeros(0, np.intp)
        """Each slot's row of the transforms. A slot is never freed, since those rows are used again."""
        self._slots = np.zeros(0, np.intp)
        """Each of those rows' slot, or -1."""
        self._table = np.zeros((0, 4, 4), np.float32)
        self._texture: moderngl.Texture | None = None
        self._solves = self._bits = 0
        self._grown = False

    def tagged(self, rows: Rows, owners: NDArray[np.intp]) -> Rows:
        """Adds a last column to some rows: the slot of each one's node, given its row of the transforms."""
        if more := len(self._store.shown) - len(self._slots):
            self._slots = np.append(self._slots, np.full(more, -1))
        if len(new := owners[self._slots.take(owners) < 0]):
            new = np.bincount(new).nonzero()[0]
            self._slots[new] = np.arange(len(new)) + len(self._listed)
            self._listed, self._grown = np.append(self._listed, new), True
        return np.concatenate([rows, self._slots.take(owners)[:, None]], 1, dtype=np.float32)

    def use(self) -> None:
        """Binds the texture, and sends it again if any of its nodes has moved."""
        store = self._store
        if self._grown:
            self._fit()
        if self._texture is not None:
            if self._grown or store.moved_since(self._solves) & self._bits:
                store.matrices.take(self._listed, 0, self._filled, "clip")
                self._texture.write(self._table)
            self._texture.use(UNITS["nodes"])
        self._solves, self._grown = store.solves, False

    def release(self) -> None:
        if self._texture is not None:
            self._texture.release()

    def _fit(self) -> None:
        if (count := len(self._listed)) > len(self._table):
            self.release()
            self._texture, self._table = new_table(self._gl, count)
        self._filled, self._bits = self._table[:count], self._store.bits(self._listed)
