"""The rows of numbers that stand for one kind of component, kept in step with a world."""

import zlib
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

import numpy as np

from engine.component import Component
from engine.ecs.tree import Node, World
from engine.maths.columns import Columns, Rows

C = TypeVar("C", bound=Component)


class NodeRows(Generic[C]):
    """Keeps the rows of every visible node with one component, and remakes only those that change."""

    def __init__(
        self, world: World, kind: type[C], columns: Columns, make: Callable[[Node, C, Rows], Rows]
    ) -> None:
        self.rows = columns.rows(0)
        self.made: dict[Node, Rows | None] = {}
        """Each node's part of the rows, or None while it is hidden."""
        self._store, self._kind, self._make = world.transforms, kind, make
        self._nodes: list[Node] = []
        self._store_rows = np.zeros(0, np.intp)
        self._solves, self._stale = 0, False

    def update(self, changed: Iterable[Node]) -> bool:
        """Takes in the nodes that have changed or moved. Returns whether the rows may now differ."""
        store, kind, made = self._store, self._kind, self.made
        for node in changed:
            if node.alive and kind in node:
                made[node], self._stale = None, True
            elif node in made:
                self.forget(node)
        if not self._stale and (not made or self._solves == store.solves):
            return False
        if self._stale:
            self._nodes = list(made)
            self._store_rows = np.array([node.row for node in made], np.intp)
        moved = (store.version.take(self._store_rows) > self._solves).nonzero()[0].tolist()
        moved = [index for index in moved if self._remake(self._nodes[index])]
        if stale := self._stale:
            self._gather()
        self._solves, self._stale = store.solves, False
        return stale or bool(moved)

    def forget(self, node: Node) -> None:
        del self.made[node]
        self._stale = True

    def _remake(self, node: Node) -> bool:
        """Remakes a node's rows, in their place if they are as many. Returns whether it now has any."""
        before, shown = self.made[node], self._store.shown.item(node.row)
        after = self._make(node, node[self._kind], self._store.matrices[node.row]) if shown else None
        if before is not None and after is not None and len(before) == len(after):
            before[:] = after
        elif before is not after:
            self.made[node], self._stale = after, True
        return after is not None and len(after) > 0

    def _gather(self) -> None:
        """Joins the rows of all that are shown. Each node then holds a view of its own."""
        for node, visible in zip(self._nodes, self._store.shown[self._store_rows].tolist(), strict=True):
            if (self.made[node] is None) == visible:
                self._remake(node)
        shown = {node: rows for node, rows in self.made.items() if rows is not None}
        self.rows, end = np.concatenate([self.rows[:0], *shown.values()], dtype=np.float32), 0
        for node, rows in shown.items():
            self.made[node] = self.rows[end : (end := end + len(rows))]


def random_for(node: Node) -> np.random.Generator:
    """Makes a generator that is seeded by a node's path, so that the node looks the same each time."""
    return np.random.default_rng(zlib.crc32(node.path.encode()))
