import numpy as np
import pytest

from engine.particles import emit
from engine.render.drawn.crowds import CROWD_SLOTS
from engine.transform import Transform
from engine.view import View
from engine.visuals import Crowd, Emitter, Environment, Light, Mesh, Sign, Trail
from engine.world import World

RED, BLUE, GREY = (1, 0, 0), (0, 0, 1), (0.6, 0.6, 0.6)
VIEW = View((0, 6, 8), (0, 0, 0), 45, 0.3, 16 / 9)


@pytest.fixture
def world():
    with World() as world:
        world.spawn("Sky", Environment(sun_height=89, shadow_radius=10))
        world.spawn("Floor", Mesh(shape="plane", size=(4000, 1, 4000), color=GREY)).scenery = True
        yield world


def at(pixels, point):
    x, y = VIEW.project(point)
    return pixels[int(y * pixels.shape[0]), int(x * pixels.shape[1])]


def is_red(color):
    return color[0] > 0.5 and color[1] < 0.3


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_scenery_is_lit_and_casts_a_shadow_on_a_floor_that_keeps_its_colour(world, photographer, quality):
    world.spawn("Crate", Transform((0, 3, 0)), Mesh(color=RED)).scenery = True
    pixels = photographer(quality=quality).of_world(world, VIEW)
    assert is_red(at(pixels, (0, 3.5, 0)))
    assert at(pixels, (2, 0, 0)) == pytest.approx(GREY, abs=0.05)
    assert at(pixels, (0, 0, 0))[0] < 0.75 * GREY[0]


@pytest.mark.parametrize("quality", ["low", "medium"])
@pytest.mark.parametrize(("field", "none", "whole"), [("shadow", False, True), ("opacity", 0, 1)])
def test_scenery_can_lose_its_shadow_and_have_it_back(world, photographer, quality, field, none, whole):
    camera, crate = photographer(quality=quality), world.spawn("Crate", Transform((0, 3, 0)), Mesh())
    crate.scenery, shaded = True, []
    for value in (whole, none, whole):
        setattr(crate[Mesh], field, value)
        shaded.append(at(camera.of_world(world, VIEW), (0, 0, 0))[0] < 0.75 * GREY[0])
    assert shaded == [True, False, True]


def test_a_crowd_keeps_its_own_mood_however_many_have_come_and_gone(world, photographer):
    camera = photographer()
    world.spawn("Calm", Crowd(colors=(RED,)))
    alone = camera.of_world(world, VIEW)
    gone = [world.spawn(Crowd(columns=1)) for _ in range(CROWD_SLOTS - 1)]
    camera.of_world(world, VIEW)
    gone.pop().discard(Crowd)
    for node in gone:
        node.remove()
    world.spawn("Behind the camera", Transform((0, 0, 50)), Crowd(gloom=1))
    assert np.array_equal(camera.of_world(world, VIEW), alone)


@pytest.mark.parametrize("baked", [False, True])
def test_the_picture_follows_every_change_to_a_node(world, photographer, baked):
    camera, crate = photographer(), world.spawn("Crate", Transform((0, 0.5, 0)), Mesh(color=RED))
    crate.scenery = baked
    here, there = (0, 1, 0), (3, 1, 0)
    assert is_red(at(camera.of_world(world, VIEW), here))
    crate.transform.position = (3, 0.5, 0)
    pixels = camera.of_world(world, VIEW)
    assert is_red(at(pixels, there))
    assert not is_red(at(pixels, here))
    crate.visible = False
    assert not is_red(at(camera.of_world(world, VIEW), there))
    crate.visible, crate[Mesh].color = True, BLUE
    assert at(camera.of_world(world, VIEW), there)[2] > 0.8
    crate[Mesh].size = (8, 1, 1)
    assert at(camera.of_world(world, VIEW), here)[2] > 0.8
    crate.remove()
    assert at(camera.of_world(world, VIEW), there) == pytest.approx(GREY, abs=0.05)


def test_a_tube_takes_its_path_as_lists(world, photographer):
    bolt = world.spawn("Bolt", Mesh(shape="tube", size=0.5, path=((0, 9, 0), (1, 9, 0)), color=RED))
    bolt[Mesh].path = [[-2, 0.5, 0], [2, 0.5, 0]]
    assert is_red(at(photographer().of_world(world, VIEW), (0, 0.5, 0)))


def test_baked_scenery_follows_its_new_parent(world, photographer):
    camera, crate = photographer(), world.spawn("Crate", Transform((0, 0.5, 0)), Mesh(color=RED))
    crate.scenery, cart = True, world.spawn("Cart", Transform((3, 0, 0)))
    camera.of_world(world, VIEW)
    crate.parent = cart
    pixels = camera.of_world(world, VIEW)
    assert (is_red(at(pixels, (0, 1, 0))), is_red(at(pixels, (3, 1, 0)))) == (False, True)
    cart.visible = False
    assert red_pixels(camera.of_world(world, VIEW)) == 0
    crate.reparent(world.root)
    assert is_red(at(camera.of_world(world, VIEW), (3, 1, 0)))


def test_removing_the_environment_brings_back_the_plain_one(world, photographer):
    camera = photographer()
    world.find("Sky")[Environment].sunlight = RED
    assert is_red(at(camera.of_world(world, VIEW), (0, 0, 0)))
    world.find("Sky").remove()
    assert not is_red(at(camera.of_world(world, VIEW), (0, 0, 0)))


@pytest.mark.parametrize("shape", ["box", "sphere"], ids=["merged", "instanced"])
def test_many_copies_each_keep_their_place_and_colour(world, photographer, shape):
    places = [(x - 4.5, 0.2, z - 3) for x in range(10) for z in range(6)]
    for index, place in enumerate(places):
        world.spawn(
            str(index),
            Transform(place),
            Mesh(shape=shape, size=(0.4, 0.4, 0.4), color=RED if index % 7 else BLUE),
        )
    pixels = photographer().of_world(world, VIEW)
    assert [is_red(at(pixels, place)) for place in places] == [bool(index % 7) for index in range(60)]


def test_glass_shows_what_is_behind_it_and_a_higher_layer_wins(world, photographer):
    world.spawn("Mat", Mesh(shape="plane", size=(9, 1, 3), color=RED, layer=1))
    world.spawn("Glass", Transform((0, 0.5, 0)), Mesh(color=BLUE, glow=1, opacity=0.5))
    pixels = photographer().of_world(world, VIEW)
    assert all(is_red(at(pixels, (x, 0, 0))) for x in (-4, -3, -2, 2, 3, 4))
    assert at(pixels, (0, 0.5, 0)) == pytest.approx((0.5, 0, 0.5), abs=0.08)


@pytest.mark.parametrize("baked", [False, True])
def test_see_through_things_are_drawn_from_far_to_near_from_either_side(world, photographer, baked):
    camera = photographer()
    for z, color in ((1, RED), (-1, BLUE)):
        pane = world.spawn(Transform((0, 1, z)), Mesh(size=(3, 2, 0.1), color=color, glow=1, opacity=0.8))
        pane.scenery = baked
    for z, nearer in ((8, (0.82, 0.18)), (-8, (0.18, 0.82))):
        pixels = camera.of_world(world, View((0, 1.5, z), (0, 1, 0), 45, 0.3, 16 / 9))
        assert pixels[90, 160][::2] == pytest.approx(nearer, abs=0.05)


def test_a_see_through_thing_on_a_higher_layer_is_drawn_later_though_it_is_farther(world, photographer):
    for z, color, layer in ((1, RED, 1), (-1, BLUE, 2)):
        sheet = Mesh(shape="plane", size=(6, 1, 6), color=color, glow=1, opacity=0.8, layer=layer)
        world.spawn(Transform((0, 0, z)), sheet)
    assert at(photographer().of_world(world, VIEW), (0, 0, 0))[::2] == pytest.approx((0.18, 0.82), abs=0.05)


def test_a_lamp_lights_what_is_near_it(world, photographer):
    world.spawn("Lamp", Transform((-3, 1, 0)), Light(color=RED, range=4))
    pixels = photographer(quality="medium").of_world(world, VIEW)
    assert at(pixels, (-3, 0, 0))[0] > at(pixels, (3, 0, 0))[0] + 0.2


@pytest.mark.parametrize(
    "component",
    [
        Sign(text="BEANS", height=2, color=RED),
        Crowd(colors=(RED,)),
        Emitter(stream=True, colors=(RED,), force=(0, 0, 0), speed=1, size=0.6),
        Trail(points=[(x, 1, 0, 1) for x in range(-3, 4)], width=0.8, color=RED),
    ],
    ids=lambda component: type(component).__name__,
)
def test_things_that_are_not_meshes_are_drawn_and_can_be_hidden(world, photographer, component):
    camera, node = photographer(), world.spawn("Thing", Transform((0, 1, 0)), component)
    assert red_pixels(camera.of_world(world, VIEW)) > 50
    node.visible = False
    assert red_pixels(camera.of_world(world, VIEW)) == 0


def test_a_burst_waits_for_its_time_and_then_ends(world, photographer):
    camera = photographer()
    emit(world, Emitter(colors=(RED,), size=0.5, life=1), (0, 2, 0), delay=1)
    seen = []
    for world.time in (0.5, 1.2, 2.5):
        seen.append(red_pixels(camera.of_world(world, VIEW)) > 0)
    assert seen == [False, True, False]


def red_pixels(pixels):
    return np.count_nonzero((pixels[..., 0] > 0.5) & (pixels[..., 1] < 0.3))


def test_scenery_that_was_out_of_sight_is_drawn_when_the_camera_turns_to_it(world, photographer):
    world.find("Floor").remove()
    world.spawn("Crate", Transform((0, 1, 0)), Mesh(size=(2, 2, 2), color=RED)).scenery = True
    camera = photographer()
    camera.of_world(world, View((0, 6, 80), (0, 6, 200), 45, 0.3, 16 / 9))
    assert is_red(at(camera.of_world(world, VIEW), (0, 1, 1)))


NEARBY = View((0.2, 6, 8), (0, 0, 0), 45, 0.3, 16 / 9)
LARGE = 960, 540


def travelling(camera, world):
    camera.of_world(world, NEARBY)
    return camera.of_world(world, VIEW)


def blended_pixels(pixels):
    """Those that are partly red, as only a stretched edge is."""
    return np.count_nonzero((pixels[..., 0] > 0.7) & (pixels[..., 1] > 0.1) & (pixels[..., 1] < 0.45))


def test_a_moving_camera_shows_what_a_resting_one_does(world, photographer):
    world.spawn("Rock", Transform((-3, 1, 0)), Mesh(shape="sphere", size=2, color=RED)).scenery = True
    world.spawn("Flag", Transform((0, 1, 0)), Mesh(shape="flag", color=BLUE, flutter=0.1)).scenery = True
    world.spawn("Wall", Transform((0, 1, -3)), Mesh(size=(6, 2, 1), pattern="bricks")).scenery = True
    world.spawn("Ball", Transform((3, 1, 0)), Mesh(shape="sphere", color=BLUE, outline=2))
    camera = photographer(LARGE)
    for color in (RED, BLUE):
        world.find("Rock")[Mesh].color = color
        moving, resting = travelling(camera, world), camera.of_world(world, VIEW)
        assert 0 < np.abs(moving - resting).mean() < 0.005
        assert at(moving, (-3, 2, 0)) == pytest.approx(color, abs=0.15)


@pytest.mark.parametrize("sharp", [False, True])
def test_only_a_sharp_mesh_keeps_its_edge_while_the_camera_moves_and_it_can_still_be_hidden(
    world, photographer, sharp
):
    world.spawn("Ball", Transform((1, 2, 0)), Mesh(shape="sphere", color=RED, glow=1, haze=0, sharp=sharp))
    camera = photographer(LARGE)
    resting, moving = camera.of_world(world, VIEW), travelling(camera, world)
    assert (blended_pixels(moving) == 0) == sharp
    assert (np.abs(moving - resting).max() < 0.02) == sharp
    world.spawn("Fence", Transform((1, 3, 2)), Mesh(size=(3, 3, 0.1))).scenery = True
    assert red_pixels(travelling(camera, world)) == 0


def test_under_a_resting_camera_flags_still_fly_and_lamps_still_light(world, photographer):
    flag = Mesh(shape="flag", size=(3, 2, 1), color=RED, flutter=0.5)
    world.spawn("Flag", Transform((0, 2, 0)), flag).scenery = True
    world.spawn("Rock", Transform((-3, 1, 0)), Mesh(shape="sphere", size=2, color=GREY)).scenery = True
    camera = photographer()
    before = camera.of_world(world, VIEW)
    world.time += 0.5
    assert red_pixels(camera.of_world(world, VIEW)) != red_pixels(before)
    world.spawn("Lamp", Transform((-3, 3, 1)), Light(color=BLUE, range=8))
    assert at(camera.of_world(world, VIEW), (-3, 2, 0))[2] > at(before, (-3, 2, 0))[2] + 0.1


def test_one_of_many_unlit_copies_can_take_the_light_again(world, photographer):
    crates = [
        world.spawn(Transform((x - 4.5, 0.4, z - 3)), Mesh(size=0.8, color=RED, glow=1, haze=0))
        for x in range(10)
        for z in range(6)
    ]
    camera, front = photographer(), (-4.5 + 4, 0.4, 2.4)
    assert at(camera.of_world(world, VIEW), front) == pytest.approx(RED, abs=0.01)
    crates[4 * 6 + 5][Mesh].glow = 0
    pixels = camera.of_world(world, VIEW)
    assert 0.4 < at(pixels, front)[0] < 0.8
    assert at(pixels, (0.5, 0.4, 2.4)) == pytest.approx(RED, abs=0.01)


def test_stars_fill_the_sky_to_its_edges_wherever_the_camera_goes(world, photographer):
    camera, sky = photographer((640, 360)), world.root.find("Sky")[Environment]
    sky.sky = sky.horizon = (0, 0, 0)
    sky.sun_glare, sky.stars = 0, 4000
    for x, ahead in ((0, -1), (0, 1), (300, 1)):
        pixels = camera.of_world(world, View((x, 1, 0), (x, 2, ahead), 45, 0.3, 16 / 9))
        assert min(edge.max() for edge in (pixels[:30], pixels[-30:], pixels[:, :30], pixels[:, -30:])) > 0.1
