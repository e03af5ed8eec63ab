"""The tree of nodes. A node and its world each know the other, so they share this module."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, KeysView
from copy import copy
from itertools import count
from typing import Any, TypeVar

# Bound now, before `engine.world` points esper's own names at the methods below.
from esper import add_component, create_entity, delete_entity, remove_component

from engine.component import Component, Watched
from engine.ecs.entities import Entities
from engine.ecs.signals import Signal, Signals
from engine.ecs.spatial import Spatial
from engine.ecs.timers import Timers
from engine.ecs.tweens import Tweens
from engine.errors import RemovedNodeError, unknown
from engine.transform import Transform, TransformStore

C = TypeVar("C", bound=Component)
T = TypeVar("T")


class Node(Spatial):
    """One thing in a world: an esper entity with a name, a parent and a transform. `World.spawn` makes one.

    Once removed, it still tells which node it was. Any other use raises RemovedNodeError.
    """

    def __init__(self, world: World, name: str, parent: Node | None, transform: Transform) -> None:
        self.world, self._store = world, world.transforms
        self._name, self._parent = name, parent
        self.transform = transform
        self.children: dict[str, Node] = {}
        self.groups: tuple[str, ...] = ()
        self.alive = True
        """False once it has been removed."""
        self.scenery = False
        """A hint that the node will stand still, so it can be baked. Moving it anyway is safe."""
        self.row: int = world.transforms.attach(transform, parent.row if parent else 0)
        self._components: dict[type, Any] = {Transform: transform}
        self._connections: tuple[tuple[Signal[Any], Callable[[Any], object]], ...] = ()
        self.entity: int = create_entity(self, transform)
        world._forget_answers(Node, Transform)

    def __repr__(self) -> str:
        return f"<Node {self.path}{'' if self.alive else ' (removed)'}>"

    def __getitem__(self, kind: type[C]) -> C:
        """Raises KeyError if the node has no such component."""
        try:
            return self._components[kind]  # type: ignore[no-any-return]
        except KeyError:
            raise KeyError(f"{self.path} has no {kind.__name__}") from None

    def __contains__(self, kind: type[Component]) -> bool:
        return kind in self._components

    def get(self, kind: type[C]) -> C | None:
        """Finds the node's component of a type, or None."""
        return self._components.get(kind)

    @property
    def components(self) -> tuple[Component, ...]:
        return tuple(self._components.values())

    @property
    def kinds(self) -> KeysView[type]:
        """The types of its components."""
        return self._components.keys()

    @property
    def name(self) -> str:
        """The node's name, unique among its parent's children."""
        return self._name

    @property
    def parent(self) -> Node | None:
        """The node above, or None for the root.

        Assigning it keeps the transform; `reparent` keeps the place.
        """
        return self._parent

    @parent.setter
    def parent(self, parent: Node | None) -> None:
        self.reparent(parent or self.world.root, keep_place=False)

    @property
    def path(self) -> str:
        """The names from the root down, joined by slashes. The root's is empty."""
        return f"{self._parent.path}/{self._name}".lstrip("/") if self._parent else ""

    @property
    def visible(self) -> bool:
        """Whether the node is shown. Hiding it hides everything below it."""
        return self._store.switches[self.row] == 1

    @visible.setter
    def visible(self, value: bool) -> None:
        if (store := self._store).switches[self.row] != value:
            store.switches[self.row], store.touched = bool(value), True
            for changed in self.world._field_watchers["visible"]:
                changed[self] = None

    def add(self, component: C) -> C:
        """Attaches a component, replacing one of the same type."""
        if isinstance(component, Transform):
            for name in ("position", "rotation", "scale"):
                setattr(self.transform, name, getattr(component, name))
            return self[type(component)]
        if isinstance(component, type):
            raise TypeError(f"add an instance, such as {component.__name__}(), and not the class")
        self._components[type(component)] = component
        self.world.activate()
        add_component(self.entity, component)
        self.world._forget_answers(type(component))
        if isinstance(component, Watched):
            by_field = self.world._field_watchers if component._has_paint else {}
            vars(component)["_reports_to"] = self, by_field, self.world._watchers
        self.world.report_change(self)
        return component

    def discard(self, kind: type[Component]) -> None:
        """Detaches a component, if the node has it. Raises ValueError for its Transform."""
        if kind in (Transform, Node):
            raise ValueError(f"every entity keeps its {kind.__name__}; remove the node instead")
        if self._components.pop(kind, None) is not None:
            self.world.activate()
            remove_component(self.entity, kind)
            self.world._forget_answers(kind)
            self.world.report_change(self)

    def connect(self, signal: Signal[T], handler: Callable[[T], object]) -> None:
        """Connects a handler to a signal of the world, until this node is removed."""

        def while_alive(value: T) -> None:
            if self.alive:  # an earlier handler of this very signal may have removed it
                handler(value)

        self._connections += ((signal, while_alive),)
        self.world.signals.connect(signal, while_alive)

    def find(self, path: str) -> Node:
        """The node at a path below this one. Raises KeyError, naming the step that is missing."""
        if child := self.children.get(path):
            return child
        node = self
        for name in path.split("/"):
            if name not in node.children:
                raise KeyError(f"{path}: {unknown('entity', name, node.children)}")
            node = node.children[name]
        return node

    def walk(self) -> Iterator[Node]:
        """Yields this node and all below it, parents first. Nodes may be removed on the way."""
        children = self.children
        yield self
        for child in tuple(children.values()):
            if child.alive:
                yield from child.walk()

    def reparent(self, parent: Node, *, keep_place: bool = True, name: str | None = None) -> None:
        """Moves the node, and all below it, under another. It keeps its place in the world, unless told.

        Raises ValueError if the parent is at or below it, is in another world, or has a child of its name.
        """
        before = self._parent
        name = self._name if name is None else name
        if before is None or is_within(parent, self):
            raise ValueError(f"cannot put '{self.path}' under '{parent.path}', which is part of it")
        if parent.children.get(name) is not self:
            self.world._check_place(parent, name)
        self._store.reparent(self.row, parent.row, keep_place)
        del before.children[self._name]
        self._name, self._parent, parent.children[name] = name, parent, self
        for node in (before, self):
            self.world.report_change(node)

    def remove(self) -> None:
        """Removes the node and all below it, with their connections and tweens. Again, it does nothing."""
        if not self.alive:
            return
        if self._parent is None:
            raise ValueError("the root stays until its world is closed")
        world, branch = self.world, list(self.walk())
        world.activate()
        del self._parent.children[self._name]
        world.tweens.cancel(part for node in branch for part in (node, *node.components))
        for node in branch:
            for signal, handler in node._connections:
                world.signals.discard(signal, handler)
            delete_entity(node.entity, immediate=True)
            world._forget_answers(Node, *node._components)
            world.transforms.detach(node.row)
            world.forget(node)
            node.alive = False
            del node.children, node._components, node._connections  # cycles, which play would never collect
            node.__class__ = _RemovedNode

    def remove_later(self) -> None:
        """Removes it as the next frame starts, so that this frame's other handlers may still use it."""
        self.world.timers.after(0, self.remove)


def is_shown(node: Node | None) -> bool:
    """Whether a node is visible, and so is all above it."""
    while node is not None and node.visible:
        node = node._parent
    return node is None


def is_within(node: Node | None, top: Node) -> bool:
    """Whether a node is `top`, or below it."""
    while node is not None and node is not top:
        node = node.parent
    return node is top


def _refuse(node: Node, *_: object) -> Any:
    raise RemovedNodeError(f"'{node.path}' has been removed: check `alive` first, or use `remove_later`")


class _RemovedNode(Node):
    """What a node turns into when it is removed, so that living nodes pay for no check."""

    transform = children = row = _components = _connections = property(_refuse, _refuse)


class World(Entities[Node]):
    """Everything in one scene of a game: a tree of nodes, with its groups, signals, tweens and timers.

    It owns one esper world. Several can be alive at once; close each when done, or use `with`.
    """

    def __init__(self) -> None:
        super().__init__()
        self._groups: dict[str, dict[Node, None]] = {}
        self._unnamed = count(1)
        self.time = 0.0
        """Seconds that the schedule has run this world for."""
        self.transforms = TransformStore()
        self.signals = Signals()
        self.tweens = Tweens()
        self.timers = Timers()
        self._simulation: Any = None  # `engine.physics` keeps it here, where a ray finds it soonest
        self.activate()
        self.root = Node(self, "", None, Transform())

    def spawn(
        self,
        name: str | Component | None = None,
        *components: Component,
        parent: Node | None = None,
        groups: Iterable[str] = (),
    ) -> Node:
        """Adds a node. The name may be left out. Raises ValueError if the parent has a child of that name."""
        parent = parent or self.root
        if not isinstance(name, str):
            components = components if name is None else (name, *components)
            name = self.free_name("Node")
        elif not components and name.endswith(".yaml"):
            raise ValueError(f"'{name}' would only name a node: spawn a scene file with `level.spawn`")
        self._check_place(parent, name)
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

    def free_name(self, stem: str) -> str:
        """A name such as `Coin@7`, which it never gives again."""
        return f"{stem}@{next(self._unnamed)}"

    def join(self, node: Node, groups: Iterable[str]) -> None:
        """Adds a node to a group, or to several."""
        for group in (groups,) if isinstance(groups, str) else groups:
            if not node.alive:
                _refuse(node)
            if group not in node.groups:
                node.groups += (group,)
                self._groups.setdefault(group, {})[node] = None

    def find(self, path: str) -> Node:
        """The node at a path such as `Ship/Mast`. Raises KeyError, naming the step that is missing."""
        return self.root.find(path)

    def group(self, name: str) -> list[Node]:
        """A group's nodes, oldest first."""
        return list(self._groups.get(name, ()))

    def watch(self, paint: bool = True, visibility: bool = True) -> dict[Node, None]:
        """An ordered set that gains each node that is added, changed or removed. Clear it once read.

        Without `paint` it ignores meshes' colour, opacity, glow and shine; without `visibility`, `visible`.
        """
        self._watchers.append(changed := dict.fromkeys(self.root.walk()))
        for name, watchers in self._field_watchers.items():
            if visibility if name == "visible" else paint:
                watchers.append(changed)
        return changed

    def forget(self, node: Node) -> None:
        """Takes a node that is being removed out of its groups."""
        for group in node.groups:
            self._groups[group].pop(node, None)
        self.report_change(node)

    def close(self) -> None:
        """Frees everything. Closing again does nothing."""
        self.signals.clear()
        self.tweens.clear()
        self.timers.clear()
        self._simulation = None
        super().close()

    def _check_place(self, parent: Node, name: str) -> None:
        if parent.world is not self:
            raise ValueError(f"'{parent.path}' is in another world")
        if name in parent.children or "/" in name:
            raise ValueError(f"cannot name a child of '{parent.path}' '{name}': it is taken or has a slash")
