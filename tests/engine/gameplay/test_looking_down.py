"""A camera or a node that points straight down or up has no heading of its own, and must not invent one."""

from unittest.mock import Mock

import numpy as np
import pytest

from engine import Camera, SoundOutput, Transform, View, World, play_sound


def right_of(view):
    return view.basis[:3, 0]


@pytest.mark.parametrize("height", [20, -20])
@pytest.mark.parametrize("away", [0, 900])
def test_a_camera_that_follows_from_straight_above_or_below_is_steady(start, height, away):
    game = start(
        f"""
        entities:
          Hero: {{Transform: {{position: [{away}, 0, 0]}}}}
          Camera: {{Camera: {{}}, Follow: {{target: Hero, offset: [0, {height}, 0], lag: 2}}}}
        """,
        fps=144,
    )
    for frame in range(150):
        game.world.find("Hero").position += (0.013, 0, -0.007 * (frame % 3))
        game.wait()
        assert right_of(game.level.view) == pytest.approx((1, 0, 0))


def test_a_fixed_camera_has_minus_z_at_the_top_wherever_it_stands():
    with World() as world:
        for x, z in np.random.default_rng(1).uniform(-300, 300, (20, 2)).tolist():
            view = View.of(world.spawn(Transform((x, 20, z)), Camera(look_at=(x, 0, z))), (160, 90))
            across, down = view.project((x, 0, z - 3))
            assert across == pytest.approx(0.5, abs=1e-3) and down < 0.4


def test_a_slight_lean_still_chooses_the_heading():
    assert right_of(View((0, 20, -0.001), (0, 0, 0), 45, 0.3, 1)) == pytest.approx((-1, 0, 0))


def test_a_node_that_faces_straight_down_keeps_its_yaw():
    with World() as world:
        node = world.spawn(Transform(rotation=(0, 30, 0)))
        node.face((1e-7, -5, -1e-7))
        assert node.rotation == pytest.approx((90, 30, 0), abs=1e-3)


def test_a_sound_to_the_right_of_a_picture_from_above_is_heard_on_the_right():
    mixer = Mock()
    with World() as world:
        world.root.add(SoundOutput(mixer=mixer))
        world.spawn(Transform((10.1, 20, 0.3)), Camera(look_at=(10.1, 0, 0.3)))
        play_sound(world, "ping", (30.1, 0, 0.3))
    _, _, _, pan, _ = mixer.play.call_args.args
    assert pan == pytest.approx(0.6, abs=0.01)
