"""The rows of numbers that stand for one kind of component, kept in step with a world."""

import zlib
from collections.abc import Callable, Collection
from itertools import compress
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.component import Component
from engine.ecs.tree import Node, World
from engine.maths.columns import Columns, Rows

C = TypeVar("C", bound=Component)


class NodeRows(Generic[C]):
    """Keeps the rows of every visible node with one component, and remakes only those that change.

    `local` rows are in their node's own frame, so they are not remade when it moves.
    """

    def __init__(
        self,
        world: World,
        kind: type[C],
        columns: Columns,
        make: Callable[[Node, C, Rows], Rows],
        local: bool,
    ) -> None:
        self.rows = columns.rows(0)
        self.made: dict[Node, Rows | None] = {}
        """Each node's part of the rows, or None until it is next shown."""
        self.shown: list[Node] = []
        """The nodes that the rows are of, in order."""
        self._store, self._kind, self._make, self._local = world.transforms, kind, make, local
        self._nodes: list[Node] = []
        self._node_rows = np.zeros(0, np.intp)
        """Where each of the `_nodes` is in the world's transforms."""
        self.owners = np.zeros(0, np.intp)
        """For each of the rows, where its node is in the world's transforms."""
        self._since = self._solves = self._bits = 0
        self._relist, self._were_shown = False, b""

    def update(self, changed: Collection[Node]) -> bool:
        """Takes in the nodes that have changed or moved. Returns whether the rows may now differ."""
        store, made = self._store, self.made
        self._since, self._solves = self._solves, store.solves
        if self._local and not (changed or self._relist) and store.shown_at <= self._since:
            return False
        stale = False
        for node in changed:
            if node.alive and self._kind in node:
                self._relist |= node not in made
                made[node], stale = None, True
            elif node in made:
                self.forget(node)
        if self._relist:
            self._nodes = list(made)
            self._node_rows = np.array([node.row for node in made], np.intp)
            self._bits, self._relist, stale = store.bits(self._node_rows), False, True
        if not self._local and self.moved():
            for row in (store.version.take(self._node_rows) > self._since).nonzero()[0].tolist():
                stale |= self._remake(self._nodes[row], store.shown.item(self._nodes[row].row))
        if stale or store.shown_at > self._since:
            shown = store.shown.take(self._node_rows)
            if stale := stale or shown.tobytes() != self._were_shown:
                self._gather(shown)
        return stale

    def moved(self) -> bool:
        """Whether a node moved between the last two updates. With `local` rows, only one that has rows."""
        return bool(self._bits and self._store.moved_since(self._since) & self._bits)

    def forget(self, node: Node) -> None:
        del self.made[node]
        self._relist = True

    def _remake(self, node: Node, shown: bool) -> bool:
        """Remakes a node's rows. Returns whether it had any, or has."""
        before = self.made[node]
        after = self.made[node] = (
            self._make(node, node[self._kind], self._store.matrices[node.row]) if shown else None
        )
        return any(rows is not None and len(rows) for rows in (before, after))

    def _gather(self, shown: NDArray[np.bool_]) -> None:
        self.shown, self._were_shown = list(compress(self._nodes, shown.tolist())), shown.tobytes()
        for node in [node for node in self.shown if self.made[node] is None]:
            self._remake(node, shown=True)
        parts: list[Any] = list(map(self.made.__getitem__, self.shown))
        self.rows = np.concatenate([self.rows[:0], *parts], dtype=np.float32)
        self.owners = self._node_rows[shown].repeat(list(map(len, parts)))
        if self._local:
            self._bits = self._store.bits(self.owners)


def random_for(node: Node) -> np.random.Generator:
    """Makes a generator that is seeded by a node's path, so that the node looks the same each time."""
    return np.random.default_rng(zlib.crc32(node.path.encode()))
