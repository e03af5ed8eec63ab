"""A loaded scene, ready to be spawned any number of times."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import TypeVar

from engine.component import Component
from engine.ecs.tree import Node
from engine.scene.entity import Connection, Entity
from engine.scene.local_events import is_heard
from engine.scene.problems import refusal
from engine.transform import Transform
from engine.values import Vec3
from engine.world import World

C = TypeVar("C", bound=Component)


@dataclass(frozen=True, eq=False, repr=False)
class Scene:
    """A checked scene file, ready to spawn any number of times. `SceneLoader.load` makes one."""

    file: Path
    root: Entity
    files: tuple[Path, ...]
    """Every file that went into it: scenes, tables and models."""
    sought: tuple[Path, ...]
    """Where a file was looked for and not found. One that appears there may change the scene."""

    def entity(self, path: str) -> Entity:
        """Finds the entity at a path; the root's is empty. Raises SceneError if there is none."""
        try:
            return self.root.find(path)
        except LookupError as error:
            raise refusal(self.root.origin, str(error)) from None

    def component(self, path: str, kind: type[C]) -> C:
        """A fresh copy of an entity's component. Raises SceneError if either is missing."""
        try:
            entity = self.root.find(path)
        except LookupError:
            message = f"this scene needs an entity '{path}' with a {kind.__name__}; should it extend a scene?"
            raise refusal(self.root.origin, message) from None
        if issubclass(kind, Transform):
            return kind(*entity.placement or ())
        if kind not in entity.components:
            raise refusal(entity.origin, f"'{path or self.file.name}' needs a {kind.__name__} component")
        component: C = entity.components[kind].make()
        return component

    def spawn(self, world: World, name: str | None = None, parent: Node | None = None) -> Node:
        """Makes the scene's nodes and connects its signals, until its root is removed.

        With no name, the parent itself is its root.
        """
        node = parent or world.root
        if name is not None:
            return _spawn(self.root, name, node, still=True)
        if self.root.placement is not None:
            node.add(Transform(*self.root.placement))
        for prototype in self.root.components.values():
            node.add(prototype.make())
        world.join(node, self.root.groups)
        _fill(node, self.root, still=not self.root.moves)
        return node

    def instance(self, parent: Node, at: Vec3 | None = None) -> Node:
        """Adds a copy during play, under a name of its own. `at` is a place in the world."""
        # It is never baked, since that would make all the scenery again.
        node = _spawn(self.root, parent.world.free_name(self.file.stem), parent, still=False)
        if at is not None:
            node.global_position = at
        return node

    def keeping(self, wanted: Callable[[Entity], bool] = lambda _: True) -> "Scene":
        """The scene with no connections, and only the wanted entities and those above them."""
        return replace(
            self, root=_pruned(self.root, wanted) or self.root._replace(children={}, connections=())
        )

    def complete(self, root: Node) -> None:
        """Adds the entities and connections that `keeping` left out, to the nodes spawned from its scene."""
        _complete(root, self.root)

    def respawn(self, root: Node, paths: Collection[tuple[str, ...]]) -> list[Node]:
        """Makes some branches again, below the root of an earlier version. A path that it lacks is removed.

        Connections from above reach the new nodes, which it returns.
        """
        owners: dict[tuple[str, ...], tuple[Node, Entity]] = {(): (root, self.root)}
        made = []
        for path in paths:
            for depth, name in enumerate(path[:-1]):
                node, entity = owners[path[:depth]]
                owners[path[: depth + 1]] = node.children[name], entity.children[name]
            (node, entity), name = owners[path[:-1]], path[-1]
            if name in node.children:
                node.children[name].remove()
            if name in entity.children:
                made.append(_spawn(entity.children[name], name, node, node.scenery))
        for start, (node, entity) in owners.items():
            for each in entity.connections:
                if new := tuple(path for path in each.paths if is_below_any((*start, *path), paths)):
                    _wire(each._replace(paths=new), node)
        return made


def is_below_any(path: tuple[str, ...], tops: Collection[tuple[str, ...]]) -> bool:
    """Tells whether a path is one of some others, or lies below one."""
    return any(path[:depth] in tops for depth in range(len(path) + 1))


def _pruned(entity: Entity, wanted: Callable[[Entity], bool]) -> Entity | None:
    children = {name: kept for name, child in entity.children.items() if (kept := _pruned(child, wanted))}
    return entity._replace(children=children, connections=()) if children or wanted(entity) else None


def _complete(node: Node, entity: Entity) -> None:
    for name, child in entity.children.items():
        if name in node.children:
            _complete(node.children[name], child)
        else:
            _spawn(child, name, node, node.scenery)
    for connection in entity.connections:
        _wire(connection, node)


def _spawn(entity: Entity, name: str, parent: Node, still: bool) -> Node:
    components = [prototype.make() for prototype in entity.components.values()]
    transform = Transform(*entity.placement or ())
    node = parent.world.spawn(name, transform, *components, parent=parent, groups=entity.groups)
    node.scenery = still and not entity.moves
    _fill(node, entity, node.scenery)
    return node


def _fill(node: Node, entity: Entity, still: bool) -> None:
    if not entity.visible:
        node.visible = False
    for name, child in entity.children.items():
        _spawn(child, name, node, still)
    for connection in entity.connections:
        _wire(connection, node)


def _wire(connection: Connection, owner: Node) -> None:
    scope, *targets = (
        reduce(lambda node, name: node.children[name], path, owner)
        for path in (connection.source, *connection.paths)
    )
    for target in targets:
        for node in target.walk():
            node.scenery = False

    def act(value: object) -> None:
        for target in targets if is_heard(value, scope) else ():
            if target.alive:
                arguments = vars(connection.arguments.make())
                if connection.place and (at := connection.place(owner.world, value)) is not None:
                    arguments["at"] = at
                connection.action(target, **arguments)

    owner.connect(connection.signal, act)
