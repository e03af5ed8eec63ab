"""Collisions: what is solid, what a ray or a ball meets, areas, and bodies that slide."""

from engine.physics.bodies import move_and_slide
from engine.physics.colliders import raycast, sweep_sphere
from engine.physics.components import BUMPED, ENTERED, LEFT, Area, Body, Collider, Hit, Touch, Visit
from engine.physics.debug_shapes import show_colliders
from engine.physics.system import PhysicsSystem

__all__ = [
    "BUMPED",
    "ENTERED",
    "LEFT",
    "Area",
    "Body",
    "Collider",
    "Hit",
    "PhysicsSystem",
    "Touch",
    "Visit",
    "move_and_slide",
    "raycast",
    "show_colliders",
    "sweep_sphere",
]
