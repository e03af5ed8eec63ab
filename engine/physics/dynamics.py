"""What scenes and games say about rigid bodies and joints."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from engine.component import Watched
from engine.ecs.signals import Signal
from engine.ecs.tree import Node
from engine.maths.vector import Vector
from engine.physics.components import Body, Collider
from engine.scene.action import Action
from engine.scene.entity import Entity
from engine.scene.local_events import LocalEvent, NodeEvent
from engine.scene.problems import Problem
from engine.scene.scene import Scene
from engine.values import Degrees, Factor, Id, Length, Share, Vec3
from engine.visuals import Amount

NO_COLLIDER = "has no shape: give it, or an entity below it, a Collider"
TWO_BODIES = "cannot share its entity with a Body: keep one of them"
NO_BODY = "holds nothing: put it on an entity with a RigidBody, or below one"
TO_ITSELF = "joins a body to itself"


class _Live:
    """A field that is read from the simulation on demand, since copying it every step would be slow."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, body: "RigidBody | None", owner: type) -> Vec3:
        if body is None:
            return 0, 0, 0
        return Vector(*(getattr(body.simulated, self._name) if body.simulated else vars(body)[self._name]))

    def __set__(self, body: "RigidBody", value: Vec3) -> None:
        vars(body)[self._name] = value
        if body.simulated:
            setattr(body.simulated, self._name, value)


def _live() -> Any:
    return _Live()


class RigidBody(Watched):
    """Falls, tumbles and stacks. Its shape is all the colliders on its node and below it."""

    moves: ClassVar[bool] = True
    mass: Annotated[Factor, Field(gt=0)] = 1
    """Kilograms, spread evenly through its colliders."""
    velocity: Vec3 = _live()
    """Metres a second, in the world's axes."""
    spin: tuple[Degrees, Degrees, Degrees] = _live()
    """Degrees a second, about the world's axes."""
    gravity: Vec3 = (0, -9.8, 0)
    """Its acceleration."""
    bounce: Share = 0
    """The share of its speed into a surface that comes back out. Of two bodies, the higher counts."""
    friction: Amount = 0.6
    """Its grip: 0 is ice and 1 is rubber. Of two bodies, the lower counts."""
    drag: Amount = 0
    """How fast the air slows it. At 1, it loses about two thirds of its speed each second."""
    spin_drag: Amount = 0.1
    """The same, for its spin. It is what stops a ball from rolling for ever."""
    locks: tuple[Literal["x", "y", "z", "pitch", "yaw", "roll"], ...] = ()
    """The world's axes that it cannot move along or turn about. A flat game locks z, pitch and yaw."""
    meets: tuple[Id, ...] = ()
    """The layers that stop it. With none, all do."""
    asleep: bool = False
    """True keeps it still, at no cost, until it is pushed or another body touches it."""

    simulated: ClassVar[Any] = None
    """The simulation's side of it, once there is one."""
    impulses: ClassVar[tuple[tuple[Vec3, Vec3 | None], ...]] = ()
    """Those given before there was."""

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "mass" and not 0 < value < math.inf:
            raise ValueError(f"a RigidBody's mass must be above zero, not {value}")
        if name in ("velocity", "spin"):
            object.__setattr__(self, name, value)
        else:
            super().__setattr__(name, value)

    def __getstate__(self) -> dict[str, object]:
        return super().__getstate__() | {"velocity": self.velocity, "spin": self.spin, "simulated": None}

    def apply_impulse(self, impulse: Vec3, at: Vec3 | None = None) -> None:
        """Gives it a kick, in newton-seconds. `at` a point of the world off its centre, it also spins."""
        self.asleep = False
        if self.simulated:
            self.simulated.apply_impulse(impulse, at)
        else:
            vars(self)["impulses"] = *self.impulses, (impulse, at)


@dataclass(frozen=True)
class Parting(LocalEvent):
    """A rigid body losing touch with a collider."""

    body: Node
    node: Node

    @property
    def nodes(self) -> tuple[Node, ...]:
        return self.body, self.node


PARTED = Signal[Parting]("parted", "A rigid body stopped touching a collider.")
BODY_LOST = Signal[NodeEvent]("body_lost", "A body left the world, or has a number that is not finite.")


@Action
def push(node: Node, by: Vec3 = (0, 5, 0), at: Vec3 | None = None) -> None:
    """Adds a velocity to every rigid body at or below the node. `at` is the point of the world to push at."""
    for body in filter(None, (each.get(RigidBody) for each in node.walk())):
        body.apply_impulse(Vector(*by) * body.mass, at)


class Joint(Watched):
    """Joins the `RigidBody` on its node, or above it, to another entity, as the two stand at first."""

    authored: ClassVar[bool] = False
    to: str
    """The other entity's path, from this one's parent or any entity above. It need not be a body."""
    anchor: Vec3 = (0, 0, 0)
    """Where the joint is, from this node."""


class FixedJoint(Joint):
    """Glues a rigid body to another entity."""

    authored: ClassVar[bool] = True


class HingeJoint(Joint):
    """Lets a rigid body turn about one axis, as a door or a wheel does."""

    authored: ClassVar[bool] = True
    axis: Vec3 = (0, 1, 0)
    """What it turns about, in this node's axes."""
    limits: tuple[Degrees, Degrees] | None = None
    """The least and the most that it may turn from where it starts, each within 180 degrees."""
    motor: Degrees | None = None
    """The degrees a second at which it is driven. At 0 it brakes, and left out it swings freely."""
    torque: Amount = 1000
    """The motor's strength, in newton-metres."""

    def __post_init__(self) -> None:
        if not any(self.axis):
            raise ValueError("its axis needs a direction, such as [0, 1, 0]")
        if self.limits and not -180 <= self.limits[0] <= self.limits[1] <= 180:
            raise ValueError("its limits must be the least angle and then the most, from -180 to 180")


class SpringJoint(Joint):
    """Pulls and pushes a rigid body towards a distance from another entity."""

    authored: ClassVar[bool] = True
    to_anchor: Vec3 = (0, 0, 0)
    """Where its far end is, from the other entity."""
    length: Annotated[Length, Field(ge=0)] | None = None
    """Its length at rest. Left out, it is as long as it starts."""
    stiffness: Amount = 100
    """Newtons for each metre that it is stretched."""
    damping: Amount = 1
    """Newtons for each metre a second at which it stretches."""


JOINTS = FixedJoint, HingeJoint, SpringJoint


def body_problems(scene: Scene) -> Iterator[Problem]:
    """Finds each rigid body with no shape, and each joint that lacks one of its ends."""
    lines: list[tuple[Entity, ...]] = [(scene.root,)]
    for line in lines:
        entity = line[-1]
        lines += [(*line, child) for child in entity.children.values()]
        if RigidBody in entity.components:
            if Body in entity.components:
                yield Problem(entity.source_of(RigidBody).origin, TWO_BODIES, "RigidBody")
            elif not any(Collider in each.components for each in entity.walk()):
                yield Problem(entity.source_of(RigidBody).origin, NO_COLLIDER, "RigidBody")
        for kind in JOINTS:
            if kind in entity.components and (cause := _joint_mistake(entity.components[kind].make(), line)):
                yield Problem(entity.source_of(kind).fields["to"].origin, cause, kind.__name__)


def _joint_mistake(joint: Joint, line: tuple[Entity, ...]) -> str:
    """`line` runs from the scene's root down to the joint's entity."""
    body = next((each for each in reversed(line) if RigidBody in each.components), None)
    if body is None:
        return NO_BODY
    mistake = "joins nothing: give `to` an entity's path"
    for start in reversed(line[:-1] or line) if joint.to.strip() else ():
        try:
            # Copies of one prop share their entities, so the same entity may still be another node.
            same = start.find(joint.to) is body and not any(map(str.isdigit, joint.to.split("/")))
            return TO_ITSELF if same else ""
        except LookupError as error:
            mistake = str(error)
    return mistake
