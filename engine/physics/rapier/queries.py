"""Ray casts and sphere sweeps."""

from collections.abc import Collection
from math import dist, hypot

import rapier3d as rp
from rapier3d import Ray

from engine.ecs.tree import Node
from engine.maths.vector import dot, shifted
from engine.physics.components import Hit
from engine.physics.rapier.mirror import Mirror
from engine.physics.rapier.space import Space, only
from engine.values import Vec3

_SWEEP = rp.ShapeCastOptions(1, 0, False, True)
_new = tuple.__new__  # twice as quick as calling `Hit`
_BEHIND = 1e-4
"""A ray is inside a shape if the point this far behind its start is. So one from a surface may hit it."""


class Queries:
    """Finds what a ray or a ball meets first. A shape that it starts inside does not count."""

    def __init__(self, space: Space, mirror: Mirror) -> None:
        self._space, self._mirror, self._solids = space, mirror, space.solids()
        self._cast = space.pipeline.cast_ray_and_get_normal

    def ray(self, start: Vec3, end: Vec3, layers: Collection[str], ignore: Node | None) -> Hit | None:
        """Makes no call that it can avoid: each costs a twentieth of Rapier's own work."""
        space, mirror, cast = self._space, self._mirror, self._cast
        if space.stale or mirror.changed or mirror.store.touched or mirror.store.solves != mirror.solves:
            mirror.catch_up()
            space.refresh()
        (x, y, z), (far_x, far_y, far_z) = start, end
        dx, dy, dz = far_x - x, far_y - y, far_z - z
        ray = Ray((x, y, z), (dx, dy, dz))
        found = cast(ray, 1.0, True, space.solids(layers, ignore) if layers or ignore else self._solids)
        if found is None:
            return None
        handle, met = found
        if not (share := met.toi):
            back = shifted((x, y, z), (dx, dy, dz), -_BEHIND / (hypot(dx, dy, dz) or 1))
            if (found := cast(ray, 1.0, True, space.solids(layers, ignore, self._around(back)))) is None:
                return None
            (handle, met), share = found, found[1].toi
        dx, dy, dz = dx * share, dy * share, dz * share
        point = x + dx, y + dy, z + dz
        return _new(Hit, (space.parts[handle].node, point, met.normal.to_tuple(), hypot(dx, dy, dz)))

    def sweep(
        self, start: Vec3, end: Vec3, radius: float, layers: Collection[str], ignore: Node | None
    ) -> Hit | None:
        space, way = self._space, shifted(end, start, -1)
        space.refresh()
        solids, ball = space.solids(layers, ignore, self._around(start)), rp.SharedShape.ball(radius)
        found = space.pipeline.cast_shape(rp.Isometry3.from_translation(*start), way, ball, _SWEEP, solids)
        if found is None:
            return None
        handle, met = found
        share, point, normal = met.time_of_impact, met.witness1.to_tuple(), met.normal1.to_tuple()
        # A cast is only as accurate as a ten-thousandth of the collider's size. A projection is exact.
        centre = shifted(start, way, max(share - radius / 2 / (hypot(*way) or 1), 0))
        for _ in range(3):
            nearest = space.pipeline.project_point(centre, True, only(handle))
            if not nearest or not (gap := dist(centre, surface := nearest[1].point.to_tuple())):
                break
            away = shifted((0, 0, 0), shifted(centre, surface, -1), 1 / gap)
            if (closing := -dot(way, away)) < 0.1 * hypot(*way) or not closing:
                break
            share = min(max(dot(shifted(start, surface, -1), away) - radius, 0) / closing, 1)
            centre, normal = shifted(start, way, share), away
            point = shifted(centre, normal, -radius)
        return Hit(space.parts[handle].node, point, normal, hypot(*way) * share)

    def _around(self, point: Vec3) -> list[rp.ColliderHandle]:
        found: list[rp.ColliderHandle] = []
        self._space.pipeline.intersect_point((point[0], point[1], point[2]), found.append, self._solids)
        return found
