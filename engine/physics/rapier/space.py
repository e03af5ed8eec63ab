"""Rapier's world, with the node that each of its colliders stands for."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import rapier3d as rp

from engine.ecs.tree import Node, is_within
from engine.physics.components import Area, Collider, Volume
from engine.physics.frame import Frame
from engine.physics.rapier.shapes import pose_of, shape_of
from engine.physics.solid import Solid

STEP = 1 / 60
"""The seconds in one step."""
EDGE = 10_000
"""The metres from the origin at which the world ends. There, 32-bit floats are a millimetre apart."""

_TELEPORT = 1
"""Scenery that goes more metres than this in a step has jumped, and flings nothing."""
_SCENERY_FRICTION = 1000
"""Of two frictions the lower counts, so against scenery a body's own does."""


@dataclass(eq=False)
class Part:
    """A Rapier collider: a node's `Collider`, its `Area`, or the outline of a `Body` that has none."""

    node: Node
    holder: "Holder"
    handle: rp.ColliderHandle
    collider: rp.Collider
    shape: rp.SharedShape
    solid: Solid
    is_solid: bool
    is_area: bool
    layers: tuple[str, ...]


class Space:
    """Adds colliders to Rapier, and filters its queries by our layers and nodes."""

    def __init__(self) -> None:
        self.physics = rp.PhysicsWorld()  # with no gravity, since each body has its own
        self.physics.set_num_threads(1)  # at a game's sizes, more threads cost more than they save
        self.physics.integration_parameters.dt = STEP
        self.pipeline = self.physics.query_pipeline
        self.parts: dict[rp.ColliderHandle, Part] = {}
        self.one_way: set[Part] = set()
        self.stale = False
        """Whether a collider has changed since the queries last looked."""

    def refresh(self) -> None:
        if self.stale:
            self.physics.update_query_pipeline()
            self.stale = False

    def put(
        self, part: Part | None, node: Node, volume: Volume, solid: Solid, holder: "Holder"
    ) -> Part | None:
        """Gives a holder a collider where `solid` is. It reuses `part` if the shape is still the same."""
        is_area = isinstance(volume, Area)
        is_solid = volume is node.get(Collider)
        shape = shape_of(solid, is_solid and holder.is_dynamic)
        if part and (part.shape is not shape or part.holder is not holder or part.is_solid != is_solid):
            self.drop(part)
            part = None
        if shape is None:
            return None
        offset = holder.drawn.inverse() * pose_of(solid.frame)
        if part is None:
            builder = rp.Collider.new(shape).position(offset).sensor(not is_solid).density(0)
            builder = builder.friction(_SCENERY_FRICTION).friction_combine_rule(rp.CoefficientCombineRule.MIN)
            builder = builder.restitution_combine_rule(rp.CoefficientCombineRule.MAX)
            handle = self.physics.add_collider(builder, holder.handle)
            part = Part(
                node, holder, handle, self.physics.colliders[handle], shape, solid, is_solid, is_area, ()
            )
            self.parts[handle] = part
            holder.parts.append(part)
        else:
            part.collider.position_wrt_parent = offset
        part.solid, part.layers = solid, getattr(volume, "layers", ()) if is_solid else ()
        (self.one_way.add if getattr(volume, "one_way", False) else self.one_way.discard)(part)
        self.stale = True
        return part

    def drop(self, part: Part) -> None:
        if self.parts.pop(part.handle, None):
            self.one_way.discard(part)
            part.holder.parts.remove(part)
            self.physics.remove_collider(part.handle)

    def solids(
        self,
        layers: Collection[str] = (),
        ignore: Node | None = None,
        skip: Collection[rp.ColliderHandle] = (),
    ) -> rp.QueryFilter:
        """Filters for the colliders on any of `layers` that are neither below `ignore` nor in `skip`."""

        def counts(handle: rp.ColliderHandle, _: Any) -> bool:
            part = self.parts[handle]
            return (
                meets(layers, part) and handle not in skip and not (ignore and is_within(part.node, ignore))
            )

        return rp.QueryFilter(
            rp.QueryFilterFlags.EXCLUDE_SENSORS, predicate=counts if layers or ignore or skip else None
        )


def meets(layers: Collection[str], part: Part) -> bool:
    return not layers or any(layer in layers for layer in part.layers)


def only(handle: rp.ColliderHandle) -> rp.QueryFilter:
    """Makes a filter for one collider."""
    return rp.QueryFilter(predicate=lambda each, _: each == handle)


class Holder:
    """One of Rapier's bodies, which holds the colliders of a node."""

    is_dynamic = False

    def __init__(self, space: Space, node: Node, frame: Frame, builder: rp.RigidBodyBuilder) -> None:
        self.space, self.node, self.row = space, node, node.row
        self.drawn = pose_of(frame)
        """Where its node was when it was last looked at. Its parts and joints are measured from there."""
        self.handle = space.physics.add_body(builder.position(self.drawn))
        self.rigid = space.physics.rigid_bodies[self.handle]
        self.parts: list[Part] = []

    def remove(self) -> None:
        for part in self.parts.copy():
            self.space.drop(part)
        self.space.physics.remove_body(self.handle)


class Scenery(Holder):
    """Holds a collider that physics does not move. If a game moves it, it pushes and carries bodies."""

    def __init__(self, space: Space, node: Node, frame: Frame) -> None:
        super().__init__(space, node, frame, rp.RigidBody.fixed())
        self._earlier = self._stepped = self.drawn
        self._under_way = False

    def move_to(self, frame: Frame) -> bool:
        """Follows its node, for queries. Returns whether it has moved."""
        if (pose := pose_of(frame)).bitwise_equal(self.drawn):
            return False
        self.rigid.body_type = rp.RigidBodyType.KINEMATIC_POSITION_BASED
        self.rigid.position = self.drawn = pose
        return True

    def aim(self, share: float) -> None:
        """Has the next step take it to where it is at a share of this frame.

        A step may end after the frame does. Only a move that was already under way is trusted to go on.
        """
        start, turn = self._earlier, self.drawn.rotation * self._earlier.rotation.inverse()
        way = self.drawn.translation - start.translation
        share = share if self._under_way and way.norm() < _TELEPORT else min(share, 1)
        rotation = rp.Rotation3.from_scaled_axis(turn.scaled_axis * share) * start.rotation
        goal = rp.Isometry3(start.translation + way * share, rotation)
        if (goal.translation - self._stepped.translation).norm() > _TELEPORT:
            self._earlier = self._stepped = goal = self.drawn
        self.rigid.position, self._stepped = self._stepped, goal
        self.rigid.set_next_kinematic_position(goal)

    def end_frame(self) -> bool:
        """Goes back to its node, for queries. Returns whether the steps have yet to bring it to rest."""
        self._under_way = not self._earlier.bitwise_equal(self.drawn)
        self.rigid.position = self._earlier = self.drawn
        return self._under_way or (self._stepped.translation - self.drawn.translation).norm() > 1e-5
