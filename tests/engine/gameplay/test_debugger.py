"""F7 shows a running game's tree, values and times."""

import pytest

from beanball.workshop.new_game import write_game
from engine import Label, Mesh
from engine.tools.games import find_game


@pytest.fixture
def player(tmp_path):
    write_game(tmp_path)
    with find_game(tmp_path / "level.yaml").test() as player:
        player.world.spawn("Spawned", Mesh())
        player.tap("key:f7")
        player.wait(0.3)
        yield player


def shown(player):
    painter = player.game.debugger.painter
    return {node[Label].text.strip(" +-"): rect for node, rect in painter.rects.items() if Label in node}


def click(player, words):
    (x, y), (width, height) = shown(player)[words].centre, player.game.debugger.painter.size
    player.click((x / width, y / height))


def test_it_lists_spawned_nodes_and_each_systems_time_until_it_is_closed(player):
    assert {"Spawned", "AnimationSystem", "MILLISECONDS A FRAME"} <= shown(player).keys()
    click(player, "Spawned")
    player.world.find("Spawned").transform.position = 1, 2.5, 3
    player.wait(0.3)
    assert "[1, 2.5, 3]" in shown(player)
    player.world.find("Spawned").remove()
    player.wait(0.3)
    assert "Spawned" not in shown(player)
    player.tap("key:f7")
    assert player.game.debugger is None
    assert player.level.schedule.timings is None


def test_a_value_is_typed_as_a_scene_would_write_it_and_a_wrong_one_changes_nothing(player):
    click(player, "Spawned")
    for text, size in (("2 ft", 0.6096), ("wide", 0.6096), ("[3, 3, 3]", 3)):
        click(player, "size")
        player.type(text)
        player.tap("key:enter")
        assert player.world.find("Spawned")[Mesh].size == pytest.approx((size,) * 3)
    for field, text in (("position", "[0, 3, 0]"), ("color", '"#00f"'), ("scale", "big")):
        click(player, field)
        player.type(text)
        player.tap("key:enter")
    node = player.world.find("Spawned")
    assert (node.position, node[Mesh].color) == ((0, 3, 0), (0, 0, 1))
    assert any(words.startswith("scale") and "big" in words for words in shown(player))
    click(player, "size")
    player.tap("key:escape")
    assert player.game.running
