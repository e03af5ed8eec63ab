"""Cameras that turn with their nodes, and orthographic ones."""

import numpy as np
import pytest

from engine import Camera, SceneError, Transform, View, World
from engine.editor.camera import FreeCamera
from engine.editor.viewport import Viewport


def view_from(position, rotation=(0, 0, 0), size=(160, 90), **lens):
    with World() as world:
        return View.of(world.spawn(Transform(position, rotation), Camera(**lens)), size)


@pytest.mark.parametrize(
    ("rotation", "ahead", "top"),
    [
        ((0, 0, 0), (0, 0, -1), (0, 1, 0)),
        ((0, 90, 0), (-1, 0, 0), (0, 1, 0)),
        ((0, 0, 90), (0, 0, -1), (-1, 0, 0)),
        ((-90, 90, 0), (0, -1, 0), (-1, 0, 0)),
    ],
)
def test_a_camera_with_no_look_at_turns_with_its_node(rotation, ahead, top):
    view = view_from((30, 2, 5), rotation)
    assert view.ray((0.5, 0.5)) == pytest.approx(ahead, abs=1e-5)
    assert view.basis[:3, 1] == pytest.approx(top, abs=1e-5)


def test_a_look_at_wins_over_the_rotation():
    assert view_from((0, 0, 5), (20, 90, 40), look_at=(0, 0, 0)).ray((0.5, 0.5)) == pytest.approx((0, 0, -1))


def test_a_parent_turns_it_and_no_scale_distorts_it():
    with World() as world:
        head = world.spawn(Transform(rotation=(0, 180, 0), scale=(-2, 3, 4)))
        view = View.of(world.spawn(Camera(), parent=head), (160, 90))
    assert view.matrix == pytest.approx(view_from((0, 0, 0), (0, 180, 0)).matrix, abs=1e-5)


@pytest.mark.parametrize("size", [(160, 90), (90, 160)])
def test_an_orthographic_picture_is_as_high_as_it_says_at_any_distance(size):
    view = view_from((0, 0, 10), size=size, orthographic=20)
    assert view.project((0, 10, 0)) == view.project((0, 10, -900)) == pytest.approx((0.5, 0))
    assert view.project((0, 0, 11)) is None


def test_the_pointer_finds_what_is_under_it_even_on_the_nearest_ground(start):
    game = start(
        """
        entities:
          Floor: {Mesh: {size: [90, 0.01, 90]}, Collider: {}}
          Camera: {Camera: {orthographic: 20}, Follow: {target: Floor}}
        """
    )
    for pointer in ((0.1, 0.2), (0.9, 0.999)):
        game.point(pointer)
        assert game.level.view.project(game.level.under_pointer().point) == pytest.approx(pointer, abs=1e-3)


def test_the_editor_keeps_an_orthographic_view_and_drags_in_it():
    camera = FreeCamera.at(view_from((0, 3, 10), orthographic=20))
    viewport = Viewport(camera.view((160, 90)), (160, 90))
    assert viewport.at((0, 13, -50)) == pytest.approx((80, 0))
    assert viewport.on_plane((125, 45), np.zeros(3), (0, 0, 1)) == pytest.approx((10, 3, 0))
    camera.zoom(1)
    assert camera.view((160, 90)).orthographic == pytest.approx(17)


def test_a_picture_of_no_height_is_an_error_at_its_line(start):
    with pytest.raises(SceneError, match=r"main.yaml:2.*orthographic"):
        start("entities:\n  Camera: {Camera: {orthographic: 0}}")
