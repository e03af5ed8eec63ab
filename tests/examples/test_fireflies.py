import sys

from engine import Label
from examples.fireflies import game as fireflies

KEYS = {"key:left": (0, -1), "key:right": (0, 1), "key:up": (2, -1), "key:down": (2, 1)}


def test_it_can_be_won_with_the_arrow_keys_and_played_again():
    with fireflies.GAME.test(fps=30) as player:
        island, chick = player.world, player.world.find("Chick")
        while (left := island.group("fireflies")) and player.now < 60:
            way = left[0].global_position - chick.global_position
            for key, (axis, sign) in KEYS.items():
                (player.press if way[axis] * sign > 0.5 else player.release)(key)
        player.wait()
        assert island.find("Count")[Label].text == "All home! Enter plays again"
        assert player.heard == ["chime"] * 9
        player.tap("key:enter")
        assert island.closed
        assert player.world.find("Count")[Label].text == "Fireflies to catch: 9"


def test_the_chick_cannot_walk_off_the_island():
    with fireflies.GAME.test(fps=15) as player:
        player.press("right")
        player.wait(4)
        place = player.world.find("Chick").position
        assert (9 < place.length < 11, abs(place.y) < 0.01) == (True, True)


def test_it_runs_in_a_window(desktop):
    process = desktop.launch(sys.executable, fireflies.__file__)
    desktop.window("Fireflies")
    desktop.key("Escape")
    assert process.wait(timeout=60) == 0
