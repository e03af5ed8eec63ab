"""Parent-relative transforms, kept in arrays so that the tree is solved in batches."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from engine.component import Component
from engine.values import Degrees, Size, Vec3, triple

_TRIPLE = Struct("3d")
_ROW = Struct("9d")
_write, _read = _TRIPLE.pack_into, _TRIPLE.unpack_from

_Rows = NDArray[np.intp]
_Plan = tuple[_Rows, list[tuple[slice, _Rows, _Rows]]]
"""Every row to solve, and for each level: its part of those, its rows, and their parents."""
_NO_ROWS = np.zeros(0, np.intp)
_KEPT_PLANS = 32


@dataclass(kw_only=True)
class _TransformFields:
    """Where a node is, relative to its parent."""

    __pydantic_config__ = Component.__pydantic_config__

    position: Vec3 = (0, 0, 0)
    """Metres along x, y and z."""
    rotation: tuple[Degrees, Degrees, Degrees] = (0, 0, 0)
    """Degrees about x, y and z. Roll (z) applies first, then pitch (x), then yaw (y)."""
    scale: Size = (1, 1, 1)
    """One factor, or one for each axis."""


class Transform(Component):
    """Where a node is, relative to its parent. Every node has one."""

    def __init__(self, position: Vec3 = (0, 0, 0), rotation: Vec3 = (0, 0, 0), scale: Vec3 = (1, 1, 1)):
        self._bytes = bytearray(_ROW.pack(*position, *rotation, *triple(scale)))
        self._offset = 0

    @property
    def position(self) -> Vec3:
        return _read(self._bytes, self._offset)

    @position.setter
    def position(self, value: Vec3) -> None:
        _write(self._bytes, self._offset, *value)

    @property
    def rotation(self) -> Vec3:
        return _read(self._bytes, self._offset + 24)

    @rotation.setter
    def rotation(self, value: Vec3) -> None:
        _write(self._bytes, self._offset + 24, *value)

    @property
    def scale(self) -> Vec3:
        return _read(self._bytes, self._offset + 48)

    @scale.setter
    def scale(self, value: Vec3) -> None:
        _write(self._bytes, self._offset + 48, *triple(value))

    @property
    def attached(self) -> bool:
        """Whether a node has it."""
        return self._offset != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Transform) and self._values() == other._values()

    def __repr__(self) -> str:
        return f"Transform(position={self.position}, rotation={self.rotation}, scale={self.scale})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Transform, (self.position, self.rotation, self.scale)

    def _values(self) -> tuple[float, ...]:
        return _ROW.unpack_from(self._bytes, self._offset)

    def _move_into(self, storage: bytearray, offset: int) -> None:
        _ROW.pack_into(storage, offset, *self._values())
        self._bytes, self._offset = storage, offset

    @classmethod
    def schema(cls) -> type:
        return _TransformFields

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(
            lambda fields: cls(**vars(fields)), handler.generate_schema(_TransformFields)
        )


def compose(rows: NDArray[np.float64]) -> NDArray[np.float32]:
    """Turns rows of position, rotation and scale into 4x4 matrices that act on column vectors."""
    angles = np.radians(rows[:, 3:6].T.astype(np.float32))
    (sx, sy, sz), (cx, cy, cz) = np.sin(angles), np.cos(angles)
    out = np.zeros((4, 4, len(rows)), np.float32)
    out[0, :3] = cy * cz + sy * sx * sz, sy * sx * cz - cy * sz, sy * cx
    out[1, :3] = cx * sz, cx * cz, -sx
    out[2, :3] = cy * sx * sz - sy * cz, sy * sz + cy * sx * cz, cy * cx
    out[:3, :3] *= rows[:, 6:9].T
    out[:3, 3] = rows[:, :3].T
    out[3, 3] = 1
    return out.transpose(2, 0, 1)


def decompose(matrix: NDArray[Any]) -> tuple[float, ...]:
    """A row that `compose` turns into this matrix. A row cannot hold a shear, so that is lost."""
    scale = np.linalg.norm(matrix[:3, :3], axis=0)
    scale[0] *= -1 if np.linalg.det(matrix[:3, :3]) < 0 else 1
    turn = matrix[:3, :3] / np.where(scale, scale, 1)
    level = math.hypot(turn[1, 0], turn[1, 1])
    if level > 1e-4:
        yaw, roll = math.atan2(turn[0, 2], turn[2, 2]), math.atan2(turn[1, 0], turn[1, 1])
    else:  # pitched straight up or down, where yaw and roll are one turn
        yaw, roll = math.atan2(-turn[2, 0], turn[0, 0]), 0
    return (*matrix[:3, 3], *map(math.degrees, (math.atan2(-turn[1, 2], level), yaw, roll)), *scale)


class TransformStore:
    """Solves where every node of a world is. It has a row for each; row 0 is an identity above the root."""

    def __init__(self) -> None:
        self._owners: list[Transform | None] = [None]
        self._free: list[int] = []
        self._levels: list[NDArray[np.intp]] | None = None
        self._bytes = bytearray(_ROW.pack(0, 0, 0, 0, 0, 0, 1, 1, 1))
        self._local = np.frombuffer(self._bytes).reshape(-1, 9)
        self._solved_bytes = self._bytes.copy()
        self._solved = np.frombuffer(self._solved_bytes).reshape(-1, 9)
        self._plans: dict[bytes, _Plan] = {}
        self._parent = np.zeros(1, np.intp)
        self._depth = np.zeros(1, np.intp)
        self.matrices = compose(self._local).copy()
        """Each row's place in the world, as of the last `solve`."""
        self.visible = np.ones(1, bool)
        """Each row's own switch."""
        self.shown = np.ones(1, bool)
        """Whether a row and all its ancestors are visible, as of the last `solve`."""
        self.version = np.zeros(1, np.int64)
        """The value of `solves` when a row last moved, appeared or vanished."""
        self.solves = 0
        self._was_visible = self.visible.copy()

    def attach(self, transform: Transform, parent_row: int) -> int:
        """Moves a transform's values into the arrays, and returns its row."""
        row = self._free.pop() if self._free else len(self._owners)
        if row == len(self._local):
            self._grow()
        if row == len(self._owners):
            self._owners.append(None)
        self._owners[row] = transform
        transform._move_into(self._bytes, row * _ROW.size)
        self._parent[row] = parent_row
        self._depth[row] = self._depth[parent_row] + 1
        self._solved[row, 0] = np.nan  # equal to nothing, so the next solve takes it
        self.visible[row] = True
        self._levels = None
        return row

    def detach(self, row: int) -> None:
        """Frees a row. Its transform keeps its values, and can no longer touch the row's next owner."""
        if (transform := self._owners[row]) is not None:
            transform._move_into(bytearray(_ROW.size), 0)
        self._owners[row] = None
        self._depth[row] = 0
        self.shown[row] = False
        self._free.append(row)
        self._levels = None

    def reparent(self, branch: Sequence[int], parent_row: int, keep_place: bool) -> None:
        """Hangs a row, given first, and all below it from another."""
        row = branch[0]
        if keep_place:
            self.solve()
            self._local[row] = decompose(self._relative_to(parent_row, self.matrices[row]))
        self._depth[list(branch)] += self._depth[parent_row] + 1 - self._depth[row]
        self._parent[row] = parent_row
        self._solved[row, 0] = np.nan
        self._levels = None

    def in_parent(self, row: int, value: tuple[float, float, float, float]) -> Vec3:
        """A point of the world (ending in 1) or a direction (in 0), as the parent of a row has it."""
        self.solve()
        x, y, z, _ = self._relative_to(self._parent[row], value).tolist()
        return x, y, z

    def _relative_to(self, row: int, value: ArrayLike) -> NDArray[Any]:
        try:
            return np.linalg.solve(self.matrices[row].astype(float), np.asarray(value, float))
        except np.linalg.LinAlgError:
            raise ValueError("nothing can be placed under a node that is scaled to zero") from None

    def solve(self) -> None:
        """Brings `matrices` and `shown` up to date, a level of the tree at a time."""
        count = len(self._owners)
        flipped = self.visible.tobytes() != self._was_visible.tobytes()
        if not flipped and self._bytes == self._solved_bytes:
            return
        dirty = self.visible[:count] != self._was_visible[:count]
        dirty[np.flatnonzero(self._local[:count] != self._solved[:count]) // 9] = True
        reshaped = self._levels is None
        every, steps = self._plan(dirty)
        local = compose(self._local[every])
        for part, rows, parents in steps:
            self.matrices[rows] = self.matrices[parents] @ local[part]
            if flipped or reshaped:
                self.shown[rows] = self.shown[parents] & self.visible[rows]
        self._solved[:count] = self._local[:count]
        self._was_visible[:] = self.visible
        self.solves += 1
        self.version[every] = self.solves

    def _plan(self, dirty: NDArray[np.bool_]) -> _Plan:
        """The rows at or below some dirty ones, by level. The same ones tend to move frame after frame."""
        if self._levels is None:
            depth = self._depth[: len(dirty)]
            self._levels = [np.flatnonzero(depth == level) for level in range(1, depth.max() + 1)]
            self._plans.clear()
        if (plan := self._plans.get(key := dirty.tobytes())) is not None:
            return plan
        steps, done = [], 0
        for level in self._levels:
            if len(rows := level[dirty[level] | dirty[self._parent[level]]]):
                dirty[rows] = True
                steps.append((slice(done, done := done + len(rows)), rows, self._parent[rows]))
        if len(self._plans) >= _KEPT_PLANS:
            self._plans.clear()
        self._plans[key] = np.concatenate([_NO_ROWS, *(rows for _, rows, _ in steps)]), steps
        return self._plans[key]

    def _grow(self) -> None:
        def larger(array: NDArray[Any]) -> NDArray[Any]:
            return np.concatenate([array, *[np.zeros_like(array)] * 3])

        self._bytes = bytearray(larger(self._local).tobytes())
        self._local = np.frombuffer(self._bytes).reshape(-1, 9)
        self._solved_bytes = bytearray(larger(self._solved).tobytes())
        self._solved = np.frombuffer(self._solved_bytes).reshape(-1, 9)
        for name in (
            "_parent",
            "_depth",
            "_was_visible",
            "matrices",
            "visible",
            "shown",
            "version",
        ):
            setattr(self, name, larger(getattr(self, name)))
        for transform in self._owners:
            if transform is not None:
                transform._bytes = self._bytes
