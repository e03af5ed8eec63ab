from pathlib import Path

import pytest

from engine import Body, Label, Mesh, Node, Vector
from examples.minigolf import golf


@pytest.fixture
def player():
    with golf.GAME.test(fps=30) as player:
        yield player


def ball(player):
    return next((node for _, (node, _) in player.world.query(Node, Body)), None)


def ready(player):
    return player.world.find("Aim").visible


def putt(player, goal, beyond=0.8):
    """Points the mouse along the line, and holds its button for as long as the distance needs."""
    way = (goal - ball(player).position).flat
    player.wait(1)
    player.point(player.level.view.project((ball(player).position + way.limited(1)).flat))
    speed = (2 * ball(player)[Body].friction * (way.length + beyond)) ** 0.5
    player.press("mouse:left")
    player.wait(speed / golf.HARDEST_PUTT * golf.CHARGE_SECONDS)
    player.release("mouse:left")
    player.wait(0.1)


def banner(player):
    return player.world.find("Banner")[Label].text


def next_goal(player):
    """The cup, or first a point from which it is in view."""
    hole = player.world.group("holes")[player.world.single(golf.Golfer).hole - 1]
    if hole.name == "Toadstools" and ball(player).position.z > 0:
        return hole.position + Vector(-1.2, 0, -5)
    if hole.name == "Bridge" and ball(player).position.z > 0:
        return hole.position + Vector(0, 0, -3)
    return hole.find("Cup").global_position


def test_the_course_can_be_played_out_with_the_mouse_and_played_again(player):
    while "plays again" not in banner(player):
        assert player.now < 240
        player.until(lambda: ready(player) or "plays again" in banner(player))
        if ready(player):
            putt(player, next_goal(player))
    strokes = [hole.strokes for _, (hole,) in player.world.query(golf.Hole)]
    assert banner(player) == f"{sum(strokes)} strokes, par 10\nR plays again"
    assert (player.heard.count("sunk"), min(strokes) > 0) == (4, True)
    player.tap("key:r")
    assert player.world.find("Score")[Label].text.split() == ["HOLE", "1", "PAR", "2", "STROKES", "0"]


def test_a_ball_in_the_lake_costs_a_stroke_and_comes_back(player):
    player.until(lambda: ready(player))
    ball(player).position = lie = Vector(6.5, 0.2, 4)
    player.wait(1)
    putt(player, lie + Vector(-1.5, 0, -4))
    player.until(lambda: banner(player) == "SPLASH!")
    player.until(lambda: ready(player))
    assert ball(player).position.flat == pytest.approx(lie.flat, abs=0.01)
    assert (player.world.find("Toadstools")[golf.Hole].strokes, "splash" in player.heard) == (2, True)


def test_the_keys_aim_and_a_tap_putts(player):
    player.until(lambda: ready(player))
    tee = ball(player).position
    player.press("key:left")
    player.wait(0.5)
    player.release("key:left")
    player.tap("key:space")
    player.wait(1)
    assert (ball(player).position - tee).yaw == pytest.approx(-150, abs=3)


def test_the_windmill_fades_while_the_ball_is_behind_it(player):
    tower, seen = player.world.find("Windmill/Mill/Tower"), []
    for z in (-3, 3):
        ball(player).position = tower.global_position.flat + Vector(0, 0.2, z)
        player.wait(0.1)
        seen.append(tower[Mesh].opacity)
    assert seen == [0.25, 1]


def test_it_is_under_150_lines():
    assert len(Path(golf.__file__).read_text("utf-8").splitlines()) < 150
