"""Works out what is in each area."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

import rapier3d as rp

from engine.ecs.tree import Node, is_within
from engine.physics.components import ENTERED, LEFT, Area, Visit
from engine.physics.rapier.contacts import Event
from engine.physics.rapier.shapes import pose_of
from engine.physics.rapier.space import Holder, Part, Scenery, Space, meets, only
from engine.physics.shapes import Triangles
from engine.values import Vec3

Trail = tuple[Holder, float, list[Vec3]]
"""A fast body, its radius, and the points that its middle went through in a step."""

_CAST = rp.ShapeCastOptions(1, 0, True, False)


class Areas:
    """Compares what each area holds with what it held a step ago."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self.parts: dict[Node, Part] = {}
        self.inside: dict[Node, dict[Node, None]] = {}

    def events(self, trails: Iterable[Trail]) -> Iterator[Event]:
        self._space.refresh()
        before = self.inside
        self.inside = {node: found for node, area in self.parts.items() if (found := self._held_by(area))}
        yield from ((LEFT, visit) for visit in _visits(before, self.inside))
        yield from ((ENTERED, visit) for visit in _visits(self.inside, before))
        for visit in dict.fromkeys(visit for trail in trails for visit in self._crossed(*trail)):
            if not any(visit.node in each.get(visit.area, ()) for each in (before, self.inside)):
                yield from ((ENTERED, visit), (LEFT, visit))

    def _held_by(self, area: Part) -> dict[Node, None]:
        space, handles = self._space, list[rp.ColliderHandle]()
        space.pipeline.intersect_shape(area.collider.position, area.shape, handles.append)
        if isinstance(area.solid.shape, Triangles):  # a shell, which Rapier takes to be empty
            near: list[rp.ColliderHandle] = []
            space.pipeline.intersect_aabb_conservative(area.collider.compute_aabb(), near.append)
            back = pose_of(area.solid.frame) * area.collider.position.inverse()
            for part in (space.parts[each] for each in near if each not in handles):
                middle = back.transform_point(part.collider.translation).to_tuple()
                handles += [part.handle] if _visitor(area, part) and area.solid.holds(middle) else []
        return {node: None for each in handles if (node := _visitor(area, space.parts[each]))}

    def _crossed(self, holder: Holder, radius: float, points: list[Vec3]) -> Iterator[Visit]:
        """Finds the areas that a ball met on its way, since a fast body can go in and out within a step."""
        pipeline, ball = self._space.pipeline, rp.SharedShape.ball(radius)
        for start, end in pairwise(points):
            pose, way = rp.Isometry3.from_translation(*start), rp.Vec3(*end) - rp.Vec3(*start)
            near: list[rp.ColliderHandle] = []
            reach = rp.SharedShape.ball(radius + math.dist(start, end)).compute_aabb(pose)
            pipeline.intersect_aabb_conservative(reach, near.append, rp.QueryFilter().exclude_solids())
            for area in (self._space.parts[each] for each in near):
                if area.is_area and pipeline.cast_shape(pose, way, ball, _CAST, only(area.handle)):
                    nodes = (_visitor(area, part) for part in holder.parts)
                    yield from (Visit(area.node, node) for node in nodes if node)


def _visitor(area: Part, part: Part) -> Node | None:
    """Gives the node that an area notices in a collider, if it notices any."""
    if part.is_area:
        return None
    if watches := area.node[Area].watches:
        node = part.node if meets(watches, part) else None
    else:
        is_body = not isinstance(part.holder, Scenery) and (
            part.holder.is_dynamic or part.node is part.holder.node
        )
        node = part.holder.node if is_body else None
    return None if node is None or is_within(node, area.node) or is_within(area.node, node) else node


def _visits(these: dict[Node, dict[Node, None]], not_these: dict[Node, dict[Node, None]]) -> list[Visit]:
    return [
        Visit(area, node)
        for area, nodes in these.items()
        for node in nodes
        if node not in not_these.get(area, ())
    ]
