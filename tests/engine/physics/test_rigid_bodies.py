"""Rigid bodies and joints, in worlds that run."""

import math
import random
import subprocess
import sys

import numpy as np
import pytest

from engine import (
    BODY_LOST,
    BUMPED,
    ENGINE,
    ENTERED,
    LEFT,
    PARTED,
    Area,
    Body,
    Collider,
    FixedJoint,
    HingeJoint,
    Level,
    Mesh,
    PhysicsSystem,
    RigidBody,
    SceneLoader,
    Schedule,
    SpringJoint,
    Transform,
    UserError,
    World,
    raycast,
)
from engine.ecs.tree import is_shown, is_within
from engine.plugin import vocabulary_of

pytestmark = pytest.mark.platform
WEIGHTLESS = (0, 0, 0)


def floor(world, **fields):
    return world.spawn("Floor", Transform((0, -0.5, 0)), Collider(size=(60, 1, 60), **fields))


def crate(world, position, *more, name=None, shape="box", rotation=(0, 0, 0), parent=None, **fields):
    parts = Transform(position, rotation), Mesh(shape=shape), Collider(), RigidBody(**fields), *more
    return world.spawn(name, *parts, parent=parent) if name else world.spawn(*parts, parent=parent)


def matrix(node):
    node.world.transforms.solve()
    return node.world.transforms.matrices[node.row].copy()


@pytest.fixture
def level(tmp_path):
    levels = []

    def level(text):
        (tmp_path / "main.yaml").write_text(text, "utf-8")
        levels.append(
            Level(None, SceneLoader(vocabulary_of(ENGINE), [tmp_path]), "main.yaml", plugins=ENGINE)
        )
        return levels[-1]

    yield level
    for each in levels:
        each.close()


def test_a_stack_stands_until_it_is_kicked(world, run, physics):
    ground = floor(world)
    stack = [crate(world, (0, 0.5 + each, 0)) for each in range(4)]
    run(2)
    assert stack[3].position == pytest.approx((0, 3.5, 0), abs=0.03)
    assert set(physics.touching(stack[0])) == {ground, stack[1]}
    stack[1][RigidBody].apply_impulse((14, 0, 0), at=(0, 1.9, 0.3))
    run(4)
    assert stack[3].position.y < 2.6 and stack[1].position.y == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("shape", ["box", "sphere", "capsule", "cylinder", "cone", "torus", "plane", "disc"])
@pytest.mark.parametrize("ground", ["box", "mesh"])
def test_every_shape_has_its_mass_and_lands(world, run, shape, ground):
    floor(world, shape=ground).add(Mesh(size=(60, 1, 60)))
    node = crate(world, (0, 2, 0), shape=shape, rotation=(20, 0, 10), mass=4)
    node[RigidBody].apply_impulse((2, 0, 0))
    run(0.1)
    assert node[RigidBody].velocity == pytest.approx((0.5, -0.98, 0), abs=1e-3)
    run(2)
    assert -0.02 < node.position.y < 0.75


def test_a_collision_passes_on_momentum_and_is_heard(world, run):
    heard = []
    world.signals.connect(BUMPED, heard.append)
    world.signals.connect(PARTED, lambda parting: heard.append(parting.body.name))
    fields = {"shape": "sphere", "gravity": WEIGHTLESS, "bounce": 1}
    heavy = crate(world, (-2, 0, 0), name="Heavy", mass=3, velocity=(4, 0, 0), **fields)
    light = crate(world, (0, 0, 0), name="Light", **fields)
    run(1)
    assert (heavy[RigidBody].velocity.x, light[RigidBody].velocity.x) == pytest.approx((2, 6), abs=0.05)
    touch = next(each for each in heard[:2] if each.body is heavy)
    assert touch.node is light and sorted(heard[2:]) == ["Heavy", "Light"]
    assert (*touch.normal, touch.speed, *touch.point) == pytest.approx((-1, 0, 0, 4, -0.5, 0, 0), abs=0.1)


def test_resting_is_no_bump_and_landing_is(world, run):
    heard = []
    world.signals.connect(BUMPED, lambda touch: heard.append((touch.body.name, touch.speed)))
    floor(world)
    crate(world, (0, 0.5, 0), name="Resting")
    crate(world, (3, 2.5, 0), name="Dropped")
    run(2)
    assert heard == [("Dropped", pytest.approx(6.26, abs=0.2))]


def test_a_fast_small_body_passes_an_area_but_not_a_thin_wall(world, run):
    heard = []
    for signal in (ENTERED, LEFT):
        world.signals.connect(signal, lambda visit, name=signal.name: heard.append(name))
    world.spawn(Transform((10, 0, 0)), Collider(size=(0.02, 9, 9)))
    world.spawn(Transform((3.7, 0, 0)), Area(size=(0.1, 9, 9)))
    shot = world.spawn(Collider(shape="sphere", size=0.1), RigidBody(velocity=(150, 0, 0)))
    run(0.3)
    assert 9 < shot.position.x < 10 and heard == ["entered", "left"]


def tumble(frames):
    with World() as world:
        floor(world)
        crates = [
            crate(world, (each / 4, 1 + 1.5 * each, 0), rotation=(10 * each, 0, 7)) for each in range(5)
        ]
        ball = world.spawn(Transform((-4, 2, 0)), Mesh(shape="sphere"), Body(velocity=(4, 0, 0), bounce=0.5))
        world.signals.connect(BUMPED, lambda touch: touch.speed > 6 and touch.body.face((1, 0, 1)))
        schedule = Schedule(world, physics=[PhysicsSystem(world)])
        for dt in frames:
            schedule.run(dt)
        return [(*each.position, *each.rotation) for each in (*crates, ball)]


def test_the_result_is_the_same_at_any_frame_rate():
    uneven = np.random.default_rng(1).uniform(1, 9, 100)
    results = [tumble([1 / fps] * 2 * fps) for fps in (20, 60, 144)]
    assert results[0] == results[1] == results[2] == tumble(2 * uneven / uneven.sum())


def test_bodies_are_drawn_smoothly_between_steps(world, run):
    nodes = (
        crate(world, (0, 0, 0), velocity=(3, 0, 0), spin=(0, 90, 0), spin_drag=0, gravity=WEIGHTLESS),
        world.spawn(Transform((0, 5, 0)), Mesh(), Body(velocity=(3, 0, 0), gravity=WEIGHTLESS)),
    )
    for frame in range(1, 50):
        run(1 / 144, 144)
        nodes[0][Mesh].glow = nodes[1][Mesh].glow = frame / 50  # an edit must not disturb them
        assert [each.position.x for each in nodes] == pytest.approx([3 * frame / 144] * 2, abs=1e-4)
        assert nodes[0].rotation.y == pytest.approx(90 * frame / 144, abs=0.01)


@pytest.mark.parametrize("scale", [(2, 2, 2), (-2, 2, 2), (2, -2, 2)])
@pytest.mark.parametrize("rotation", [(90, 20, 0), (-40, 130, 75)])
def test_a_body_keeps_its_look_under_any_parent(world, run, scale, rotation):
    parent = world.spawn(Transform((5, 1, 2), (10, 50, 20), scale))
    node = crate(world, (1, 2, 3), rotation=rotation, parent=parent, gravity=WEIGHTLESS, velocity=(1, 0, 0))
    node.scale = 1, 2, -1
    inner = crate(world, (0, 9, 0), parent=node, gravity=WEIGHTLESS)
    expected, kept = matrix(node), inner.global_position
    expected[0, 3] += 1
    run(1)
    assert matrix(node) == pytest.approx(expected, abs=1e-3)
    assert inner.global_position == pytest.approx(kept, abs=1e-3)


def test_colliders_below_a_body_are_one_shape(world, run):
    floor(world)
    table = world.spawn("Table", Transform((0, 3, 0)), RigidBody())
    for x in (-1, 1):
        world.spawn(f"Leg{x}", Transform((x, -1, 0)), Collider(size=(0.5, 2, 2)), parent=table)
    run(1.5)
    assert table.position == pytest.approx((0, 2, 0), abs=0.02)
    hits = [raycast(world, (x, 9, 0), (x, 1, 0)) for x in (1, 0)]
    assert (hits[0].node.name, hits[1]) == ("Leg1", None)


def test_a_game_may_move_hide_and_take_over_a_body(world, run):
    floor(world)
    node = crate(world, (0, 0.5, 0))
    run(3)
    node.position = 5, 10, 0
    assert raycast(world, (5, 20, 0), (5, 5, 0)).node is node
    run(0.5)
    node.visible, height = False, node.position.y
    run(0.5)
    assert node.position.y == height < 9 and raycast(world, (5, 20, 0), (5, 5, 0)) is None
    node.visible, node[RigidBody].velocity = True, (0, 0, 0)
    run(0.5)
    assert node.position.y == pytest.approx(height - 1.24, abs=0.05)
    node.discard(RigidBody)
    above = crate(world, (5, 9, 0))
    run(1)
    assert above.position.y == pytest.approx(node.position.y + 1, abs=0.02)
    node.remove()
    run(2)
    assert above.position.y == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("simulated", [False, True])
def test_a_new_velocity_wakes_a_sleeping_body(world, run, simulated):
    node = crate(world, (0, 4, 0), asleep=True, gravity=WEIGHTLESS)
    if simulated:
        raycast(world, (9, 0, 0), (9, 1, 0))
    run(0.1)
    node[RigidBody].velocity = 2, 0, 0
    run(0.5)
    assert node.position.x == pytest.approx(1, abs=0.1)


def test_layers_locks_and_sleep(world, run):
    floor(world, layers=("ground",))
    ghost, held = crate(world, (0, 1, 0), meets=("walls",)), crate(world, (3, 1, 0), meets=("ground",))
    flat = crate(world, (6, 1, 0), locks=("z", "pitch", "yaw"))
    flat[RigidBody].apply_impulse((1, 0, 3), at=(6.4, 1.4, 0.4))
    hanging = crate(world, (-5, 4, 0), asleep=True)
    run(1)
    assert ghost.position.y < -2 and held.position.y == pytest.approx(0.5, abs=0.02)
    assert (flat.position.z, *flat.rotation[:2], hanging.position.y) == pytest.approx((0, 0, 0, 4), abs=1e-3)
    hanging[RigidBody].apply_impulse((0.1, 0, 0))
    run(1)
    assert hanging.position.y < 1


@pytest.mark.parametrize("solid", [False, True])
@pytest.mark.parametrize(("mass", "pushed"), [(2, True), (500, False)])
def test_a_walker_pushes_what_it_is_strong_enough_to(world, run, solid, mass, pushed):
    floor(world)
    box, body = crate(world, (2, 0.5, 0), mass=mass), Body(walks=True)
    shape = Mesh(shape="capsule", size=(1, 1.6, 1))
    bean = world.spawn(Transform((0, 0.8, 0)), shape, body, *[Collider()] * solid)
    for _ in range(120):
        body.velocity = 3, body.velocity[1], 0
        run(1 / 60)
    assert box.position.x > 5 if pushed else box.position.x == pytest.approx(2, abs=0.02)
    assert bean.position.y == pytest.approx(0.8, abs=0.02) and bean.position.x < box.position.x


@pytest.mark.parametrize("fps", [30, 144])
def test_a_platform_carries_a_crate(world, run, fps):
    platform, box = floor(world), crate(world, (0, 0.5, 0))
    run(3)
    for _ in range(2 * fps):
        platform.position += (1 / fps, 0, 0)
        run(1 / fps, fps)
    assert box.position.x == pytest.approx(1.91, abs=0.03)
    assert box[RigidBody].velocity.x == pytest.approx(1, abs=0.01)


def test_a_fixed_joint_holds_until_its_other_end_goes(world, run):
    post = world.spawn("Post", Transform((0, 5, 0)))
    sign = crate(world, (1, 5, 0), FixedJoint(to="Post"), rotation=(0, 30, 0))
    for _ in range(60):
        post.position += (0, 0, 0.02)
        run(1 / 60)
    run(0.5)
    assert (*sign.position, *sign.rotation) == pytest.approx((1, 5, 1.2, 0, 30, 0), abs=0.05)
    post.remove()
    run(1)
    assert sign.position.y < 1


def test_a_jointed_body_may_be_hidden_and_shown(world, run):
    post = world.spawn("Post", Transform((0, 5, 0)))
    sign = crate(world, (1, 5, 0), FixedJoint(to="Post"))
    for frame in range(90):
        sign.visible = not 10 < frame < 20
        post.position += (0, 0, 0.002)
        run(1 / 60)
    assert sign.position == pytest.approx((1, 5, 0.18), abs=0.02)


def test_a_hinge_swings_to_its_limit_and_its_motor_drives_it(world, run):
    world.spawn("Wall")
    hinge = HingeJoint(to="Wall", anchor=(-2, 0, 0), axis=(0, 0, 1), limits=(-30, 60))
    flap = crate(world, (2, 0, 0), hinge)
    run(2)
    assert (*flap.position, flap.rotation.z) == pytest.approx((math.sqrt(3), -1, 0, -30), abs=0.1)
    hinge.motor = 45
    run(1)
    assert flap.rotation.z == pytest.approx(15, abs=2)
    run(2)
    assert flap.rotation.z == pytest.approx(60, abs=1)


def test_a_spring_stretches_by_the_weight_on_it(world, run):
    world.spawn("Hook", Transform((0, 5, 0)))
    weight = crate(world, (0, 3, 0), SpringJoint(to="Hook", stiffness=49, damping=12), mass=2)
    run(3)
    assert weight.position.y == pytest.approx(2.6, abs=0.02)
    weight.discard(SpringJoint)
    run(1)
    assert weight.position.y < 0


@pytest.mark.parametrize("kind", [Body, RigidBody])
@pytest.mark.parametrize("fault", ["falls", "velocity", "position", "rotation", "gravity"])
def test_a_lost_body_is_reported_and_stops_nothing_else(world, run, caplog, kind, fault):
    lost = []
    world.signals.connect(BODY_LOST, lambda event: lost.append(event.node.name))
    floor(world)
    sound, node = (
        crate(world, (0, 3, 0)),
        world.spawn("Stray", Transform((5, 0.5, 0)), Collider(size=1), kind()),
    )
    run(0.1)
    if fault == "falls":
        node.position = 0, -9998, 0
    else:
        setattr(node if fault in ("position", "rotation") else node[kind], fault, (math.nan, 0, 0))
    run(1.5)
    assert lost == ["Stray"] and caplog.text.count("'Stray' has stopped") == 1
    assert sound.position.y == pytest.approx(0.5, abs=0.02)
    node.position, node.rotation, node[kind].gravity = (5, 2, 0), (0, 0, 0), (0, -9.8, 0)
    run(1.5)
    assert node.position.y == pytest.approx(0.5, abs=0.02)


BOX = "entities:\n  Box:\n    Collider: {size: 1}\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (BOX + "    RigidBody: {mass: 0}", r"main.yaml:4:.*mass.*0"),
        (BOX + "    RigidBody: {mass: -2}", r"main.yaml:4:.*mass"),
        (BOX + "    RigidBody: {}\n    Body: {}", r"main.yaml:4:.*keep one"),
        ("entities:\n  Box:\n    RigidBody: {}", r"main.yaml:3:.*has no shape"),
        (BOX + "    RigidBody: {}\n    FixedJoint: {to: Bux}", r"main.yaml:5:.*unknown entity 'Bux'"),
        (BOX + "    RigidBody: {}\n    SpringJoint: {}", r"main.yaml:5:.*to"),
        (BOX + "    RigidBody: {}\n    SpringJoint: {to: ''}", r"main.yaml:5:.*joins nothing"),
        (BOX + "    RigidBody: {}\n    HingeJoint: {to: Box}", r"main.yaml:5:.*to itself"),
        (BOX + "    RigidBody: {}\n    HingeJoint: {to: ., axis: [0, 0, 0]}", r"main.yaml:5:.*direction"),
        (BOX + "    HingeJoint: {to: .}", r"main.yaml:4:.*holds nothing"),
    ],
)
def test_mistakes_are_reported_at_their_line(level, text, said):
    with pytest.raises(UserError, match=said):
        level(text)


def test_mistakes_in_code_are_named(world, run):
    with pytest.raises(ValueError, match="mass must be above zero"):
        RigidBody(mass=0)
    crate(world, (0, 0, 0), FixedJoint(to="Nobody"), name="Sign")
    with pytest.raises(UserError, match="FixedJoint of 'Sign' joins nothing"):
        run(0.1)


def test_a_scene_pushes_its_own_bodies(level):
    running = level(
        BOX + "    RigidBody: {mass: 5, velocity: [0, 0, 1], gravity: [0, 0, 0]}\n"
        "  Gate: {Area: {size: 1}}\n"
        "connections: [{signal: entered, target: Box, action: push, with: {by: [2, 0, 0]}}]"
    )
    running.schedule.run(0.1)
    assert running.world.find("Box")[RigidBody].velocity == pytest.approx((2, 0, 1))


def test_without_rapier_still_things_run_and_a_body_says_what_it_needs():
    program = """
import sys
sys.modules["rapier3d"] = None
from engine import *
world = World()
box = world.spawn(Collider(size=1), Area(size=2), RigidBody(asleep=True))
schedule = Schedule(world, physics=[PhysicsSystem(world)])
schedule.run(1)
box[RigidBody].asleep = False
try:
    schedule.run(1)
except UserError as error:
    print(error)
"""
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert "need the rapier3d package" in said and "Intel Macs" in said


@pytest.mark.parametrize("seed", range(6))
def test_any_edits_leave_the_colliders_where_their_nodes_are(world, run, seed):
    luck, nodes = random.Random(seed), []

    def somewhere():
        return luck.uniform(-3, 3), luck.uniform(0, 4), luck.uniform(-3, 3)

    def join(node, other):
        if RigidBody in node and not node.children and not is_within(other, node):
            node.add(luck.choice([FixedJoint, HingeJoint, SpringJoint])(to=other.path))

    def loosen(node):
        for kind in (RigidBody, Body, FixedJoint, HingeJoint, SpringJoint):
            node.discard(kind)

    edits = [
        lambda node, _: node.remove(),
        lambda node, _: loosen(node),
        lambda node, _: Body in node or node.add(RigidBody()),
        lambda node, _: RigidBody in node or node.add(Body(walks=luck.random() < 0.5)),
        lambda node, _: node.add(Area(size=2)),
        lambda node, _: setattr(node, "visible", luck.random() < 0.7),
        lambda node, _: setattr(node, "position", somewhere()),
        lambda node, _: setattr(node, "rotation", somewhere()),
        lambda node, _: setattr(node, "scale", (luck.choice([0.5, 1, -1]),) * 3),
        lambda node, other: is_within(other, node) or node.reparent(other),
        join,
    ]

    def edit(_=None):
        nodes[:] = [node for node in nodes if node.alive]
        if len(nodes) < 8:
            nodes.append(world.spawn(Transform(somewhere()), Collider(size=1)))
        luck.choice(edits)(luck.choice(nodes), luck.choice(nodes))

    floor(world)
    world.signals.connect(BUMPED, edit)
    for _ in range(300):
        edit()
        try:
            run(1 / 60)
        except UserError as error:  # a joint whose ends were moved from under it
            assert "Joint" in str(error)
    for node in (node for node in nodes if node.alive):
        others = [each for each in nodes if each.alive and each is not node]
        for each in (node, *others):
            each[Collider].layers = ("sought",) if each is node else ("other",)
        middle = node.global_position
        hit = raycast(world, (middle.x, middle.y + 99, middle.z), middle, layers=["sought"])
        assert (hit is not None) == is_shown(node)


def test_a_replaced_body_keeps_the_colliders_below_it(world, run):
    floor(world)
    cart = world.spawn(Transform((0, 1, 0)), RigidBody())
    world.spawn(Collider(size=1), parent=cart)
    run(0.1)
    cart.add(RigidBody(mass=5))
    run(1)
    assert cart.position.y == pytest.approx(0.5, abs=0.02)
