"""An entity's values as text."""

from collections.abc import Iterator
from itertools import groupby, islice

from engine.scene.explain import explain
from engine.scene.scene import Scene

_WIDEST_COLUMN = 48
_MOST_CHILDREN = 60


def explanation(scene: Scene, path: str) -> Iterator[str]:
    """Words an entity's values for a terminal. Raises SceneError if the scene has no entity at that path."""
    entity, facts = scene.entity(path), explain(scene, path)
    names = max(len(fact.field) for fact in facts)
    values = max(len(fact.value) for fact in facts if len(fact.value) <= _WIDEST_COLUMN)
    yield f"{path}  {entity.origin}"
    for section, rows in groupby(facts, lambda fact: fact.section):
        if section:
            yield section
        for _, field, value, origin in rows:
            yield f"  {field:{names}}  {value:{values}}  {origin or 'default'}"
    if entity.children:
        more = len(entity.children) - _MOST_CHILDREN
        listed = ", ".join(islice(entity.children, _MOST_CHILDREN))
        yield f"children: {listed}" + (f" and {more} more" if more > 0 else "")
