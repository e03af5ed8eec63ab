"""The HUD keeps out of the way, and what the batter aims with can be seen in any park."""

import numpy as np
import pytest

from components.at_bat import Phase
from components.hit_flight import arrival_s
from engine.ui.widgets import Box, Label
from rules.play import Goal
from rules.units import Units

SIZE = (960, 540)


def covering(game, place):
    """The solid parts of the HUD that lie over a place in the world."""
    painter, hud = game.view.painter, game.derby.world.find("Hud")
    painter.paint(SIZE)
    if (seen := game.view.view(SIZE).project(place)) is None:
        return []
    point = seen[0] * painter.size[0], seen[1] * painter.size[1]
    parts = (hud.find(name) for name in ("Banner", "PlayCard", "Distance"))
    rects = painter.rects
    return [
        part.name
        for part in parts
        if part in rects and rects[part].contains(point) and part[Box].opacity > 0.5
    ]


@pytest.mark.parametrize(
    "swing", [{"late_ms": 0}, {"late_ms": 95}, {"late_ms": -30, "along": 0.2}, {"late_ms": 190}]
)
def test_no_banner_or_card_hides_the_ball_the_batter_or_the_landing(swing, scripted):
    game = scripted(**swing)
    game.to_share(1)
    batter = [(-1.08 + x, y, 0.05) for x in (-0.3, 0.3) for y in (0.3, 1, 1.7)]
    while game.at_bat.phase in (Phase.PITCH, Phase.FLIGHT, Phase.RESULT):
        play, places = game.at_bat.play, [game.derby.ball.transform.position]
        if play is None or play.flight is None or game.at_bat.picture_time < play.swing.at + 0.1:
            places += batter
        elif abs(game.at_bat.picture_time - play.swing.at - arrival_s(play.flight) + 0.3) < 0.3:
            places.append(play.flight.position_at(arrival_s(play.flight)))
        assert [name for place in places for name in covering(game, place)] == []
        game.derby.step(1 / 10)


def test_a_part_that_is_in_the_balls_way_fades_and_comes_back(scripted):
    game = scripted(late_ms=0)
    game.to_phase(Phase.FLIGHT, then=1.2)
    box = game.derby.world.find("Hud/Count")[Box]
    rest, box.size = box.size, (1240, 690)
    game.view.painter.paint(SIZE)
    game.derby.step(0.1)
    assert box.opacity < 0.25
    box.size = rest
    game.view.painter.paint(SIZE)
    game.derby.step(0.4)
    assert box.opacity == 1


def test_the_fullest_card_takes_under_a_twelfth_of_the_picture(scripted):
    game = scripted(late_ms=0)
    game.to_phase(Phase.REPLAY)
    width, height = game.derby.world.find("Hud/PlayCard")[Box].size
    assert "OUT OF 5 OF 5 PARKS" in game.card_words()
    assert width * height < 1280 * 720 / 12


@pytest.mark.parametrize(
    ("park", "hit"),
    [("moon-stadium", (135, 32, 5)), ("sandlot-field", (112, 16, -30)), ("sandlot-field", (85, 40, 10))],
    ids=["a long home run", "off the wall", "a fly ball"],
)
def test_the_count_of_feet_climbs_to_its_total_as_the_ball_lands(park, hit, scripted):
    game = scripted(park=park)
    game.derby.test_hit(*hit)
    game.derby.step(0)
    flight, count = game.at_bat.play.flight, game.derby.world.find("Hud/Distance")
    lands, total, counted = arrival_s(flight), Units().length(flight.distance), []
    for seconds in (*[(lands - 0.2) / 8] * 8, 0.22):
        assert Units().distance(flight.distance) not in game.card_words()
        game.derby.step(seconds)
        counted.append(int(count[Label].text.removesuffix(" FT").replace(",", "")))
    assert counted == sorted(set(counted))
    assert counted[-2] > 0.9 * total
    assert (count.visible, counted[-1]) == (True, total)
    assert Units().distance(flight.distance) in game.card_words()


@pytest.mark.parametrize("park", ["frozen-pond", "volcano", "midnight-yard"])
def test_the_ring_and_the_aims_middle_stand_out(park, scripted, photographer):
    camera, game = photographer(SIZE), scripted(park=park, along=0.4, plain=True)
    game.to_phase(Phase.PITCH)
    plate = game.derby.world.find("Plate")
    whole = camera.of_round(game.view) @ (0.3, 0.6, 0.1)

    def standing_out(name):
        plate.find(name).visible = False
        without = camera.of_round(game.view) @ (0.3, 0.6, 0.1)
        plate.find(name).visible = True
        return np.abs(whole - without) > 0.3

    assert standing_out("Ring").sum() > 400
    x, y = np.multiply(game.view.aim_view(SIZE).project((*game.derby.bat.aim, 0)), SIZE).astype(int)
    assert standing_out("Helper")[y - 12 : y + 12, x - 12 : x + 12].sum() > 75


def test_nothing_stays_faded_over_a_home_run_that_has_come_down(scripted):
    game = scripted(late_ms=0, goal=Goal(score=10**6, outs=9))
    hud = game.derby.world.find("Hud")
    parts = [hud.find(name)[Box] for name in ("Tray", "Count")]
    for box in parts:
        box.size = (1240, 690)
    game.to_phase(Phase.RESULT)
    while not hud.find("Tray").visible:
        game.view.painter.paint(SIZE)
        game.derby.step(0.1)
    for _ in range(6):
        game.view.painter.paint(SIZE)
        game.derby.step(0.1)
        assert parts[0].opacity == 1
    assert parts[1].opacity == 1
