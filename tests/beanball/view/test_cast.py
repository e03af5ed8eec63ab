import math

import numpy as np
import pytest

from components.at_bat import Phase
from rules.swing import on_time_press
from tests.rounds import CONTENT

BATTERS = CONTENT.batters.ids


@pytest.mark.parametrize(("late_ms", "along", "under"), [(0, 0, 0), (-60, 0.15, 0.05), (60, -0.15, -0.05)])
@pytest.mark.parametrize("batter", BATTERS[:2])
def test_the_drawn_bat_meets_the_drawn_ball(scripted, batter, late_ms, along, under):
    game = scripted(batter=batter, late_ms=late_ms, along=along, under=under)
    game.to_share(0.75)
    batting = game.at_bat.tuning.batting
    meets = on_time_press(game.pitch, batting) + late_ms / 1000 + batting.swing_s
    game.derby.step(min(meets, game.pitch.flight_s) - 0.02 - game.at_bat.time)
    assert game.at_bat.phase is Phase.PITCH
    while game.at_bat.phase is not Phase.FLIGHT:
        game.derby.step(0.0005)
    knob, sweet = (
        np.array(game.derby.world.find(f"Batter/{part}").global_position) for part in ("Bat", "Bat/SweetSpot")
    )
    tip = knob + 1.5 * (sweet - knob)
    assert min(math.dist(point, game.derby.ball.global_position) for point in np.linspace(knob, tip)) < 0.14


@pytest.mark.parametrize("pitcher", ["lobbin-lima", "the-alien"])
def test_the_ball_leaves_the_pitchers_hand_without_a_jump(scripted, pitcher):
    game = scripted(pitcher=pitcher)
    game.to_phase(Phase.WINDUP)
    game.to_share(-0.002)
    assert math.dist(game.derby.ball.global_position, game.pitch.position_at(0)) < 0.03


@pytest.mark.parametrize("batter", BATTERS)
@pytest.mark.parametrize("aim_off", [-0.6, 0.6])
def test_the_batter_never_hides_the_zone_or_the_way_to_it(scripted, photographer, batter, aim_off):
    camera, game = photographer((320, 180)), scripted(batter=batter, along=aim_off)
    game.to_share(0.8)
    world, view, zone = game.derby.world, game.view.view(camera.size), game.at_bat.tuning.pitching
    shown = camera.of_world(world, view)
    world.find("Batter").visible = False
    changed = np.abs(shown - camera.of_world(world, view)).max(2) > 0.02
    left, bottom = np.multiply(view.project((-zone.zone_half_width, zone.zone_heights[0], 0)), camera.size)
    assert changed.any()
    assert not changed[: int(bottom), int(left) :].any()


@pytest.mark.parametrize("share", [0.3, 0.99])
def test_the_catcher_hides_nothing_of_the_pitch(scripted, photographer, share):
    camera, game = photographer((320, 180)), scripted()
    game.to_share(share)
    world, view = game.derby.world, game.view.view(camera.size)
    shown = camera.of_world(world, view)
    world.find("Fielders/Catcher").visible = False
    changed = np.abs(shown - camera.of_world(world, view)).max(2) > 0.02
    right, _ = np.multiply(view.project((0.65, 0.5, 0)), camera.size)  # a ring round the widest pitch
    assert changed.any()
    assert not changed[:, : int(right)].any()


def test_the_catchers_mitt_is_where_the_pitch_ends(scripted):
    game = scripted()
    game.to_share(game.pitch.caught_s / game.pitch.flight_s)
    mitt = game.derby.world.find("Fielders/Catcher/OtherHand")
    assert math.dist(mitt.global_position, game.derby.ball.global_position) < 0.01


@pytest.mark.parametrize(("along", "flips"), [(0, True), (0.08, False)])
def test_the_bat_is_flipped_after_a_green_only(scripted, along, flips):
    game = scripted(late_ms=0, along=along)
    game.to_phase(Phase.FLIGHT)
    while game.at_bat.phase_time < 0.55:
        game.derby.step(0.02)
    bat, hand = (game.derby.world.find(f"Batter/{part}").global_position for part in ("Bat", "Hand"))
    assert (math.dist(bat, hand) > 0.5) == flips


@pytest.mark.parametrize("batter", BATTERS)
def test_a_batter_who_holds_still_ducks_a_pitch_that_comes_at_him(scripted, batter):
    game = scripted(batter=batter, forced_ball="beanball")
    game.to_share(1)
    torso = game.derby.world.find("Batter/Torso")
    assert max(part.global_position[1] for part in torso.walk()) < 1.15


def test_a_batter_who_swings_at_it_is_bonked(scripted):
    game = scripted(late_ms=0, along=-1, forced_ball="beanball")
    game.to_share(1.3)
    _, y, z = game.derby.ball.global_position
    assert y > 1.5 and z < 0 and game.derby.ball.find("Skin").visible
