"""A named entity in a world's tree."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import esper

from engine.component import Component, Watched
from engine.errors import unknown
from engine.transform import Transform
from engine.values import Vec3

if TYPE_CHECKING:
    from engine.world import World

C = TypeVar("C", bound=Component)


class Node:
    """An esper entity with a name, a parent and a transform. `World.spawn` makes one."""

    def __init__(self, world: World, name: str, parent: Node | None, transform: Transform) -> None:
        self.world = world
        self.name = name
        self.parent = parent
        self.transform = transform
        self.children: dict[str, Node] = {}
        self.groups: tuple[str, ...] = ()
        self.alive = True
        self.scenery = False
        """A hint that the node will stand still, so it can be baked. Moving it anyway is safe."""
        self.row: int = world.transforms.attach(transform, parent.row if parent else 0)
        self._components: dict[type, Any] = {Transform: transform}
        self.entity = esper.create_entity(self, transform)

    def __repr__(self) -> str:
        return f"<Node {self.path}>"

    def __getitem__(self, kind: type[C]) -> C:
        """Raises KeyError if the node has no such component."""
        if kind not in self._components:
            raise KeyError(f"{self.path} has no {kind.__name__}")
        found: C = self._components[kind]
        return found

    def __contains__(self, kind: type[Component]) -> bool:
        return kind in self._components

    def get(self, kind: type[C]) -> C | None:
        return self._components.get(kind)

    @property
    def components(self) -> tuple[Component, ...]:
        return tuple(self._components.values())

    @property
    def path(self) -> str:
        """The names from the root down, joined by slashes. The root's is empty."""
        return f"{self.parent.path}/{self.name}".lstrip("/") if self.parent else ""

    @property
    def visible(self) -> bool:
        """Hiding a node hides everything below it."""
        return self.alive and bool(self.world.transforms.visible[self.row])

    @visible.setter
    def visible(self, value: bool) -> None:
        if self.alive and value != self.visible:
            self.world.transforms.visible[self.row] = value
            self.world.report_change(self)

    @property
    def global_position(self) -> Vec3:
        self.world.transforms.solve()
        x, y, z = self.world.transforms.matrices[self.row, :3, 3].tolist()
        return x, y, z

    def add(self, component: C) -> C:
        """Attaches a component, replacing one of the same type. Raises ValueError on a removed node."""
        if not self.alive:
            raise ValueError(f"'{self.path}' has been removed")
        if isinstance(component, Transform):
            for name in ("position", "rotation", "scale"):
                setattr(self.transform, name, getattr(component, name))
            return self[type(component)]
        self.world.activate()
        self._components[type(component)] = component
        esper.add_component(self.entity, component)
        if isinstance(component, Watched):
            vars(component)["on_change"] = partial(self.world.report_change, self)
        self.world.report_change(self)
        return component

    def discard(self, kind: type[Component]) -> None:
        """Detaches a component, if the node has it."""
        if self.alive and self._components.pop(kind, None) is not None:
            self.world.activate()
            esper.remove_component(self.entity, kind)
            self.world.report_change(self)

    def find(self, path: str) -> Node:
        """The node at a path below this one. Raises KeyError, naming the step that is missing."""
        node = self
        for name in path.split("/"):
            if name not in node.children:
                raise KeyError(f"{path}: {unknown('entity', name, node.children)}")
            node = node.children[name]
        return node

    def walk(self) -> Iterator[Node]:
        """This node and all below it, parents first."""
        yield self
        for child in tuple(self.children.values()):
            yield from child.walk()

    def remove(self) -> None:
        """Removes the node and all below it, at once. Removing it again does nothing."""
        if not self.alive:
            return
        self.world.activate()
        if self.parent is not None:
            del self.parent.children[self.name]
        for node in self.walk():
            node.alive = False
            esper.delete_entity(node.entity, immediate=True)
            self.world.transforms.detach(node.row)
            self.world.forget(node)
