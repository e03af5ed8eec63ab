"""What a player relies on seeing, asserted on rendered pixels."""

import numpy as np
import pytest

from beanball.content import Content
from components.at_bat import Phase
from components.palette import GOLD
from rules.swing import on_time_press

SIZE = (960, 540)
LUMA = (0.3, 0.59, 0.11)
PARKS = Content().parks.ids


def brightness(camera, game, point, radius):
    view = game.view.view(camera.size)
    pixels = camera.of_world(game.derby.world, view)
    x, y = np.multiply(view.project(point), camera.size).astype(int)
    return pixels[y - radius : y + radius + 1, x - radius : x + radius + 1] @ LUMA


def change_from(node, camera, game, point, radius):
    """How much brighter a node makes each pixel around a point."""
    shown = brightness(camera, game, point, radius)
    node.visible = False
    hidden = brightness(camera, game, point, radius)
    node.visible = True
    return shown - hidden


@pytest.mark.parametrize("park", PARKS)
def test_the_plain_ball_stands_out_all_the_way_in(park, scripted, photographer):
    camera, game = photographer(SIZE), scripted(park=park, plain=True)
    assert not game.pitch.effects
    for share in (0.02, 0.25, 0.5, 0.75, 0.98):
        game.to_share(share)
        ball = game.derby.ball
        assert np.abs(change_from(ball, camera, game, ball.transform.position, 3)).mean() > 0.25, share


@pytest.mark.parametrize(("park", "quality"), [*((park, "low") for park in PARKS), (PARKS[0], "high")])
def test_a_faint_ghost_still_has_its_shadow(park, quality, scripted, photographer):
    camera, game = photographer((640, 360), quality), scripted(park=park, forced_ball="ghost")
    game.to_share(0.55)
    x, y, z = game.derby.ball.transform.position
    assert np.abs(change_from(game.derby.ball, camera, game, (x, y, z), 1)).mean() < 0.15
    assert change_from(game.derby.world.find("Show/BallShadow"), camera, game, (x, 0.02, z), 0).item() < -0.15


def test_decoys_are_seen_but_only_the_real_ball_has_a_shadow(scripted, photographer):
    camera, game = photographer(SIZE), scripted(pitcher="the-phantom", plain=True)
    game.to_share(0.5)
    assert game.derby.decoys
    for decoy in game.derby.decoys:
        x, y, z = decoy.transform.position
        assert np.abs(change_from(decoy, camera, game, (x, y, z), 2)).mean() > 0.2
        assert not change_from(decoy, camera, game, (x, 0.02, z), 1).any()


@pytest.mark.parametrize("size", [(960, 540), (800, 600), (1260, 540)])
def test_the_aim_helper_is_drawn_around_the_aim(size, scripted, photographer):
    camera, game = photographer(size), scripted(along=-0.15, under=0.1, plain=True)
    game.to_phase(Phase.WINDUP, then=0.5)
    shown = camera.of_round(game.view)
    game.derby.world.find("Plate/Helper").visible = False
    helper = (shown != camera.of_round(game.view)).any(2)
    assert (np.abs(shown[helper] - GOLD).max(1) < 0.05).mean() > 0.1
    rows, columns = np.nonzero(helper)
    cursor = np.multiply(game.view.aim_view(size).project((*game.derby.bat.aim, 0)), size)
    assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(cursor, abs=1)


@pytest.mark.parametrize("park", ["sandlot-field", "moon-stadium"])
def test_at_the_moment_to_press_the_ball_is_large_and_bolder_than_the_ring(park, scripted, photographer):
    camera, game = photographer(SIZE), scripted(park=park, plain=True, along=0.5, forced_pitch="fastball")
    game.to_share(on_time_press(game.pitch, game.at_bat.tuning.batting) / game.pitch.flight_s)
    pictures = [camera.of_round(game.view)]
    for node in (game.derby.world.find("Plate/Ring"), game.derby.ball.find("Skin")):
        node.visible = False
        pictures.append(camera.of_round(game.view))
    ring, ball = np.abs(np.diff(pictures, axis=0)) @ LUMA
    assert (ball > 0.05).any(axis=0).sum() >= 24
    assert ball.sum() > 1.3 * ring.sum()
