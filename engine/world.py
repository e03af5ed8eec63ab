"""A tree of nodes, with its groups, signals and tweens."""

from collections.abc import Iterable
from copy import copy
from itertools import count
from typing import Any, Self, TypeVar, overload

import esper

from engine.component import Component
from engine.node import Node
from engine.signals import Signals
from engine.transform import Transform, TransformStore
from engine.tween import Tweens

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

_serial = count()


class World:
    """Owns one esper world. Several can be alive at once; close each when done, or use `with`."""

    def __init__(self) -> None:
        self._name = f"world-{next(_serial)}"
        self._groups: dict[str, dict[Node, None]] = {}
        self._watchers: list[dict[Node, None]] = []
        self.closed = False
        self.time = 0.0
        """Seconds that the schedule has run this world for."""
        self.transforms = TransformStore()
        self.signals = Signals()
        self.tweens = Tweens()
        self.activate()
        self.root = Node(self, "", None, Transform())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def activate(self) -> None:
        """Points esper's module-level functions at this world."""
        if esper.current_world != self._name:
            if self.closed:
                raise RuntimeError("this world is closed")
            esper.switch_world(self._name)

    def spawn(
        self, name: str, *components: Component, parent: Node | None = None, groups: Iterable[str] = ()
    ) -> Node:
        """Adds a node. Raises ValueError if its parent has a child of that name, or has been removed."""
        parent = parent or self.root
        if not parent.alive:
            raise ValueError(f"'{parent.path}' has been removed")
        if name in parent.children or "/" in name:
            raise ValueError(f"cannot name a child of '{parent.path}' '{name}': it is taken or has a slash")
        self.activate()
        transform = next((each for each in components if isinstance(each, Transform)), None) or Transform()
        if transform.attached:
            transform = copy(transform)
        node = parent.children[name] = Node(self, name, parent, transform)
        self.join(node, groups)
        for component in components:
            if not isinstance(component, Transform):
                node.add(component)
        return node

    def join(self, node: Node, groups: Iterable[str]) -> None:
        """Adds a node to groups."""
        for group in groups:
            if group not in node.groups:
                node.groups += (group,)
                self._groups.setdefault(group, {})[node] = None

    def find(self, path: str) -> Node:
        return self.root.find(path)

    def group(self, name: str) -> list[Node]:
        """A group's nodes, oldest first."""
        return list(self._groups.get(name, ()))

    @overload
    def query(self, a: type[A], /) -> list[tuple[int, tuple[A]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
    def query(self, *kinds: type) -> Any:
        """Each entity that has all these components, as esper gives it. Ask for `Node` to get the node."""
        self.activate()
        return esper.get_components(*kinds)

    def single(self, kind: type[A]) -> A:
        """The world's one component of a type. Raises LookupError if there is not exactly one."""
        found = self.query(kind)
        if len(found) != 1:
            raise LookupError(f"expected one {kind.__name__}, found {len(found)}")
        return found[0][1][0]

    def watch(self) -> dict[Node, None]:
        """An ordered set that gains each node that is added, changed or removed. Clear it once read."""
        changed = dict.fromkeys(self.root.walk())
        self._watchers.append(changed)
        return changed

    def unwatch(self, changed: dict[Node, None]) -> None:
        self._watchers = [each for each in self._watchers if each is not changed]

    def report_change(self, node: Node) -> None:
        for changed in self._watchers:
            changed[node] = None

    def forget(self, node: Node) -> None:
        for group in node.groups:
            self._groups[group].pop(node, None)
        self.report_change(node)

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        self.signals.clear()
        self.tweens.clear()
        self._watchers.clear()
        esper.switch_world("default")
        esper.delete_world(self._name)
