"""Keeps Rapier's joints in step with the joint components."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import rapier3d as rp

from engine.ecs.tree import Node
from engine.errors import UserError
from engine.physics.dynamics import NO_BODY, TO_ITSELF, HingeJoint, Joint, SpringJoint
from engine.physics.fitting import matrix_of
from engine.physics.rapier.space import Holder, Space
from engine.scene.entity import node_at

_STIFFENING = 16
"""Extra solver passes for a jointed body. With none, long arms sag and motors fall short."""
_MOTOR_STIFFNESS = 1e4
"""So high that only a motor's `torque` limits it."""


class _Made(NamedTuple):
    geometry: tuple[object, ...]
    """The fields that the frames were measured from."""
    other: Holder
    frames: tuple[rp.Isometry3, rp.Isometry3]
    length: float
    handle: rp.ImpulseJointHandle | None


class Joints:
    """Makes, changes and removes joints. `holder_of` gives what moves a node, which it makes if need be."""

    def __init__(self, space: Space, holder_of: Callable[[Node], Holder | None]) -> None:
        self._space, self._holder_of = space, holder_of
        self._made: dict[tuple[Node, type], _Made] = {}

    def on(self, holder: Holder) -> list[Node]:
        """Lists the nodes whose joints have an end on a holder."""
        return [node for (node, _), made in self._made.items() if holder in (made.geometry[0], made.other)]

    def update(self, node: Node, kind: type[Joint]) -> None:
        """Makes a node's joint afresh, if it has one. Raises UserError if a new joint lacks an end."""
        joints, joint = self._space.physics.impulse_joints, node.get(kind) if node.alive else None
        made = self._made.pop((node, kind), None)
        if made and made.handle and made.handle in joints:
            joints.remove(made.handle)
        if joint is None:
            return
        name, own = f"the {kind.__name__} of '{node.path}'", self._holder_of(node)
        if own is None:
            return
        if not own.is_dynamic:
            if made:
                return
            raise UserError(f"{name} {NO_BODY}")
        geometry = own, joint.to, joint.anchor, getattr(joint, "axis", 0), getattr(joint, "to_anchor", 0)
        if made is None or made.geometry != geometry:
            if (far := _find(node.parent or node, joint.to)) is None:
                if made and made.geometry[1] == joint.to:
                    self._made[node, kind] = made  # its other end has gone, so it has let go
                    return
                raise UserError(f"{name} joins nothing: there is no entity '{joint.to}'")
            if (other := self._holder_of(far)) is None:
                return
            if other is own:
                raise UserError(f"{name} {TO_ITSELF}")
            here, there = _ends(node, joint, far)
            frames = other.drawn.inverse() * there, own.drawn.inverse() * here
            made = _Made(geometry, other, frames, (here.translation - there.translation).norm(), None)
        own.rigid.additional_pgs_iterations = _STIFFENING
        made = made._replace(handle=None)
        # Rapier panics at a joint in which neither body can move.
        is_there = made.other.handle in self._space.physics.rigid_bodies
        if is_there and made.other.rigid.is_enabled and own.rigid.is_enabled:
            made = made._replace(handle=joints.insert(made.other.handle, own.handle, _built(joint, made)))
        self._made[node, kind] = made


def _find(start: Node, path: str) -> Node | None:
    """Looks below `start`, and then below each node above it, so that each copy of a prop finds its own."""
    with suppress(KeyError):
        return node_at(start, path)
    return start.parent and _find(start.parent, path)


def _ends(node: Node, joint: Joint, far: Node) -> tuple[rp.Isometry3, rp.Isometry3]:
    """Places a joint's near and far ends in the world. Rapier's hinges turn about their x axes."""
    matrix, rotation = matrix_of(node), rp.Rotation3.identity()
    if isinstance(joint, HingeJoint):
        along = rp.Vec3(*matrix.vector(joint.axis)).normalize()
        across = along.cross(rp.Vec3.unit_y() if abs(along.y) < 0.9 else rp.Vec3.unit_z())
        rotation = rp.Rotation3.face_toward(across, across.cross(along))
    here = rp.Isometry3(matrix.point(joint.anchor), rotation)
    if isinstance(joint, SpringJoint):
        return here, rp.Isometry3(matrix_of(far).point(joint.to_anchor), rotation)
    return here, here


def _built(joint: Joint, made: _Made) -> rp.GenericJoint | rp.SpringJoint:
    far, near = made.frames
    if isinstance(joint, SpringJoint):
        length = made.length if joint.length is None else joint.length
        spring = rp.SpringJoint.builder(length, joint.stiffness, joint.damping)
        return spring.local_anchor1(far.translation).local_anchor2(near.translation).build()
    axes = rp.JointAxesMask
    built = rp.GenericJoint(
        axes.LOCKED_REVOLUTE_AXES if isinstance(joint, HingeJoint) else axes.LOCKED_FIXED_AXES
    )
    built.local_frame1, built.local_frame2, built.contacts_enabled = far, near, False
    if isinstance(joint, HingeJoint):
        if joint.limits:
            built.set_limits(rp.JointAxis.ANG_X, *map(math.radians, joint.limits))
        if joint.motor is not None:
            built.set_motor_velocity(rp.JointAxis.ANG_X, math.radians(joint.motor), _MOTOR_STIFFNESS)
            built.set_motor_max_force(rp.JointAxis.ANG_X, joint.torque)
    return built
