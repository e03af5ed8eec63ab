"""The coconut game is won by throwing, and remembers its best time."""

import math
from pathlib import Path

from engine import Mesh
from engine.tools.games import find_game

GAME = Path(__file__).parents[2] / "examples" / "coconuts"


def test_the_bean_walks_the_way_that_the_mouse_looks_and_carries_its_coconut():
    with find_game(GAME / "island.yaml").test() as player:
        hero = player.world.find("Hero")
        player.move_mouse((750, 0))
        player.press("up")
        player.wait(0.5)
        assert hero.position.x > 1.5 > 10 * abs(hero.position.z)
        assert hero.find("Bean")[Mesh].clip == "walk"
        assert 0.3 < math.dist(hero.find("Bean/Coconut").global_position, hero.position) < 1
        player.wait(3)
        assert "splash" in player.heard
        assert hero.position.y > -1
    assert len((GAME / "coconuts.py").read_text().splitlines()) < 200


def test_a_throw_sinks_crates_and_the_last_one_saves_the_time():
    with find_game(GAME / "island.yaml").test(fps=20) as player:
        player.tap("throw")
        player.wait(3)
        assert 12 <= len(player.world.group("crates")) < 16
        assert "best" not in player.level.saved
        for crate in player.world.group("crates"):
            crate.position += 0, 0, -3
        player.wait(2)
        assert 3 < player.level.saved["best"] < 5
