"""Finds the guide that a `place` or a `repeat` follows, and where along it a point lies."""

import math
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from engine import Entity
from engine.editor.writing.locations import Sources, Steps
from engine.scene.guide import Guide, MovableGuide

_SAMPLES = 90, 10, 10, 10
"""How finely each round of the search divides what the last one left."""
_NEARER = 0.05
"""What a metre of offset counts for in the first search, so that the far side of a ring does not win."""


def guide_names(sources: Sources, path: Steps) -> Iterator[str]:
    """Lists the guides that an entity could follow, the nearest first."""
    for depth in reversed(range(len(path))):
        for name, entity in sources.entity(path[:depth]).children.items():
            if name != path[depth] and _guide_in(sources, entity):
                yield name


def guide_named(sources: Sources, path: Steps, name: str) -> Guide | None:
    """Looks an entity's `along` up as the loader does. A prop that is open by itself may have none."""
    for depth in reversed(range(len(path))):
        with suppress(LookupError):
            if guide := _guide_in(sources, sources.entity(path[:depth]).find(name)):
                return guide
    return None


def _guide_in(sources: Sources, entity: Entity) -> Guide | None:
    for kind, make in sources.loader.vocabulary.guides.items():
        if kind in entity.components:
            guide = make(entity.components[kind].make())
            return (
                guide.placed(entity.placement)
                if entity.placement and isinstance(guide, MovableGuide)
                else guide
            )
    return None


def beside(guide: Guide, point: ArrayLike) -> tuple[float, float]:
    """Finds the `at` and the `offset` whose spot is nearest to a point, as seen from above."""
    x, _, z = np.asarray(point, float).tolist()

    def miss(at: float, weight: float) -> tuple[float, float, float]:
        (x0, _, z0), (x1, _, z1) = (guide.point_at(at, offset).position for offset in (0, 1))
        offset = (x - x0) * (x1 - x0) + (z - z0) * (z1 - z0)
        aside = math.hypot(x0 + (x1 - x0) * offset - x, z0 + (z1 - z0) * offset - z)
        return aside + weight * abs(offset), at, offset

    low, high = guide.span
    for count, weight in zip(_SAMPLES, (_NEARER, 0, 0, 0), strict=True):
        _, at, offset = min(miss(each, weight) for each in np.linspace(low, high, count + 1).tolist())
        step = (high - low) / count
        low, high = max(at - step, guide.span[0]), min(at + step, guide.span[1])
    return at, offset


def within(guide: Guide, at: float) -> float:
    """Keeps a rounded `at` on the guide."""
    return min(max(at, math.ceil(guide.span[0] * 1000) / 1000), math.floor(guide.span[1] * 1000) / 1000)
