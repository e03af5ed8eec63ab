"""Moving many nodes at once, with arrays in place of a loop."""

from collections.abc import Iterable
from copy import copy
from operator import attrgetter
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.component import Component
from engine.ecs.tree import Node
from engine.maths.hierarchy import as_index
from engine.scene.entity import Prototype
from engine.transform import Transform, TransformStore

_POSITION, _ROTATION, _SCALE = range(3)


class Flock:
    """Reads and sets the transforms of many nodes as arrays, with a row of x, y and z for each node.

    They stay ordinary nodes. One that is removed keeps its row, which can no longer be changed.
    """

    def __init__(self, nodes: Iterable[Node]) -> None:
        """Raises ValueError for nodes of several worlds."""
        self.nodes = tuple(nodes)
        """In the order of the arrays' rows."""
        if len({node.world for node in self.nodes}) > 1:
            raise ValueError("a flock's nodes must all be in one world")
        self._transforms = [node.transform for node in self.nodes]
        self._store = self.nodes[0].world.transforms if self.nodes else TransformStore()
        self._alive = np.ones(len(self.nodes), bool)
        self._removals = -1
        self._every_row = np.array([node.row for node in self.nodes], np.intp)
        self._last = np.zeros((3, len(self.nodes), 3))

    @classmethod
    def spawn(cls, parent: Node, count: int, *components: Component) -> Self:
        """Adds `count` children to a node, each with its own copy of the components."""
        place = next((each for each in components if isinstance(each, Transform)), Transform())
        values = place.position, place.rotation, place.scale
        stamps = [Prototype(copy(each)).make for each in components if each is not place]
        spawn = parent.world.spawn
        return cls(
            spawn(Transform(*values), *[make() for make in stamps], parent=parent) for _ in range(count)
        )

    def __len__(self) -> int:
        return len(self.nodes)

    @property
    def positions(self) -> NDArray[np.float64]:
        """A copy of the positions, so assign to it or use `+=`. It takes a row a node, or one for all."""
        return self._get(_POSITION)

    @positions.setter
    def positions(self, values: ArrayLike) -> None:
        self._set(_POSITION, values)

    @property
    def rotations(self) -> NDArray[np.float64]:
        """A copy of the rotations in degrees, assigned as `positions` is."""
        return self._get(_ROTATION)

    @rotations.setter
    def rotations(self, values: ArrayLike) -> None:
        self._set(_ROTATION, values)

    @property
    def scales(self) -> NDArray[np.float64]:
        """A copy of the scales, assigned as `positions` is. One number scales them all."""
        return self._get(_SCALE)

    @scales.setter
    def scales(self, values: ArrayLike) -> None:
        self._set(_SCALE, values)

    def _get(self, part: int) -> NDArray[np.float64]:
        self._notice_removals()
        values: NDArray[np.float64] = self._last[part].copy()
        values[self._living] = self._store.local[part, self._rows]
        return values

    def _set(self, part: int, values: ArrayLike) -> None:
        self._notice_removals()
        try:
            every = np.broadcast_to(values, (len(self), 3))
        except ValueError:
            raise ValueError(
                f"expected {len(self)} rows of 3 numbers, not an array of shape {np.shape(values)}"
            ) from None
        self._store.write(part, self._rows, every[self._living])

    def _notice_removals(self) -> None:
        """A removed node's row in the world goes to the next one that is spawned."""
        if self._removals != self._store.removals:
            self._removals = self._store.removals
            alive = np.fromiter(map(attrgetter("alive"), self.nodes), bool, len(self))
            for index in np.flatnonzero(alive != self._alive).tolist():
                gone = self._transforms[index]
                self._last[:, index] = gone.position, gone.rotation, gone.scale
            self._alive, self._living = alive, as_index(np.flatnonzero(alive))
            self._rows = as_index(self._every_row[self._living])
