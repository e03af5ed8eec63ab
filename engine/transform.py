"""Parent-relative transforms, kept in arrays so that the tree is solved in batches."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from struct import Struct
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from engine.component import Component
from engine.maths.euler import Axis, rotated_axes
from engine.maths.hierarchy import MANY, Index, Indices, Plan, Planner, as_bits, as_index
from engine.maths.matrices import compose, decompose
from engine.values import Degrees, Size, Vec3, triple

_TRIPLE = Struct("3d")
TRIPLE_BYTES = _TRIPLE.size
_ROW = Struct("9d")
_LOOSE = 0, TRIPLE_BYTES, 2 * TRIPLE_BYTES
write_triple, read_triple = _TRIPLE.pack_into, _TRIPLE.unpack_from

_NO_STORE = SimpleNamespace(written=bytearray(3))
_FLATTENED = "nothing can be placed under a node that is scaled to zero"
_MATRIX, _IDENTITY = np.dtype("V64"), np.eye(4).tolist()
_UNSOLVED = b"\xff" * TRIPLE_BYTES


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
        self._store: Any = _NO_STORE
        # Where each of the three lies in those bytes.
        self._position, self._rotation, self._scale = _LOOSE

    @property
    def position(self) -> Vec3:
        return read_triple(self._bytes, self._position)

    @position.setter
    def position(self, value: Vec3) -> None:
        x, y, z = value
        write_triple(self._bytes, self._position, x, y, z)
        self._store.written[self._position // TRIPLE_BYTES] = self._store.touched = True

    @property
    def rotation(self) -> Vec3:
        return read_triple(self._bytes, self._rotation)

    @rotation.setter
    def rotation(self, value: Vec3) -> None:
        x, y, z = value
        write_triple(self._bytes, self._rotation, x, y, z)
        self._store.written[self._rotation // TRIPLE_BYTES] = self._store.touched = True

    @property
    def scale(self) -> Vec3:
        return read_triple(self._bytes, self._scale)

    @scale.setter
    def scale(self, value: Vec3) -> None:
        x, y, z = value if type(value) is tuple else triple(value)
        write_triple(self._bytes, self._scale, x, y, z)
        self._store.written[self._scale // TRIPLE_BYTES] = self._store.touched = True

    def translate(self, step: Vec3, times: float = 1) -> None:
        """Adds some multiple of a step to its position."""
        self._add(self._position, step, times)

    def rotate(self, degrees: Vec3, times: float = 1) -> None:
        """Adds some multiple of three angles to its rotation."""
        self._add(self._rotation, degrees, times)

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

    def _add(self, at: int, step: Vec3, times: float) -> None:
        (x, y, z), (a, b, c) = read_triple(self._bytes, at), step
        write_triple(self._bytes, at, x + a * times, y + b * times, z + c * times)
        self._store.written[at // TRIPLE_BYTES] = self._store.touched = True

    def _values(self) -> tuple[Vec3, Vec3, Vec3]:
        return self.position, self.rotation, self.scale

    def _move_into(self, storage: bytearray, offsets: tuple[int, int, int]) -> None:
        before, (position, rotation, scale), size = self._bytes, offsets, TRIPLE_BYTES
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


def _relative_to(frame: NDArray[Any], value: ArrayLike) -> NDArray[Any]:
    try:
        return np.linalg.solve(frame.astype(float), np.asarray(value, float))
    except np.linalg.LinAlgError:
        raise ValueError(_FLATTENED) from None


def _shared(array: NDArray[Any]) -> tuple[bytearray, NDArray[Any]]:
    """A copy, as bytes and as an array on them. Bytes are quicker for one row."""
    storage = bytearray(array.tobytes())
    return storage, np.frombuffer(storage, array.dtype).reshape(array.shape)


class TransformStore:
    """Solves where every node of a world is. It has a row for each; row 0 is an identity above the root."""

    def __init__(self) -> None:
        self._owners: list[Transform | None] = [None]
        self._free: list[int] = []
        self._planner: Planner | None = None
        """None from when the tree changes its shape until it is next solved."""
        self.local = np.array([[[0.0] * 3], [[0.0] * 3], [[1.0] * 3]])
        """Every row's position, then every rotation, then every scale. Change it through `write`."""
        self._marks = np.zeros((3, 1), bool)
        """Which of those have been written since the last `solve`. `written` has them as bytes."""
        self.touched = False
        """Whether any have, or `visible` has. Whoever writes sets it."""
        self._solved = np.full(3, _UNSOLVED)
        self._signs, self._mirroring = np.ones((1, 3)), 0
        """The signs of each row's scale, and a bit for each row in which one is not positive."""
        self.removals = 0
        self._parent = np.zeros(1, np.intp)
        self.matrices = compose(self.local)
        """Each row's place in the world, as of the last `solve`."""
        self.visible = np.ones(1, bool)
        """Each row's own switch. `switches` has them as bytes."""
        self.shown = np.ones(1, bool)
        """Whether a row and all its ancestors are visible, as of the last `solve`."""
        self.version = np.zeros(1, np.int64)
        """The value of `solves` when a row last moved, appeared or vanished."""
        self.solves = 0
        self.shown_at = 0
        """The value of `solves` when `shown` last may have changed."""
        self._moved = 0, 0, 0
        self.has_mirrors = False
        """Whether any matrix may make a mirror image, as of the last `solve`."""
        self.mirrored_at = 0
        """The value of `solves` when that may last have changed for any row."""
        self._was_visible = self.visible.tobytes()
        self._mounts: NDArray[np.float32] | None = None
        self._grow()

    def write(self, part: int, rows: Index, values: ArrayLike) -> None:
        """Sets the positions, rotations or scales of many rows, for a `part` of 0, 1 or 2."""
        self.local[part][rows] = values
        self._marks[part][rows] = self.touched = True

    def attach(self, transform: Transform, parent_row: int) -> int:
        """Moves a transform's values into the arrays, and returns its row."""
        row = self._free.pop() if self._free else len(self._owners)
        if row == len(self._parent):
            self._grow()
        if row == len(self._owners):
            self._owners.append(None)
        self._owners[row], transform._store = transform, self
        transform._move_into(self._bytes, self._offsets(row))
        self._parent[row] = parent_row
        self._force(row)
        self.visible[row] = True
        self._planner = None
        return row

    def detach(self, row: int) -> None:
        """Frees a row. Its transform keeps its values, and can no longer touch the row's next owner."""
        if (transform := self._owners[row]) is not None:
            transform._move_into(bytearray(_ROW.size), _LOOSE)
            transform._store = _NO_STORE
        self._owners[row] = None
        if self._mounts is not None:
            self._mounts[row] = np.eye(4)
        self._parent[row] = 0
        self.shown[row] = self._marks[:, row] = False
        self._free.append(row)
        self.removals += 1
        self._planner = None

    def reparent(self, row: int, parent_row: int, keep_place: bool) -> None:
        """Hangs a row, and so all below it, from another."""
        if keep_place:
            self.solve()
            self.local[:, row] = decompose(_relative_to(self.matrices[parent_row], self.matrices[row]))
        if self._mounts is not None:
            self._mounts[row] = np.eye(4)
        self._parent[row] = parent_row
        self._force(row)
        self._planner = None

    def mount(self, rows: Sequence[int], matrices: ArrayLike) -> None:
        """Puts a matrix between each of some rows and its parent, such as that of a bone that carries it."""
        if self._mounts is None:
            self._mounts = np.tile(np.eye(4, dtype=np.float32), (len(self._parent), 1, 1))
        moved = (self._mounts[rows] != np.asarray(matrices, np.float32)).any((1, 2))
        self._mounts[rows] = matrices
        self._force(np.compress(moved, rows))

    def frame(self, row: int | Indices) -> NDArray[np.float64]:
        """Gives the matrix that a row's transform is relative to: its parent's, or that of its mount."""
        self.solve()
        parent = self.matrices[self._parent[row]].astype(float)
        return np.asarray(parent if self._mounts is None else parent @ self._mounts[row])

    def in_world(self, row: int, value: Vec3, is_point: bool) -> Vec3:
        """Takes a point or a direction from a row's frame to the world's.

        It walks up the tree rather than solving it, so a loop may move and read each node in turn.
        """
        x, y, z = value
        for level in self._line(row):
            (at_x, at_y, at_z), axes, (wide, high, deep) = self._parts(level)
            x, y, z = x * wide, y * high, z * deep
            if axes:
                (a, b, c), (d, e, f), (g, h, i) = axes
                x, y, z = a * x + d * y + g * z, b * x + e * y + h * z, c * x + f * y + i * z
            if is_point:
                x, y, z = x + at_x, y + at_y, z + at_z
            if self._mounts is not None:
                x, y, z, _ = (self._mounts[level] @ (x, y, z, is_point)).tolist()
        return x, y, z

    def in_parent(self, row: int, value: Vec3, is_point: bool) -> Vec3:
        """Takes a point or a direction from the world's frame to that of a row's parent."""
        x, y, z = value
        for level in reversed(self._line(row)):
            if self._mounts is not None:
                x, y, z, _ = _relative_to(self._mounts[level], (x, y, z, is_point)).tolist()
            if level != row:
                (at_x, at_y, at_z), axes, (wide, high, deep) = self._parts(level)
                if not wide * high * deep:
                    raise ValueError(_FLATTENED)
                if is_point:
                    x, y, z = x - at_x, y - at_y, z - at_z
                if axes:
                    x, y, z = [a * x + b * y + c * z for a, b, c in axes]
                x, y, z = x / wide, y / high, z / deep
        return x, y, z

    def _line(self, row: int) -> list[int]:
        """Lists a row and its ancestors."""
        line = [row]
        while row := self._parent.item(row):
            line.append(row)
        return line

    def _parts(self, row: int) -> tuple[Vec3, tuple[Axis, Axis, Axis] | None, Vec3]:
        """Gives a row's position, its turned axes unless it has no rotation, and its scale."""
        own: Any = self._owners[row]
        (pitch, yaw, roll), axes = read_triple(self._bytes, own._rotation), None
        if pitch or yaw or roll:
            x, y, z = radians(pitch), radians(yaw), radians(roll)
            axes = rotated_axes((sin(x), sin(y), sin(z)), (cos(x), cos(y), cos(z)))
        return read_triple(self._bytes, own._position), axes, read_triple(self._bytes, own._scale)

    def solve(self) -> None:
        """Brings `matrices` and `shown` up to date, for the rows that have been written and all below."""
        if not self.touched:
            return
        self.touched, marks = False, self._marks
        # A write of the same value is no move.
        values = self._triples[index := as_index(written := self._flat_marks.nonzero()[0])]
        self._flat_marks[index] = values != self._solved[index]
        self._solved[index] = values
        if flipped := self.switches != self._was_visible:
            marks[1] |= self.visible != np.frombuffer(self._was_visible, bool)
            self._was_visible = self.visible.tobytes()
        if 1 not in self.written:
            return
        self.solves += 1
        regrown, planner = self._planner is None, self._planner or Planner(self._parent)
        self._planner, (slid, turned, scaled) = planner, self._marks_by_part
        if len(written) < MANY or self._mounts is not None:
            self._turn(plan := planner.plan(slid | turned | scaled), regrown, flipped)
            self._moved = self.solves - 1, self.solves, plan.bits
        else:
            turned = turned | scaled
            if self.written.find(1, len(slid)) > 0:
                self._turn(planner.plan(turned), regrown, flipped)
            self._slide(planner.plan(slid > turned))
        marks.fill(False)

    def bits(self, rows: Indices) -> int:
        """Gives a number with a bit set for each of some rows, to test against `moved_since`."""
        chosen = np.zeros(len(self.version), bool)
        chosen[rows] = True
        return as_bits(chosen)

    def moved_since(self, solves: int) -> int:
        """Gives a bit for each row that has moved, appeared or vanished since `solves` had this value."""
        if solves == self.solves:
            return 0
        if self._moved[:2] != (solves, self.solves):  # each part of a renderer asks the same
            self._moved = solves, self.solves, as_bits(self.version > solves)
        return self._moved[2]

    def _force(self, rows: int | Indices) -> None:
        """Has the next `solve` make some rows' matrices, though their own values are the same."""
        self._solved.reshape(3, -1)[:, rows] = _UNSOLVED
        self._marks[:, rows] = self.touched = True

    def _turn(self, plan: Plan, regrown: bool, flipped: bool) -> None:
        """Makes the whole matrices of a plan's rows."""
        every, steps, bits = plan
        own = self.local[:, every] if isinstance(every, slice) else self.local.take(every, 1)
        local = compose(own)
        if self._mounts is not None:
            local = self._mounts[every] @ local
        solved = self.matrices[every] if isinstance(every, slice) else np.empty(local.shape, local.dtype)
        for part, _, parents, above in steps:
            frames = self.matrices.take(parents, 0) if above is None else solved.take(above, 0)
            np.matmul(frames, local[part], solved[part])
        self._cells[every], self.version[every] = np.frombuffer(solved, _MATRIX), self.solves
        if regrown or bits & self._mirroring or self._mounts is not None or own[2].item(own[2].argmin()) <= 0:
            self._notice_mirrors(regrown, every, own[2])
        if regrown or flipped:
            for _, rows, parents, _ in steps:
                self.shown[rows] = self.shown[parents] & self.visible[rows]
            self.shown_at = self.solves

    def _notice_mirrors(self, regrown: bool, rows: Index, scales: NDArray[np.float64]) -> None:
        """A mirror comes or goes only with the tree, a mount, or a scale that reaches or passes zero."""
        signs, mounted = np.sign(scales), self._mounts is not None
        before = self._signs[rows] if isinstance(rows, slice) else self._signs.take(rows, 0)
        if regrown or mounted or signs.tobytes() != before.tobytes():
            self._signs[rows], self.mirrored_at = signs, self.solves
            self._mirroring = as_bits(self._signs.min(1) <= 0)
            self.has_mirrors = mounted or bool(self.local[2].min() < 0)

    def _slide(self, plan: Plan) -> None:
        """Where only a position has changed, so has only the last column of each matrix at or below it."""
        positions, matrices = self.local[0], self.matrices
        for _, rows, parents, _ in plan.steps:
            above, own = matrices[parents], positions[rows].T
            if not (len(above) == 1 and above[0].tolist() == _IDENTITY):
                own = [
                    sum(line[column] * own[column] for column in range(3)) + line[3]
                    for line in above[:, :3].transpose(1, 2, 0)
                ]
            for axis in range(3):
                matrices[rows, axis, 3] = own[axis]
        self.version[plan.rows] = self.solves

    def _offsets(self, row: int) -> tuple[int, int, int]:
        first, apart = row * TRIPLE_BYTES, self._rotations_at
        return first, first + apart, first + 2 * apart

    def _grow(self) -> None:
        more = max(len(self._parent), 63)

        def larger(array: NDArray[Any], axis: int = 0) -> NDArray[Any]:
            room = np.zeros((*array.shape[:axis], more, *array.shape[axis + 1 :]), array.dtype)
            return np.concatenate([array, room], axis)

        self._bytes, self.local = _shared(larger(self.local, 1))
        self.written, self._marks = _shared(larger(self._marks, 1))
        self.switches, self.visible = _shared(larger(self.visible))
        self._rotations_at = self.local[0].nbytes
        self._solved = larger(self._solved.reshape(3, -1), 1).ravel()
        self._was_visible += bytes(more)
        for name in ("_parent", "_signs", "matrices", "shown", "version"):
            setattr(self, name, larger(getattr(self, name)))
        # With one item for each triple or matrix, NumPy gathers and scatters them several times as fast.
        self._triples = np.frombuffer(self._bytes, self._solved.dtype)
        self._flat_marks, self._marks_by_part = self._marks.ravel(), tuple(self._marks)
        self._cells = self.matrices.reshape(-1).view(_MATRIX)
        if self._mounts is not None:
            self._mounts = larger(self._mounts)
            self._mounts[-more:] = np.eye(4)
        for row, transform in enumerate(self._owners):
            if transform is not None:
                transform._bytes = self._bytes
                transform._position, transform._rotation, transform._scale = self._offsets(row)
