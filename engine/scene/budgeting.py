"""Adds up what a scene would make, and finds the line that is most to blame if that is too much."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple, TypeVar, cast

from engine.budget import CONNECTIONS, VALUES, Budget
from engine.scene import limits
from engine.scene.entity import Entity, steps
from engine.scene.problems import Problem
from engine.scene.source import Origin
from engine.transform import Transform

C = TypeVar("C")

_COUNTLESS = 1e30
"""A component's whole number may have no bounds, and be too long for a float."""

_Line = tuple[Origin, str]
"""Where a component or a connection is written, and its name."""


class _Surroundings(NamedTuple):
    root: Entity
    entity: Entity

    def get(self, kind: type[C], path: str = "") -> C | None:
        entity = self.root if path.startswith("/") else self.entity
        for name in steps(path):
            if name not in entity.children:
                return None
            entity = entity.children[name]
        if kind is Transform:
            return cast("C", Transform(*entity.placement or ()))
        return cast("C", entity.components[kind].make()) if kind in entity.components else None


def over_budget(root: Entity) -> Iterator[Problem]:
    """One problem for each budget that is passed, at the line that takes the most of it."""
    taken: dict[Budget, dict[_Line, float]] = defaultdict(lambda: defaultdict(float))
    copies: Counter[_Line] = Counter()
    for entity, count in _distinct(root):
        for kind, prototype in entity.components.items():
            written = entity.source_of(kind)
            line = written.origin, kind.__name__
            copies[line] += count
            taken[VALUES][line] += count * written.size
            for budget, amount in prototype.make().budget_use(_Surroundings(root, entity)).items():
                taken[budget][line] += count * min(max(amount, 0), _COUNTLESS)
        for connection in entity.connections:
            line = connection.origin or entity.origin, connection.action.name
            copies[line] += count
            taken[CONNECTIONS][line] += count * len(connection.paths)
    for budget, lines in taken.items():
        if (total := sum(lines.values())) > budget.most:
            line, amount = max(lines.items(), key=lambda each: each[1])
            who = f"its {copies[line]:,} copies make" if copies[line] > 1 else "this makes"
            message = f"{who} {amount:,.0f} of the scene's {total:,.0f} {budget.what}"
            yield Problem(line[0], f"{message}, and the limit is {budget.most:,}", line[1])


def out_of_reach(entity: Entity, distance: float = 0, scale: float = 1) -> Iterator[Problem]:
    """The entities that end up too far away or too large, once their parents have moved and scaled them."""
    if entity.placement:
        distance += scale * math.hypot(*entity.placement.position)
        scale *= max(map(abs, entity.placement.scale))
    if max(distance, scale) <= limits.REACH:
        for child in entity.children.values():
            yield from out_of_reach(child, distance, scale)
        return
    sources = entity.sources
    name = next((each for each in ("repeat", "place", "Transform") if each in sources), "")
    message = (
        f"this puts the entity more than {limits.REACH:,} m from the origin"
        if distance > limits.REACH
        else f"this scales the entity more than {limits.REACH:,} times, counting the scales above it"
    )
    yield Problem(sources[name].origin if name else entity.origin, message, name)


def _distinct(root: Entity) -> list[tuple[Entity, int]]:
    """Each different entity, and how many there are of it. Copies share their components and children."""
    every = root.walk()
    keys = [(id(each.components), id(each.children)) for each in every]
    examples = dict(zip(keys, every, strict=True))
    return [(examples[key], count) for key, count in Counter(keys).items()]
