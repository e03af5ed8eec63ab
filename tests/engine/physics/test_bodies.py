"""Bodies and areas, in worlds that run."""

import re

import numpy as np
import pytest

from beanball.mods.folders import CHECKOUT
from engine import visuals
from engine.animation import actions
from engine.errors import UserError
from engine.physics import (
    BUMPED,
    ENTERED,
    LEFT,
    Area,
    Body,
    Collider,
    PhysicsSystem,
    components,
    dynamics,
    move_and_slide,
    show_colliders,
)
from engine.scene.loader import SceneLoader
from engine.scene.problems import SceneError
from engine.scene.vocabulary import Vocabulary
from engine.schedule import Schedule
from engine.transform import Transform
from engine.visuals import Mesh, Surface
from engine.world import World

pytestmark = pytest.mark.platform
WEIGHTLESS = (0, 0, 0)


@pytest.fixture
def heard(world):
    said = []
    for signal in (ENTERED, LEFT, BUMPED):
        world.signals.connect(signal, lambda event, name=signal.name: said.append((name, event.node.name)))
    return said


def block(world, name, position, size, rotation=(0, 0, 0), **fields):
    return world.spawn(name, Transform(position, rotation), Collider(size=size, **fields))


def ball(world, position, name="Ball", **fields):
    return world.spawn(name, Transform(position), Mesh(shape="sphere", size=(0.2,) * 3), Body(**fields))


def test_a_dropped_ball_bounces_lower_each_time_and_rests_in_silence(world, run):
    block(world, "Floor", (0, -0.5, 0), (9, 1, 9))
    node, speeds = ball(world, (0, 2.1, 0), bounce=0.5), []
    world.signals.connect(BUMPED, lambda touch: speeds.append(touch.speed))
    run(4)
    assert speeds[:2] == pytest.approx([6.26, 3.13], abs=0.2)
    assert len(speeds) < 7
    assert node[Body].on_floor
    assert (*node.global_position, *node[Body].velocity) == pytest.approx((0, 0.1, 0, 0, 0, 0), abs=1e-3)


def test_a_ball_rolls_over_joints_and_friction_stops_it(world, run, heard):
    for tile in range(8):
        block(world, f"Tile{tile}", (tile, -0.5, 0), (1, 1, 1), shape="box")
    node = ball(world, (0, 0.1, 0), velocity=(4, 0, 0), friction=2, bounce=0.8)
    run(3)
    assert node.global_position == pytest.approx((4, 0.1, 0), abs=0.05)
    assert heard == []


def test_a_capsule_slides_along_a_wall_and_a_bar_stops_its_head(world):
    block(world, "Wall", (2, 0, 0), (2, 9, 90))
    block(world, "Bar", (0, 0.5, -6), (9, 0.2, 1))
    parent = world.spawn("Parent", Transform(rotation=(0, 90, 0), scale=(2, 2, 2)))
    body = Body(velocity=(3, 0, -3), gravity=WEIGHTLESS)
    node = world.spawn("Walker", Mesh(shape="capsule", size=(0.5, 1, 0.5)), body, parent=parent)
    (touch,) = move_and_slide(node, 1)
    assert (touch.node.name, *touch.normal, touch.speed) == pytest.approx(("Wall", -1, 0, 0, 3), abs=1e-5)
    assert (*node.global_position, *body.velocity) == pytest.approx((0.5, 0, -3, 0, 0, -3), abs=1e-3)
    assert [touch.node.name for touch in move_and_slide(node, 1)] == ["Bar"]
    assert node.global_position[2] == pytest.approx(-5, abs=0.02)


@pytest.mark.parametrize("bounce", [0, 0.9])
def test_no_body_escapes_a_thin_box(world, run, bounce):
    world.spawn("Cage", Transform(rotation=(20, 30, 40)), Mesh(size=(3, 3, 3)), Collider(shape="mesh"))
    block(world, "Wedge", (0, 0, 0), (9, 0.01, 9), rotation=(25, 30, 40))
    luck = np.random.default_rng(3)
    balls = [ball(world, (0.5, 0.9, 0), str(n), bounce=bounce) for n in range(4)]
    for _ in range(10):
        for node in balls:
            node[Body].velocity = tuple(luck.normal(size=3) * 10 ** luck.uniform(0, 3))
        run(0.05)
        assert all(np.linalg.norm(node.global_position) < 2.6 for node in balls)


def test_bodies_stop_each_other_unless_their_layers_differ(world, run):
    left = ball(world, (-1, 0, 0), "Left", velocity=(90, 0, 0), gravity=WEIGHTLESS)
    right = ball(world, (1, 0, 0), "Right", velocity=(-90, 0, 0), gravity=WEIGHTLESS)
    ghost = ball(world, (-3, 0, 0), "Ghost", velocity=(90, 0, 0), gravity=WEIGHTLESS, meets=("walls",))
    left.add(Collider())
    right.add(Collider())
    run(0.1)
    assert left.global_position[0] < right.global_position[0] < ghost.global_position[0]


def test_a_moving_collider_pushes_a_body_aside(world, run):
    pusher, node = block(world, "Pusher", (-1, 0, 0), (1, 1, 1)), ball(world, (0, 0, 0), gravity=WEIGHTLESS)
    for step in range(20):
        pusher.transform.position = step / 10 - 0.9, 0, 0
        run(1 / 60)
    assert node.global_position == pytest.approx((1.6, 0, 0), abs=1e-3)


@pytest.mark.parametrize("speed", [2, 2000])
@pytest.mark.parametrize("shape", ["box", "sphere", "cone", "mesh"])
def test_an_area_sees_a_body_come_and_go_at_any_speed(world, run, heard, shape, speed):
    world.spawn("Gate", Mesh(), Area(shape=shape))
    block(world, "Floor", (0, -0.9, 0), (9, 1, 9))
    ball(world, (-1, 0, 0), velocity=(speed, 0, 0), gravity=WEIGHTLESS)
    ball(world, (-1, 0, 0.7), "Wide", velocity=(speed, 0, 0), gravity=WEIGHTLESS)
    run(1)
    assert heard == [("entered", "Ball"), ("left", "Ball")]


def test_an_area_that_watches_a_layer_sees_its_colliders_until_they_are_removed(world, run, heard):
    world.spawn("Zone", Area(shape="sphere", size=(2, 2, 2), watches=("cargo",)))
    crate = block(world, "Crate", (1.3, 1.3, 0), (1, 1, 1), layers=("cargo",))
    ball(world, (0, 0, 0), gravity=WEIGHTLESS)
    run(0.1)
    assert heard == []
    crate.transform.position = 1.15, 1.15, 0
    run(0.1)
    crate.remove()
    run(0.1)
    assert heard == [("entered", "Crate"), ("left", "Crate")]


def test_handlers_may_remove_what_they_are_told_of(world, run):
    for number in range(3):
        block(world, f"Brick{number}", (number + 1, 0, 0), (0.1, 1, 1))
        world.spawn(f"Coin{number}", Transform((number + 0.5, 0, 0)), Area(size=(0.1, 1, 1)))
    node = ball(world, (0, 0, 0), gravity=WEIGHTLESS)
    world.signals.connect(BUMPED, lambda touch: touch.node.remove())
    world.signals.connect(ENTERED, lambda visit: visit.area.remove())
    for _ in range(4):
        node[Body].velocity = 20, 0, 0
        run(0.1)
    assert list(world.root.children) == ["Ball"]


@pytest.fixture
def load(tmp_path):
    def load(**texts):
        vocabulary = Vocabulary()
        for module in (visuals, actions, components, dynamics):
            vocabulary.add_module(module)
        for name, text in texts.items():
            (tmp_path / f"{name}.yaml").write_text(text, "utf-8")
        return SceneLoader(vocabulary, [tmp_path]).load("main.yaml")

    return load


def documented(language, index=0):
    return re.findall(
        rf"```{language}\n(.*?)```", (CHECKOUT / "docs/collisions.md").read_text("utf-8"), re.S
    )[index]


def test_each_copy_of_a_prop_hears_only_its_own_area(world, run, load):
    gate = documented("yaml", 1).replace("entities:", "entities:\n  Lawn: {Area: {size: 50}}")
    load(
        gate=gate,
        main="entities: {Gates: {instance: gate.yaml, repeat: {layout: row, count: 2, step: [5, 0, 0]}}}",
    ).spawn(world)
    ball(world, (5, 0, 0), gravity=WEIGHTLESS)
    run(2)
    assert [world.find(f"Gates/{n}/Door").global_position[1] for n in (1, 2)] == pytest.approx([1, 3])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("entities:\n  A:\n    Collider: {size: [1, 0, 1]}", r"main.yaml:3:.*size must be above zero"),
        ("connections:\n  - {signal: left, from: Mat, target: ., action: hop}", r"main.yaml:2:26.*'Mat'"),
    ],
)
def test_mistakes_are_reported_at_their_line(load, text, said):
    with pytest.raises(SceneError, match=said):
        load(main=text)


def test_a_collider_with_no_size_and_no_mesh_is_named(world, run):
    world.spawn("Nothing", Collider())
    world.spawn("Walker", Body(), Collider(size=1))
    with pytest.raises(UserError, match="'Nothing' has no size"):
        run(0.1)


def test_colliders_can_be_shown_and_hidden(world):
    node = block(world, "Wall", (5, 0, 0), (2, 4, 6), offset=(0, 2, 0))
    assert show_colliders(world)
    (shell,) = node.children.values()
    assert shell[Surface].geometry.bounds.ravel() == pytest.approx([-1, 0, -3, 1, 4, 3], abs=0.05)
    assert not show_colliders(world)
    assert not node.children


def test_the_documented_crate_swings_the_gate(world, run, load):
    load(main=documented("yaml")).spawn(world)
    run(1.5)
    assert world.find("Crate").position.y == pytest.approx(0.5, abs=0.02)
    assert -90 < world.find("Gate").rotation.y < -20


def test_the_documented_example_runs(capsys):
    exec(documented("python"), {})
    assert capsys.readouterr().out == "Ball reached Goal\nIt is on the Floor\n"


@pytest.mark.parametrize("fps", [20, 144])
def test_a_body_that_walks_stands_on_a_slope_keeps_to_it_and_can_jump(fps):
    with World() as world:
        world.spawn("Ramp", Transform(rotation=(0, 0, 20)), Mesh(size=(60, 1, 9)), Collider())
        node = world.spawn("Bean", Transform((0, 1.2, 0)), Mesh(shape="sphere"), body := Body(walks=True))
        schedule = Schedule(world, physics=[PhysicsSystem(world)])

        def walk(speed, seconds):
            for _ in range(round(seconds * fps)):
                body.velocity = speed, body.velocity[1], 0
                schedule.run(1 / fps)
                yield body.on_floor

        assert list(walk(0, 1))[-1]
        rested = node.global_position
        assert all(walk(0, 2)) and node.global_position == pytest.approx(rested, abs=1e-3)
        assert all(walk(-5, 1)) and all(walk(5, 1))
        body.velocity = 0, 5, 0
        assert not any(walk(0, 0.5))
