"""A node's place, as vectors."""

import math

from engine.maths.vector import Vector
from engine.transform import TRIPLE_BYTES, Transform, TransformStore, read_triple, write_triple
from engine.values import Vec3

_new = tuple.__new__
_VERTICAL = 1e-4
"""A direction that leans less than this has no heading but what rounding gave it."""


class Spatial:
    """The half of a `Node` that says where it is and which way it faces.

    Games move thousands a frame, so `position` and `rotation` go straight to the store's bytes. That
    touches the fewest objects, and fetching objects from memory is most of such a loop's time.
    """

    __slots__ = "_store", "row"
    transform: Transform
    row: int
    _store: TransformStore

    @property
    def position(self) -> Vector:
        """The position in its parent, as a `Vector`, so that `node.position += step` moves it."""
        return _new(Vector, read_triple(self._store._bytes, self.row * TRIPLE_BYTES))

    @position.setter
    def position(self, value: Vec3) -> None:
        store, row, (x, y, z) = self._store, self.row, value
        write_triple(store._bytes, row * TRIPLE_BYTES, x, y, z)
        store.written[row] = store.touched = True

    @property
    def rotation(self) -> Vector:
        """The rotation in its parent, in degrees, as a `Vector`."""
        store = self._store
        return _new(Vector, read_triple(store._bytes, store._rotations_at + self.row * TRIPLE_BYTES))

    @rotation.setter
    def rotation(self, value: Vec3) -> None:
        store, (x, y, z) = self._store, value
        write_triple(store._bytes, at := store._rotations_at + self.row * TRIPLE_BYTES, x, y, z)
        store.written[at // TRIPLE_BYTES] = store.touched = True

    @property
    def scale(self) -> Vector:
        """The scale in its parent, as a `Vector`."""
        return Vector(*self.transform.scale)

    @scale.setter
    def scale(self, value: Vec3) -> None:
        self.transform.scale = value

    @property
    def global_position(self) -> Vector:
        """The position in the world. Assigning it moves the node there."""
        return _new(Vector, self._store.in_world(self.row, (0.0, 0.0, 0.0), is_point=True))

    @global_position.setter
    def global_position(self, value: Vec3) -> None:
        self.position = self._store.in_parent(self.row, value, is_point=True)

    @property
    def forward(self) -> Vector:
        """The direction in the world of its front, which is its +z."""
        return _new(Vector, self._store.in_world(self.row, (0.0, 0.0, 1.0), is_point=False)).unit

    def face(self, direction: Vec3) -> None:
        """Turns its front to a direction in the world. The zero vector leaves it as it is.

        To face straight up or down it only pitches, and keeps its yaw.
        """
        if local := Vector(*self._store.in_parent(self.row, direction, is_point=False)):
            local *= math.copysign(1, self.scale.z)  # mirrored front to back, its front is the other way
            level = local.flat.length
            yaw = local.yaw if level > _VERTICAL * abs(local.y) else self.rotation.y
            self.transform.rotation = -math.degrees(math.atan2(local.y, level)), yaw, 0
