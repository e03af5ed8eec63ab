"""A world that has changed since it was first drawn gives the picture of one that was always so."""

import random

import pytest

from engine import Crowd, Environment, Light, Mesh, MotionSystem, Sign, Sprite, Transform, View, World
from engine.render.meshes import MeshSet
from tests import bean_model
from tests.gltf_files import png

VIEW = View((0, 9, 14), (0, 0, 0), 40, 0.3, 16 / 9)
TINT = "uniform float red;\nvoid surface(inout Surface s) { s.color = vec3(red, 0.2, 0.2); }\n"


def share_unlike(a, b):
    return (abs(a - b).max(2) > 0.02).mean()


def afresh(camera, world):
    with World() as other:
        camera.of_world(other, VIEW)
    return camera.of_world(world, VIEW)


@pytest.fixture
def looks(tmp_path):
    (tmp_path / "two.png").write_bytes(png([[(1, 0, 0), (0, 0, 1)]]))
    (tmp_path / "tint.glsl").write_text(TINT)
    bean = bean_model.bean().save(tmp_path / "bean.glb")
    return [
        lambda _: Mesh(size=0.5, glow=1),
        lambda luck: Mesh(size=luck.uniform(0.3, 0.9), pattern="checks", pattern_size=0.3),
        lambda _: Mesh(shape="sphere", size=0.6),
        lambda _: Mesh(shape="cone", opacity=0.5, color=(0, 0, 1)),
        lambda _: Mesh(shape="torus", size=(0.8, 0.2, 0.8), outline=4),
        lambda _: Mesh(image=tmp_path / "two.png", size=0.7),
        lambda luck: Mesh(file=bean, clip="idle", clip_phase=luck.random()),
        lambda luck: Mesh(shader=tmp_path / "tint.glsl", uniforms={"red": luck.choice((0.0, 1.0))}, size=0.6),
    ]


@pytest.mark.parametrize(("quality", "seed"), [("low", 1), ("low", 2), ("medium", 3)])
def test_any_changes_give_the_picture_of_a_fresh_start(photographer, looks, quality, seed):
    camera, luck = photographer(quality=quality), random.Random(seed)

    def place():
        return luck.uniform(-7, 7), luck.uniform(0.4, 2), luck.uniform(-6, 5)

    def spawn(kinds):
        node = world.spawn(Transform(place()), luck.choice(kinds)(luck))
        node.scenery = luck.random() < 0.15
        return node

    edits = [
        lambda node: (nodes.remove(node), node.remove(), nodes.append(spawn(looks))),
        lambda node: (nodes.remove(node), node.remove()),
        lambda _: nodes.append(spawn(looks)),
        lambda node: setattr(node, "position", place()),
        lambda node: setattr(node, "scale", (-node.scale.x, 1, 1)),
        lambda node: setattr(node, "visible", not node.visible),
        lambda node: node.add(luck.choice(looks)(luck)),
        lambda node: setattr(node[Mesh], "color", (luck.random(), luck.random(), 0.5)),
        lambda node: setattr(node[Mesh], "opacity", luck.choice((0, 0.3, 0.6, 1))),
        lambda node: setattr(node[Mesh], "glow", luck.choice((0, 0.3, 0.6, 1, 1.2, 1.5))),
        lambda node: setattr(node[Mesh], "size", luck.uniform(0.3, 0.9)),
    ]
    with World() as world:
        world.spawn(Environment(stage_radius=10, shadow_radius=12))
        world.spawn(Mesh(shape="plane", size=30)).scenery = True
        nodes, motion = [spawn(looks[:3:2]) for _ in range(130)], MotionSystem(world)
        for _ in range(2):
            first = camera.of_world(world, VIEW)
            for _ in range(6):
                for _ in range(25):
                    luck.choice(edits)(luck.choice(nodes))
                nodes.append(spawn(looks[:1]))
                ground = world.spawn(Mesh(size=0.01))
                ground.scenery = True  # so that both sets choose their details again
                motion.process(0)
                last = camera.of_world(world, VIEW)
            assert share_unlike(first, last) > 0.03
            assert share_unlike(last, afresh(camera, world)) < 0.0005


@pytest.mark.parametrize("seed", [1, 2])
def test_signs_sprites_lights_and_crowds_follow_their_nodes(photographer, looks, tmp_path, seed):
    camera, luck, two = photographer(quality="low"), random.Random(seed), tmp_path / "two.png"
    kinds = [
        lambda: Sign(text="Go", color=(0, 0, 0)),
        lambda: Sign(image=two),
        lambda: Sprite(image=two, facing=luck.choice(["flat", "camera"]), opacity=luck.choice([0.5, 1])),
        lambda: Light(halo=0.5, color=(1, 0, 0), range=4),
        lambda: Crowd(columns=3),
    ]
    with World() as world:
        world.spawn(Mesh(shape="plane", size=30, color=(0.3, 0.3, 0.3)))
        nodes = [world.spawn(kind()) for kind in kinds * 4]
        first = camera.of_world(world, VIEW)
        for count in (20, 2, 1, 15, 3):
            for node in luck.sample(nodes, count):
                node.position = luck.uniform(-7, 7), luck.uniform(1, 3), luck.uniform(-6, 5)
                node.rotation, node.scale = (0, luck.uniform(-40, 40), 0), (luck.choice([-1, 1, 2]), 1, 1)
                node.visible = count < 10 or luck.random() < 0.8
            last = camera.of_world(world, VIEW)
        assert share_unlike(first, last) > 0.03
        assert share_unlike(last, afresh(camera, world)) == 0


def test_spawning_and_removing_keeps_the_buffers_and_their_size_is_bounded(photographer, monkeypatch):
    camera, made, make = photographer(quality="low"), [], MeshSet.__init__
    monkeypatch.setattr(MeshSet, "__init__", lambda *given: (made.append(given[0]), make(*given))[1])
    with World() as world:
        nodes = [world.spawn(Mesh(size=0.1)) for _ in range(100)]
        for _ in range(10):
            nodes.pop(0).remove()
            nodes.append(world.spawn(Mesh(size=0.1)))
            camera.of_world(world, VIEW)
        assert len(made) == 1
        for frame in range(12):
            for node in nodes[:40]:
                node[Mesh].size = 0.2 + frame / 100
            camera.of_world(world, VIEW)
        assert 1 < len(made) < 6


def test_a_watcher_may_ignore_paint_and_visibility():
    with World() as world:
        node = world.spawn(Mesh(), Sign(), Light())
        every, shapes = world.watch(), world.watch(paint=False, visibility=False)
        for holder, name, value, matters in [
            (node[Mesh], "color", "#f00", False),
            (node, "visible", False, False),
            (node[Mesh], "size", 2, True),
            (node[Light], "color", "#f00", True),
        ]:
            every.clear()
            shapes.clear()
            setattr(holder, name, value)
            assert (list(every), list(shapes)) == ([node], [node] * matters)


@pytest.mark.parametrize(
    "edit",
    [
        lambda ball, _: setattr(ball, "position", (3, 1, 0)),
        lambda ball, _: setattr(ball, "visible", False),
        lambda ball, _: setattr(ball[Mesh], "color", (1, 0, 0)),
        lambda ball, _: setattr(ball[Mesh], "shape", "cone"),
        lambda _, lamp: setattr(lamp[Light], "color", (0, 0, 1)),
    ],
)
def test_a_mesh_that_has_rested_is_not_drawn_again_until_it_changes(photographer, monkeypatch, edit):
    camera, drawn, draw = photographer(size=(64, 36), quality="low"), [], MeshSet._draw
    if not camera.screen.renderer._device.is_software:
        pytest.skip("only software GL keeps such a picture")
    flush = camera.screen.renderer._device.flush
    monkeypatch.setattr(
        MeshSet, "_draw", lambda meshes, calls: (drawn.extend(set(calls) - {flush}), draw(meshes, calls))
    )
    with World() as world:
        ball = world.spawn(Mesh(shape="sphere", size=4, color=(0.4, 0.4, 0.4), outline=3))
        lamp = world.spawn(Transform((0, 2, 2)), Light(range=2.9, intensity=4))
        first = camera.of_world(world, VIEW)
        for _ in range(25):
            drawn.clear()
            rested = camera.of_world(world, VIEW)
        assert not drawn and share_unlike(first, rested) == 0
        edit(ball, lamp)
        changed = camera.of_world(world, VIEW)
        assert share_unlike(changed, first) > 0 and share_unlike(changed, afresh(camera, world)) == 0


@pytest.mark.parametrize(("name", "values"), [("color", [(1, 0, 0), (0, 1, 0)]), ("shine", [0.5, 1, 0])])
def test_the_same_meshes_may_be_painted_in_every_frame_while_some_are_replaced(photographer, name, values):
    camera = photographer(size=(96, 54), quality="medium")
    with World() as world:
        nodes = [world.spawn(Transform((x, 0, 0)), Mesh(shape="sphere", size=3)) for x in (-4, 0, 4)]
        for step, value in enumerate(values * 2):
            if step == 2:
                nodes[1].add(Mesh(shape="sphere", size=3))
            for node in nodes:
                setattr(node[Mesh], name, value)
            picture = camera.of_world(world, VIEW)
        assert share_unlike(picture, afresh(camera, world)) == 0
