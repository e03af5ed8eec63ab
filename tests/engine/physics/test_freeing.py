"""Python's collector cannot see what Rapier holds, so a cycle through it would never be freed."""

import gc
import weakref

from engine import Area, Body, Collider, PhysicsSystem, RigidBody, Schedule, Transform, World


def test_a_closed_world_with_physics_is_freed():
    with World() as world:
        schedule = Schedule(world, physics=[PhysicsSystem(world)])
        world.spawn("Floor", Transform(scale=(9, 1, 9)), Collider(size=(1, 1, 1)), Area(size=(1, 1, 1)))
        world.spawn("Crate", Transform((0, 1, 0)), Collider(size=(1, 1, 1)), RigidBody())
        world.spawn("Walker", Transform((3, 1, 0)), Collider(size=(1, 1, 1)), Body())
        schedule.run(0.1)
    gone = weakref.ref(world)
    del world, schedule
    gc.collect()
    assert gone() is None
