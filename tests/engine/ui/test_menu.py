import pytest

from engine.director import Screen
from engine.input.events import ScrollEvent
from engine.platform.game import Game
from engine.platform.puppet import Puppet
from engine.platform.virtual import VirtualWindow
from engine.ui import menu
from engine.ui.painter import Painter
from engine.ui.widgets import Box, Button
from engine.world import World


class Page(Screen):
    """Play, Volume, then a row of A, B and a disabled C, then Quit."""

    def __init__(self, game):
        self.world = world = World()
        column = world.spawn("Column", Box(stack="column", gap=10))
        world.spawn("Play", Box(size=(320, 50)), Button(), parent=column)
        volume = world.spawn("Volume", Box(size=(320, 50)), Button(adjusts=True), parent=column)
        world.spawn("Less", Box(size=(40, 50), anchor=(0, 0.5)), parent=volume)
        row = world.spawn("Row", Box(stack="row", gap=10), parent=column)
        for name in "ABC":
            world.spawn(name, Box(size=(100, 50)), Button(enabled=name != "C"), parent=row)
        world.spawn("Quit", Box(size=(320, 50)), Button(), parent=column)
        self.painter = Painter(world)
        self.menu = menu.Menu(self.painter, game.input)
        self.handle, self.close, self.heard = self.menu.handle, world.close, []
        world.signals.connect(menu.CHOSEN, lambda node: self.heard.append(node.name))
        world.signals.connect(menu.DENIED, lambda node: self.heard.append(f"not {node.name}"))
        world.signals.connect(menu.ADJUSTED, lambda change: self.heard.append(change[1]))
        world.signals.connect(menu.BACKED, lambda _: self.heard.append("back"))

    def update(self, now, dt):
        self.menu.update(now)

    def place(self, path):
        x, y = self.painter.rects[self.world.find(f"Column/{path}")].centre
        return x / self.painter.size[0], y / self.painter.size[1]


@pytest.fixture
def puppet():
    with Game(VirtualWindow()) as game:
        game.director.push(Page(game))
        puppet = Puppet(game)
        puppet.wait()
        yield puppet


@pytest.fixture
def page(puppet):
    return puppet.game.director.top


@pytest.mark.parametrize(
    ("way", "accept", "back"), [("key:", "key:enter", "key:escape"), ("pad:dpad-", "pad:a", "pad:b")]
)
def test_keys_or_a_pad_alone_reach_everything(puppet, page, way, accept, back):
    for step in ("down", "left", "right", "down", "left", "right", "right", "down", "down", "up"):
        puppet.tap(way + step)
        if page.menu.focus.name != "Volume":
            puppet.tap(accept)
    puppet.tap(back)
    assert page.heard == [-1, 1, "B", "A", "B", "not C", "Quit", "Play", "Quit", "back"]


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (5120, 2160)])
def test_the_mouse_alone_reaches_everything_at_any_size(puppet, page, size):
    page.painter.paint(size)
    for path in ("Quit", "Row/A", "Row/C", "Volume", "Volume/Less"):
        puppet.click(page.place(path))
    for _ in range(4):
        puppet.send(ScrollEvent(puppet.now, 0, 0.25))
    puppet.click((0.01, 0.01))
    assert page.heard == ["Quit", "A", "not C", 1, -1, 1]


@pytest.mark.parametrize("tilt", [(0, -0.25), (0.25, 0.25), (-0.25, 0)])
def test_a_resting_stick_never_walks(puppet, page, tilt):
    puppet.tilt("left", tilt)
    puppet.wait(3)
    assert (page.menu.focus.name, puppet.game.input.device) == ("Play", "mouse")


def test_a_held_stick_repeats_after_a_pause_and_stops_at_the_end(puppet, page):
    puppet.tilt("left", (0.1, -0.9))
    puppet.wait(0.3)
    assert page.menu.focus.name == "Volume"
    puppet.wait(2)
    assert page.menu.focus.name == "Quit"


def test_the_focus_leaves_a_button_that_goes_and_stays_inside_a_dialog(puppet, page):
    page.world.find("Column/Play").remove()
    puppet.wait()
    page.menu.focus.visible = False
    page.world.find("Column/Row/A")[Button].enabled = False
    puppet.wait()
    assert page.menu.focus.name == "B"
    page.menu.focus = page.world.find("Column/Quit")
    page.menu.root = page.world.find("Column/Row")
    puppet.click(page.place("Quit"))
    puppet.tap("key:down", "key:enter")
    assert page.heard == ["B"]
