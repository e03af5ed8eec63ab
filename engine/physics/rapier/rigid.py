"""The simulation's side of a `RigidBody`."""

import math
import weakref
from functools import reduce
from operator import or_
from typing import Any

import rapier3d as rp

from engine.ecs.tree import Node
from engine.physics.dynamics import RigidBody
from engine.physics.frame import Frame
from engine.physics.rapier.space import Holder, Space, meets
from engine.values import Vec3

_LOCKS = {
    "x": rp.LockedAxes.TRANSLATION_LOCKED_X,
    "y": rp.LockedAxes.TRANSLATION_LOCKED_Y,
    "z": rp.LockedAxes.TRANSLATION_LOCKED_Z,
    "pitch": rp.LockedAxes.ROTATION_LOCKED_X,
    "yaw": rp.LockedAxes.ROTATION_LOCKED_Y,
    "roll": rp.LockedAxes.ROTATION_LOCKED_Z,
}
_DEGREES = math.degrees(1)


class Rigid(Holder):
    """Passes a `RigidBody`'s fields to Rapier, which moves it."""

    is_dynamic = True

    def __init__(self, space: Space, node: Node, frame: Frame) -> None:
        super().__init__(space, node, frame, rp.RigidBody.dynamic())
        self.body = body = node[RigidBody]
        self.velocity, self.spin = body.velocity, body.spin
        self._settings: tuple[Any, ...] = ()
        self._asleep = False

    @property
    def velocity(self) -> Vec3:
        return self.rigid.linvel.to_tuple()

    @velocity.setter
    def velocity(self, value: Vec3) -> None:
        self.rigid.linvel = rp.Vec3(*value)

    @property
    def spin(self) -> Vec3:
        return (self.rigid.angvel * _DEGREES).to_tuple()

    @spin.setter
    def spin(self, value: Vec3) -> None:
        self.rigid.angvel = rp.Vec3(*value) / _DEGREES

    def apply_impulse(self, impulse: Vec3, at: Vec3 | None) -> None:
        if at is None:
            self.rigid.apply_impulse(impulse, True)
        else:
            self.rigid.apply_impulse_at_point(impulse, at, True)

    def configure(self) -> None:
        """Takes up its component's fields. Call it once its parts are in place."""
        body, rigid = self.body, self.rigid
        solids = [part.collider for part in self.parts if part.is_solid]
        fields = body.mass, body.gravity, body.bounce, body.friction, body.drag, body.spin_drag, body.locks
        if (settings := (*fields, body.meets, *self.parts)) != self._settings:
            self._settings = settings
            density = body.mass / (sum(each.volume for each in solids) or 1)
            for each in solids:
                each.density, each.friction, each.restitution = density, body.friction, body.bounce
                each.active_events = rp.ActiveEvents.COLLISION_EVENTS
                each.active_hooks = rp.ActiveHooks.FILTER_CONTACT_PAIRS if body.meets else rp.ActiveHooks.NONE
            rigid.linear_damping, rigid.angular_damping = body.drag, body.spin_drag
            rigid.locked_axes = reduce(or_, (_LOCKS[each] for each in body.locks), rp.LockedAxes.empty())
            rigid.recompute_mass_properties_from_colliders(self.space.physics.colliders)
            rigid.reset_forces(True)
            rigid.add_force(rp.Vec3(*body.gravity) * body.mass, True)
        if body.asleep != self._asleep:
            self._asleep = body.asleep
            if body.asleep and not any((*self.velocity, *self.spin)):
                rigid.sleep()
            else:
                rigid.wake_up(True)
        for impulse in body.impulses:
            self.apply_impulse(*impulse)
        vars(body).update(simulated=self, impulses=())

    def remove(self) -> None:
        vars(self.body).update(velocity=self.velocity, spin=self.spin, simulated=None)
        super().remove()


class LayerHooks:
    """Tells Rapier which contacts to leave out. It asks only about bodies that have `meets`."""

    def __init__(self, space: Space) -> None:
        # Rapier holds this object out of the collector's sight, so a cycle would keep the world for good.
        self._space: Space = weakref.proxy(space)

    def filter_contact_pair(self, context: rp.PairFilterContext) -> rp.SolverFlags | None:
        a, b = self._space.parts[context.collider1], self._space.parts[context.collider2]
        for own, other in ((a, b), (b, a)):
            if isinstance(own.holder, Rigid) and not meets(own.holder.body.meets, other):
                return None
        return rp.SolverFlags.COMPUTE_IMPULSES

    def filter_intersection_pair(self, context: rp.PairFilterContext) -> bool:
        return True

    def modify_solver_contacts(self, context: rp.ContactModificationContext) -> None:
        pass
