"""A scene under `check`, as its warnings see it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from engine.component import Component
from engine.ecs.tree import Node, is_shown
from engine.scene.entity import Entity
from engine.scene.scene import Scene
from engine.scene.source import Origin, Value

C = TypeVar("C", bound=Component)


@dataclass(frozen=True)
class Subject:
    """Gives a warning the scene to look at, both as it is written and spawned."""

    scene: Scene
    root: Node
    """The scene, spawned whole."""

    def shown(self) -> Iterator[Node]:
        """Yields the nodes that are visible."""
        return filter(is_shown, self.root.walk())

    def path_of(self, node: Node) -> str:
        """Gives a node's path in the scene's file."""
        return self._written_above(node)[0].path.removeprefix(self.root.path).lstrip("/")

    def has(self, node: Node) -> bool:
        """Tells whether a file has the node, as against code having built it."""
        return self._written_above(node)[0] is node

    def origin_of(self, node: Node, component: str) -> Origin:
        """Finds where a node's component was written. What code built is put down to the entity above it."""
        entity = self._written_above(node)[1]
        return entity.sources[component].origin if component in entity.sources else entity.origin

    def _written_above(self, node: Node) -> tuple[Node, Entity]:
        if node is self.root or node.parent is None:
            return node, self.scene.root
        above, entity = self._written_above(node.parent)
        is_written = above is node.parent and node.name in entity.children
        return (node, entity.children[node.name]) if is_written else (above, entity)

    def written(self, kind: type[C]) -> Iterator[tuple[C, Value]]:
        """Yields each such component with its text, whose `fields` have their origins. Copies count once."""
        seen: set[int] = set()
        for entity in self.scene.root.walk():
            if kind in entity.components and id(entity.components[kind]) not in seen:
                seen.add(id(entity.components[kind]))
                yield entity.components[kind].make(), entity.source_of(kind)
