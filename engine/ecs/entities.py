"""Queries over one esper world, and reports of its changes."""

from itertools import count
from typing import Any, Generic, TypeVar, overload

import esper

from engine.closeable import Closeable
from engine.component import PAINT

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
N = TypeVar("N")

_serial = count()
OPEN_WORLDS: dict[str, Any] = {}
"""The worlds that are not closed yet, by their names in esper."""


class Entities(Closeable, Generic[N]):
    """The flat half of a `World`: its queries, and reports of which nodes have changed."""

    def __init__(self) -> None:
        self._name = f"world-{next(_serial)}"
        self._watchers: list[dict[N, None]] = []
        self._field_watchers: dict[str, list[dict[N, None]]] = {name: [] for name in (*PAINT, "visible")}
        # esper drops all its answers at any change, and a HUD makes one in most frames.
        self._answers: dict[tuple[type, ...], Any] = {}
        self._asked: dict[type, set[tuple[type, ...]]] = {}
        self._singles: dict[type, Any] = {}
        self.closed = False
        OPEN_WORLDS[self._name] = self

    def activate(self) -> None:
        """Points esper's module-level functions at this world."""
        if esper.current_world != self._name:
            if self.closed:
                raise RuntimeError("this world is closed")
            esper.switch_world(self._name)

    @overload
    def query(self, a: type[A], /) -> list[tuple[int, tuple[A]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], /
    ) -> list[tuple[int, tuple[A, B, C, D]]]: ...
    def query(self, *kinds: type) -> Any:
        """Lists each entity that has all these components, as esper gives it.

        Ask for `Node` to get the node.
        """
        if esper.current_world != self._name:
            self.activate()
        if (found := self._answers.get(kinds)) is None:
            found = self._answers[kinds] = esper.get_components(*kinds)
            for kind in kinds:
                self._asked.setdefault(kind, set()).add(kinds)
        return found

    def _forget_answers(self, *kinds: type) -> None:
        """Some entity has gained or lost these components. Nodes say so themselves."""
        for kind in kinds:
            self._singles.pop(kind, None)
            for asked in self._asked.pop(kind, ()):
                self._answers.pop(asked, None)

    def single(self, kind: type[A]) -> A:
        """The world's one component of a type. Raises LookupError if there is not exactly one."""
        try:
            return self._singles[kind]  # type: ignore[no-any-return]
        except KeyError:
            found = self.query(kind)
        if len(found) != 1:
            raise LookupError(f"expected one {kind.__name__}, found {len(found)}")
        only = self._singles[kind] = found[0][1][0]
        return only

    def optional(self, kind: type[A]) -> A | None:
        """Finds the world's one component of a type, like `single`, or None if it has none."""
        return self.single(kind) if self.query(kind) else None

    def watch_field(self, name: str) -> dict[N, None]:
        """Like `watch`, for one field: `visible`, or a mesh's `color`, `opacity`, `glow` or `shine`."""
        self._field_watchers[name].append(changed := dict[N, None]())
        return changed

    def unwatch(self, changed: dict[N, None]) -> None:
        """Stops filling a set that `watch` gave."""
        for watchers in (self._watchers, *self._field_watchers.values()):
            watchers[:] = [each for each in watchers if each is not changed]

    def report_change(self, node: N) -> None:
        """Tells the watchers of a node. Nodes and `Watched` components do so themselves."""
        for changed in self._watchers:
            changed[node] = None

    def close(self) -> None:
        """Frees everything. Closing again does nothing."""
        if not self.closed:
            self.closed = True
            del OPEN_WORLDS[self._name]
            for watchers in (self._watchers, *self._field_watchers.values()):
                watchers.clear()
            self._answers.clear()
            self._singles.clear()
            if esper.current_world == self._name:
                esper.switch_world("default")
            esper.delete_world(self._name)
