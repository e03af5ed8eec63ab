import sys

from engine.platform.game import Game
from engine.platform.puppet import Puppet
from engine.platform.virtual import VirtualWindow
from engine.ui.widgets import Label
from examples.fireflies import game as fireflies

KEYS = {"key:left": (0, -1), "key:right": (0, 1), "key:up": (2, -1), "key:down": (2, 1)}


def test_it_can_be_won_with_the_arrow_keys_and_played_again():
    with Game(VirtualWindow()) as game:
        game.director.push(island := fireflies.Island(game))
        puppet, chick = Puppet(game, fps=30), island.world.find("Chick")
        while (left := island.world.group("fireflies")) and puppet.now < 60:
            goal = left[0].global_position
            for key, (axis, sign) in KEYS.items():
                is_that_way = (goal[axis] - chick.global_position[axis]) * sign > 0.5
                (puppet.press if is_that_way else puppet.release)(key)
        assert island.world.find("Count")[Label].text == "All home! Enter plays again"
        puppet.tap("key:enter")
        assert island.world.closed
        assert game.director.top.world.find("Count")[Label].text == "Fireflies to catch: 9"


def test_it_runs_in_a_window(desktop):
    process = desktop.launch(sys.executable, fireflies.__file__)
    desktop.window("Fireflies")
    desktop.key("Escape")
    assert process.wait(timeout=60) == 0
