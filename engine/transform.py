"""Parent-relative transforms, kept in arrays so that the tree is solved in batches."""

from collections.abc import Sequence
from dataclasses import dataclass
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from engine.component import Component
from engine.maths.euler import angles_of, rotated_axes
from engine.values import Degrees, Size, Vec3, triple

_TRIPLE = Struct("3d")
_ROW = Struct("9d")
_LOOSE = 0, _TRIPLE.size, 2 * _TRIPLE.size
write_triple, read_triple = _TRIPLE.pack_into, _TRIPLE.unpack_from

_Rows = NDArray[np.intp]
Index = _Rows | slice
_Plan = tuple[Index, list[tuple[slice, Index, _Rows]]]
"""Every row to solve, and for each level: its part of those, its rows, and their parents or only parent."""
_NO_ROWS = np.zeros(0, np.intp)
_KEPT_PLANS = 64
_MANY = 2000
"""From so many rows on, it pays to see whether they have only slid."""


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
    """Places a node relative to its parent. Every node has one."""

    def __init__(self, position: Vec3 = (0, 0, 0), rotation: Vec3 = (0, 0, 0), scale: Vec3 = (1, 1, 1)):
        self._bytes = bytearray(_ROW.pack(*position, *rotation, *triple(scale)))
        # Where each of the three lies in those bytes.
        self._position, self._rotation, self._scale = _LOOSE

    @property
    def position(self) -> Vec3:
        return read_triple(self._bytes, self._position)

    @position.setter
    def position(self, value: Vec3) -> None:
        write_triple(self._bytes, self._position, *value)

    @property
    def rotation(self) -> Vec3:
        return read_triple(self._bytes, self._rotation)

    @rotation.setter
    def rotation(self, value: Vec3) -> None:
        write_triple(self._bytes, self._rotation, *value)

    @property
    def scale(self) -> Vec3:
        return read_triple(self._bytes, self._scale)

    @scale.setter
    def scale(self, value: Vec3) -> None:
        write_triple(self._bytes, self._scale, *triple(value))

    @property
    def attached(self) -> bool:
        """Whether a node has it."""
        return self._position != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Transform) and self._values() == other._values()

    def __repr__(self) -> str:
        return f"Transform(position={self.position}, rotation={self.rotation}, scale={self.scale})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Transform, self._values()

    def _values(self) -> tuple[Vec3, Vec3, Vec3]:
        return self.position, self.rotation, self.scale

    def _move_into(self, storage: bytearray, offsets: tuple[int, int, int]) -> None:
        before, (position, rotation, scale), size = self._bytes, offsets, _TRIPLE.size
        storage[position : position + size] = before[self._position : self._position + size]
        storage[rotation : rotation + size] = before[self._rotation : self._rotation + size]
        storage[scale : scale + size] = before[self._scale : self._scale + size]
        self._bytes, self._position, self._rotation, self._scale = storage, position, rotation, scale

    @classmethod
    def schema(cls) -> type:
        return _TransformFields

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(
            lambda fields: cls(**vars(fields)), handler.generate_schema(_TransformFields)
        )


def as_index(rows: _Rows) -> Index:
    """A slice if the rows follow one another, since NumPy then need not gather them."""
    return slice(int(rows[0]), int(rows[-1]) + 1) if len(rows) and (np.diff(rows) == 1).all() else rows


def compose(local: NDArray[np.float64]) -> NDArray[np.float32]:
    """Makes 4x4 matrices, for column vectors, from all the positions, then the rotations, then the scales."""
    angles = np.radians(local[1].T.astype(np.float32, order="C"))
    out = np.zeros((4, 4, local.shape[1]), np.float32)
    out[:3, 0], out[:3, 1], out[:3, 2] = rotated_axes(np.sin(angles), np.cos(angles))
    out[:3, :3] *= local[2].T
    out[:3, 3] = local[0].T
    out[3, 3] = 1
    return out.transpose(2, 0, 1)


def mirrors(matrices: NDArray[Any]) -> NDArray[np.bool_]:
    """Whether each matrix makes a mirror image, which reverses the winding of every triangle."""
    axes = matrices[..., :3, :3].T
    (a, b, c), (d, e, f), (g, h, i) = axes.tolist() if axes.ndim == 2 else axes.astype(float)
    return np.asarray(a * (e * i - f * h) + b * (f * g - d * i) + c * (d * h - e * g) < 0)


def decompose(matrix: NDArray[Any]) -> NDArray[np.float64]:
    """The position, rotation and scale that make this matrix. They cannot hold a shear, so that is lost."""
    scale = np.linalg.norm(matrix[:3, :3], axis=0)
    scale[0] *= -1 if mirrors(matrix) else 1
    turn = matrix[:3, :3] / np.where(scale, scale, 1)
    return np.array([matrix[:3, 3], angles_of(turn.tolist()), scale])


def _relative_to(frame: NDArray[Any], value: ArrayLike) -> NDArray[Any]:
    try:
        return np.linalg.solve(frame.astype(float), np.asarray(value, float))
    except np.linalg.LinAlgError:
        raise ValueError("nothing can be placed under a node that is scaled to zero") from None


def _shared(array: NDArray[np.float64]) -> tuple[bytearray, NDArray[np.float64]]:
    """A copy, as bytes and as an array on them. Bytes are quicker for one row, and to compare."""
    storage = bytearray(array.tobytes())
    return storage, np.frombuffer(storage).reshape(array.shape)


class TransformStore:
    """Solves where every node of a world is. It has a row for each; row 0 is an identity above the root."""

    def __init__(self) -> None:
        self._owners: list[Transform | None] = [None]
        self._free: list[int] = []
        self._levels: list[NDArray[np.intp]] | None = None
        self._bytes, self.local = _shared(np.array([[[0.0] * 3], [[0.0] * 3], [[1.0] * 3]]))
        """Every row's position, then every rotation, then every scale. It is replaced as the world grows."""
        self._solved_bytes, self._solved = _shared(self.local)
        self.removals = 0
        self._plans: dict[bytes, _Plan] = {}
        self._parent = np.zeros(1, np.intp)
        self._depth = np.zeros(1, np.intp)
        self.matrices = compose(self.local).copy()
        """Each row's place in the world, as of the last `solve`."""
        self.visible = np.ones(1, bool)
        """Each row's own switch."""
        self.shown = np.ones(1, bool)
        """Whether a row and all its ancestors are visible, as of the last `solve`."""
        self.version = np.zeros(1, np.int64)
        """The value of `solves` when a row last moved, appeared or vanished."""
        self.solves = 0
        self._was_visible = self.visible.copy()
        self._mounts: NDArray[np.float32] | None = None

    @property
    def has_mirrors(self) -> bool:
        """Whether any scale is negative."""
        return bool(np.minimum.reduce(self.local[2], None) < 0)

    def attach(self, transform: Transform, parent_row: int) -> int:
        """Moves a transform's values into the arrays, and returns its row."""
        row = self._free.pop() if self._free else len(self._owners)
        if row == len(self._parent):
            self._grow()
        if row == len(self._owners):
            self._owners.append(None)
        self._owners[row] = transform
        transform._move_into(self._bytes, self._offsets(row))
        self._parent[row] = parent_row
        self._depth[row] = self._depth[parent_row] + 1
        self._solved[0, row, 0] = np.nan  # equal to nothing, so the next solve takes it
        self.visible[row] = True
        self._levels = None
        return row

    def detach(self, row: int) -> None:
        """Frees a row. Its transform keeps its values, and can no longer touch the row's next owner."""
        if (transform := self._owners[row]) is not None:
            transform._move_into(bytearray(_ROW.size), _LOOSE)
        self._owners[row] = None
        if self._mounts is not None:
            self._mounts[row] = np.eye(4)
        self._depth[row] = 0
        self.shown[row] = False
        self._free.append(row)
        self.removals += 1
        self._levels = None

    def reparent(self, branch: Sequence[int], parent_row: int, keep_place: bool) -> None:
        """Hangs a row, given first, and all below it from another."""
        row = branch[0]
        if keep_place:
            self.solve()
            self.local[:, row] = decompose(_relative_to(self.matrices[parent_row], self.matrices[row]))
        if self._mounts is not None:
            self._mounts[row] = np.eye(4)
        self._depth[list(branch)] += self._depth[parent_row] + 1 - self._depth[row]
        self._parent[row] = parent_row
        self._solved[0, row, 0] = np.nan
        self._levels = None

    def mount(self, rows: Sequence[int], matrices: ArrayLike) -> None:
        """Puts a matrix between each of some rows and its parent, such as that of a bone that carries it."""
        if self._mounts is None:
            self._mounts = np.tile(np.eye(4, dtype=np.float32), (len(self._parent), 1, 1))
        moved = (self._mounts[rows] != np.asarray(matrices, np.float32)).any((1, 2))
        self._mounts[rows] = matrices
        self._solved[0, np.compress(moved, rows), 0] = np.nan

    def frame(self, row: int) -> NDArray[np.float64]:
        """Gives the matrix that a row's transform is relative to: its parent's, or that of its mount."""
        self.solve()
        parent = self.matrices[self._parent[row]].astype(float)
        return np.asarray(parent if self._mounts is None else parent @ self._mounts[row])

    def in_parent(self, row: int, value: tuple[float, float, float, float]) -> Vec3:
        """A point of the world (ending in 1) or a direction (in 0), as the parent of a row has it."""
        x, y, z, _ = _relative_to(self.frame(row), value).tolist()
        return x, y, z

    def solve(self) -> None:
        """Brings `matrices` and `shown` up to date, a level of the tree at a time."""
        count = len(self._owners)
        flipped = self.visible.tobytes() != self._was_visible.tobytes()
        if not flipped and self._bytes == self._solved_bytes:
            return
        reshaped = flipped or self._levels is None
        turns = memoryview(self._solved_bytes)[len(self._bytes) // 3 :]
        if count >= _MANY and not reshaped and self._mounts is None and self._bytes.endswith(turns):
            every = self._slide(count)
        else:
            position, rotation, scale = self.local[:, :count] != self._solved[:, :count]
            x, y, z = (position | rotation | scale).T
            every, steps = self._plan(x | y | z | (self.visible[:count] != self._was_visible[:count]))
            local, matrices = compose(self.local[:, every]), self.matrices
            if self._mounts is not None:
                local = self._mounts[every] @ local
            for part, rows, parents in steps:
                matrices[rows] = matrices.take(parents, 0) @ local[part]
                if reshaped:
                    self.shown[rows] = self.shown[parents] & self.visible[rows]
            self._solved[:, :count] = self.local[:, :count]
            self._was_visible[:] = self.visible
        self.solves += 1
        self.version[every] = self.solves

    def _slide(self, count: int) -> Index:
        """When only positions have changed, so has only the last column of each matrix."""
        positions, matrices = self.local[0], self.matrices
        x, y, z = (positions[:count] != self._solved[0, :count]).T
        every, steps = self._plan(x | y | z)
        for _, rows, parents in steps:
            above, own = matrices[parents], positions[rows].T
            if not (len(above) == 1 and (above == matrices[0]).all()):
                own = [
                    sum(line[column] * own[column] for column in range(3)) + line[3]
                    for line in above[:, :3].transpose(1, 2, 0)
                ]
            for axis, places in enumerate(own):
                matrices[rows, axis, 3] = places
        self._solved[0, :count] = positions[:count]
        return every

    def _plan(self, dirty: NDArray[np.bool_]) -> _Plan:
        """The rows at or below some dirty ones, by level. The same ones tend to move frame after frame."""
        if self._levels is None:
            depth = self._depth[: len(dirty)]
            self._levels = [np.flatnonzero(depth == level) for level in range(1, depth.max() + 1)]
            self._plans.clear()
        if (plan := self._plans.get(key := dirty.tobytes())) is not None:
            return plan
        every, steps, done = [_NO_ROWS], [], 0
        for level in self._levels:
            if len(rows := level[dirty[level] | dirty[self._parent[level]]]):
                dirty[rows] = True
                parents = self._parent[rows]
                part, many = slice(done, done := done + len(rows)), len(rows) >= _MANY
                alike = many and (parents == parents[0]).all()
                steps.append((part, as_index(rows) if many else rows, parents[:1] if alike else parents))
                every.append(rows)
        if len(self._plans) >= _KEPT_PLANS:
            self._plans.clear()
        joined = np.concatenate(every)
        self._plans[key] = as_index(joined) if done >= _MANY else joined, steps
        return self._plans[key]

    def _offsets(self, row: int) -> tuple[int, int, int]:
        first, apart = row * _TRIPLE.size, len(self._bytes) // 3
        return first, first + apart, first + 2 * apart

    def _grow(self) -> None:
        more = max(len(self._parent), 63)

        def larger(array: NDArray[Any], axis: int = 0) -> NDArray[Any]:
            room = np.zeros((*array.shape[:axis], more, *array.shape[axis + 1 :]), array.dtype)
            return np.concatenate([array, room], axis)

        self._bytes, self.local = _shared(larger(self.local, 1))
        self._solved_bytes, self._solved = _shared(larger(self._solved, 1))
        for name in ("_parent", "_depth", "_was_visible", "matrices", "visible", "shown", "version"):
            setattr(self, name, larger(getattr(self, name)))
        if self._mounts is not None:
            self._mounts = larger(self._mounts)
            self._mounts[-more:] = np.eye(4)
        for row, transform in enumerate(self._owners):
            if transform is not None:
                transform._bytes = self._bytes
                transform._position, transform._rotation, transform._scale = self._offsets(row)
