"""A scene under `check`, as its warnings see it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from beanball.content import Content
from beanball.view.ballpark import Ballpark
from engine import Component, Entity, Node, Origin, Scene
from engine.scene.source import Value

C = TypeVar("C", bound=Component)


@dataclass(frozen=True)
class Subject:
    content: Content
    scene: Scene
    root: Node
    """The scene, spawned whole."""
    dressed: Ballpark | None = None
    """The park that the root belongs to, if it is one."""

    @property
    def is_park(self) -> bool:
        return self.dressed is not None

    @property
    def park(self) -> Ballpark:
        assert self.dressed is not None, "only a park's warnings may ask"
        return self.dressed

    def path_of(self, node: Node) -> str:
        return self._written_above(node)[0].path.removeprefix(self.root.path).lstrip("/")

    def has(self, node: Node) -> bool:
        """Whether a file has the node, as against code having built it."""
        return self._written_above(node)[0] is node

    def origin_of(self, node: Node, component: str) -> Origin:
        """Where a node's component was written. What code built is put down to the entity above it."""
        entity = self._written_above(node)[1]
        return entity.sources[component].origin if component in entity.sources else entity.origin

    def _written_above(self, node: Node) -> tuple[Node, Entity]:
        if node is self.root or node.parent is None:
            return node, self.scene.root
        above, entity = self._written_above(node.parent)
        is_written = above is node.parent and node.name in entity.children
        return (node, entity.children[node.name]) if is_written else (above, entity)

    def written(self, kind: type[C]) -> Iterator[tuple[C, Value]]:
        """Each such component with its text, whose `fields` have their origins. Copies count once."""
        seen: set[int] = set()
        waiting: list[Entity] = [self.scene.root]
        while waiting:
            entity = waiting.pop()
            waiting += entity.children.values()
            if kind in entity.components and id(entity.components[kind]) not in seen:
                seen.add(id(entity.components[kind]))
                yield entity.components[kind].make(), entity.sources[kind.__name__]
