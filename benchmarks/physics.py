"""Falling crates against Panda3D's Bullet, and walkers and rays against Rapier alone.

Both sides of a pair take their frames in turn, in one process. Ours goes through the public names, and
includes moving the nodes. Nothing is drawn.
"""

import math
import random
import time
from collections.abc import Callable
from importlib.util import find_spec
from itertools import product

import rapier3d as rp

from engine import (
    Body,
    Collider,
    Mesh,
    PhysicsSystem,
    RigidBody,
    Schedule,
    Transform,
    Vec3,
    World,
    raycast,
)
from engine.platform.garbage import Collector

Frame = Callable[[], object]

_DT, _FRAMES = 1 / 60, 120
_luck = random.Random(1)


def _scattered(count: int, low: float, high: float) -> list[Vec3]:
    return [(_luck.uniform(-40, 40), _luck.uniform(low, high), _luck.uniform(-40, 40)) for _ in range(count)]


_CRATES = [
    (
        n % 10 * 1.5 + _luck.uniform(-0.2, 0.2),
        1 + n // 100 * 1.5,
        n // 10 % 10 * 1.5 + _luck.uniform(-0.2, 0.2),
    )
    for n in range(1000)
]
_WALKERS, _OBSTACLES, _BOXES = _scattered(500, 0.82, 0.82), _scattered(100, 1, 1), _scattered(1000, 1, 20)
_HEADINGS = [(3 * math.sin(n), 3 * math.cos(n)) for n in range(len(_WALKERS))]
_LINES = list(zip(_scattered(1000, 25, 25), _scattered(1000, -1, -1), strict=True))


def _ours_with(boxes: list[Vec3]) -> tuple[World, Schedule]:
    world = World()
    world.spawn(Transform((0, -0.5, 0)), Collider(size=(200, 1, 200)))
    for place in boxes:
        world.spawn(Transform(place), Collider(size=(2, 2, 2)))
    return world, Schedule(world, physics=[PhysicsSystem(world)])


def _rapier_with(boxes: list[Vec3]) -> rp.PhysicsWorld:
    world = rp.PhysicsWorld()
    world.set_num_threads(1)
    world.add_collider(rp.Collider.cuboid(100, 0.5, 100).translation((0, -0.5, 0)))
    for place in boxes:
        world.add_collider(rp.Collider.cuboid(1, 1, 1).translation(place))
    world.step()
    return world


def _our_crates() -> Frame:
    world, schedule = _ours_with([])
    for place in _CRATES:
        world.spawn(Transform(place), Mesh(), Collider(), RigidBody())
    return lambda: schedule.run(_DT)


def _bullets_crates() -> Frame:
    from panda3d.bullet import BulletBoxShape, BulletRigidBodyNode, BulletWorld
    from panda3d.core import NodePath

    world, root = BulletWorld(), NodePath("root")
    world.setGravity((0, -9.8, 0))
    floor, crate = BulletBoxShape((100, 0.5, 100)), BulletBoxShape((0.5, 0.5, 0.5))
    for place, shape, mass in [((0, -0.5, 0), floor, 0), *((each, crate, 1) for each in _CRATES)]:
        body = BulletRigidBodyNode("body")
        body.addShape(shape)
        body.setMass(mass)
        body.setFriction(math.sqrt(0.6))  # Bullet multiplies the two
        root.attachNewNode(body).setPos(place)
        world.attach(body)
    return lambda: (world.doPhysics(_DT, 0), root)


def _our_walkers() -> Frame:
    (world, schedule), bodies = _ours_with(_OBSTACLES), [Body(walks=True) for _ in _WALKERS]
    for place, body in zip(_WALKERS, bodies, strict=True):
        world.spawn(Transform(place), Mesh(shape="capsule", size=(1, 1.6, 1)), body)

    def frame() -> None:
        for body, (x, z) in zip(bodies, _HEADINGS, strict=True):
            body.velocity = x, body.velocity[1], z
        schedule.run(_DT)

    return frame


def _rapiers_walkers() -> Frame:
    world, shape = _rapier_with(_OBSTACLES), rp.SharedShape.capsule_y(0.3, 0.5)
    controller, solids = rp.KinematicCharacterController(), rp.QueryFilter().exclude_sensors()
    outline, kinematic = rp.Collider.new(shape).sensor(True), rp.RigidBody.kinematic_position_based()
    bodies = [world.rigid_bodies[world.add_body(kinematic.translation(each), [outline])] for each in _WALKERS]

    def frame() -> None:
        queries = world.query_pipeline
        for body, (x, z) in zip(bodies, _HEADINGS, strict=True):
            wanted = x * _DT, -9.8 * _DT * _DT, z * _DT
            moved = controller.move_shape(_DT, None, None, queries, shape, body.position, wanted, solids)
            body.set_next_kinematic_translation(body.translation + moved.translation)
        world.step()

    return frame


def _rapiers_rays() -> Frame:
    cast = _rapier_with(_BOXES).query_pipeline.cast_ray_and_get_normal

    def frame() -> list[object]:
        hits: list[object] = []
        for start, end in _LINES:
            ray = rp.Ray(start, (end[0] - start[0], end[1] - start[1], end[2] - start[2]))
            found = cast(ray, 1, True)
            hits.append(found and (found[0], ray.point_at(found[1].toi), found[1].normal))
        return hits

    return frame


def _race(ours: Frame, theirs: Frame, peer: str) -> str:
    totals = [0.0, 0.0]
    with Collector() as collector:  # as in a game's loop
        for number, (side, frame) in product(range(_FRAMES + 1), enumerate((ours, theirs))):
            start = time.process_time()
            frame()
            collector.after_frame()
            totals[side] += time.process_time() - start if number else 0  # the first one builds the world
    mine, other = (each / _FRAMES * 1000 for each in totals)
    return f"{mine:.2f} ms; {peer} {other:.2f} ms; ratio {mine / other:.2f}"


def measure() -> list[tuple[str, str]]:
    crates = "Panda3D is not installed"
    if find_spec("panda3d"):
        crates = _race(_our_crates(), _bullets_crates(), "Panda3D's Bullet")
    world, _ = _ours_with(_BOXES)
    return [
        ("1,000 falling crates", crates),
        ("500 walkers among 100 boxes", _race(_our_walkers(), _rapiers_walkers(), "Rapier alone")),
        (
            "1,000 rays among 1,000 boxes",
            _race(lambda: [raycast(world, *line) for line in _LINES], _rapiers_rays(), "Rapier alone"),
        ),
    ]
