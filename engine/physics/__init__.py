"""Physics: what is solid, what a ray meets, areas, bodies and joints."""

from engine.physics.components import (
    BUMPED,
    ENTERED,
    LEFT,
    Area,
    Body,
    Collider,
    Hit,
    Touch,
    Visit,
)
from engine.physics.debug_shapes import show_colliders
from engine.physics.dynamics import BODY_LOST, PARTED, FixedJoint, HingeJoint, Parting, RigidBody, SpringJoint
from engine.physics.system import (
    PhysicsSystem,
    has_physics,
    move_and_slide,
    prepare_physics,
    raycast,
    sweep_sphere,
)

__all__ = [
    "BODY_LOST",
    "BUMPED",
    "ENTERED",
    "LEFT",
    "PARTED",
    "Area",
    "Body",
    "Collider",
    "FixedJoint",
    "HingeJoint",
    "Hit",
    "Parting",
    "PhysicsSystem",
    "RigidBody",
    "SpringJoint",
    "Touch",
    "Visit",
    "has_physics",
    "move_and_slide",
    "prepare_physics",
    "raycast",
    "show_colliders",
    "sweep_sphere",
]
