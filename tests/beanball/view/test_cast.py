import math

import numpy as np
import pytest

from components.at_bat import Phase
from tests.rounds import CONTENT

BATTERS = CONTENT.batters.ids


@pytest.mark.parametrize(("late_ms", "along", "under"), [(0, 0, 0), (-60, 0.15, 0.05), (60, -0.15, -0.05)])
@pytest.mark.parametrize("batter", BATTERS[:2])
def test_the_drawn_bat_meets_the_drawn_ball(scripted, batter, late_ms, along, under):
    game = scripted(batter=batter, late_ms=late_ms, along=along, under=under)
    game.to_share(0.01)
    while game.at_bat.phase is not Phase.FLIGHT:
        game.derby.step(0.0005)
    knob, sweet = (
        np.array(game.derby.world.find(f"BatterBody/{part}").global_position)
        for part in ("Bat", "Bat/SweetSpot")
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
    world.find("BatterBody").visible = False
    changed = np.abs(shown - camera.of_world(world, view)).max(2) > 0.02
    left, bottom = np.multiply(view.project((-zone.zone_half_width, zone.zone_heights[0], 0)), camera.size)
    assert changed.any()
    assert not changed[: int(bottom), int(left) :].any()
