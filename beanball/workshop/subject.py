"""A scene under `check`, as its warnings see it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from beanball.content import Content
from beanball.view.ballpark import Ballpark
from engine.component import Component
from engine.scene.entity import Entity
from engine.scene.scene import Scene
from engine.scene.source import Value

C = TypeVar("C", bound=Component)


@dataclass(frozen=True)
class Subject:
    content: Content
    scene: Scene
    dressed: Ballpark | None = None
    """The scene spawned with all its scenery, if it is a park."""

    @property
    def is_park(self) -> bool:
        return self.dressed is not None

    @property
    def park(self) -> Ballpark:
        assert self.dressed is not None, "only a park's warnings may ask"
        return self.dressed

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
