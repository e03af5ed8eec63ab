"""Turns Rapier's contacts into `bumped` and `parted`."""

from collections.abc import Iterable, Iterator
from typing import Any

import rapier3d as rp

from engine.ecs.signals import Signal
from engine.ecs.tree import Node
from engine.physics.components import BUMPED, Touch
from engine.physics.dynamics import PARTED, Parting
from engine.physics.rapier.rigid import Rigid
from engine.physics.rapier.space import STEP, Holder, Part, Space

Event = tuple[Signal[Any], Any]
"""A signal and its value, to emit once the step is over."""

LEAST_BUMP = 0.05
"""Metres a second into a surface, beyond what gravity gives a body that is resting on it."""


class Contacts:
    """Collects the contacts that begin and end in a step, while a game is listening."""

    def __init__(self, space: Space) -> None:
        self._space, self._collector = space, rp.ChannelEventCollector()
        self._speeds: dict[Holder, tuple[rp.Vec3, rp.Vec3]] = {}

    def listen(self, bodies: Iterable[Rigid] | None) -> None:
        """Notes the bodies' speeds, which the coming step's impacts will change. None listens to nothing."""
        self._space.physics.event_handler = None if bodies is None else self._collector  # type: ignore[assignment]
        self._speeds = {each: (each.rigid.linvel, each.rigid.angvel) for each in bodies or ()}

    def events(self) -> Iterator[Event]:
        parts = self._space.parts
        for event in self._collector.drain_collision_events():
            own, other = parts.get(event.collider1), parts.get(event.collider2)
            if own is None or other is None or event.sensor:
                continue
            for a, b in ((own, other), (other, own)):
                if not isinstance(a.holder, Rigid):
                    continue
                if not event.started:
                    yield PARTED, Parting(a.holder.node, b.node)
                elif touch := self._bump(a.holder, a, b):
                    yield BUMPED, touch

    def touching(self, holder: Holder) -> list[Node]:
        found = {
            other.node: None
            for part in holder.parts
            for pair in self._space.physics.narrow_phase.contact_pairs_with(part.handle)
            if pair.has_any_active_contact
            for handle in (pair.collider1, pair.collider2)
            if handle != part.handle and (other := self._space.parts.get(handle))
        }
        return list(found)

    def _bump(self, holder: Rigid, own: Part, other: Part) -> Touch | None:
        physics = self._space.physics
        if (pair := physics.narrow_phase.contact_pair(own.handle, other.handle)) is None:
            return None
        for manifold in (each.data for each in pair.manifolds):
            if not (contacts := manifold.solver_contacts):
                continue
            far_side = int(pair.collider1 == own.handle)
            normal = -manifold.normal if far_side else manifold.normal
            ends = (manifold.solver_contact_world_points(each, physics.rigid_bodies) for each in contacts)
            point = sum((rp.Vec3(*each[far_side]) for each in ends), rp.Vec3.zeros()) / len(contacts)
            speed = (self._velocity(other.holder, point) - self._velocity(holder, point)).dot(normal)
            if speed > 2 * abs(normal.dot(holder.body.gravity)) * STEP + LEAST_BUMP:
                return Touch(holder.node, other.node, point.to_tuple(), normal.to_tuple(), speed)
        return None

    def _velocity(self, holder: Holder, point: rp.Vec3) -> rp.Vec3:
        linear, angular = self._speeds.get(holder) or (holder.rigid.linvel, holder.rigid.angvel)
        return linear + angular.cross(point - rp.Vec3(*holder.rigid.center_of_mass))
