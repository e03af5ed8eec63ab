import pytest

from engine.ui.painter import Painter
from engine.ui.widgets import Box, Panel
from engine.world import World

CHANGES = {
    "into another widget": lambda world: world.find("Left/A").reparent(world.find("Right")),
    "out to the top": lambda world: world.find("Left/A").reparent(world.root),
    "from the top": lambda world: world.find("Right").reparent(world.find("Left")),
    "under a hidden node": lambda world: world.find("Right").reparent(world.find("Hidden")),
    "a child removed": lambda world: world.find("Left/A").remove(),
    "a top removed": lambda world: world.find("Left").remove(),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_painter_that_follows_a_change_agrees_with_a_new_one(change):
    with World() as world:
        world.spawn("Hidden").visible = False
        left = world.spawn("Left", Box(anchor=(0, 0), stack="row"), Panel())
        world.spawn("Right", Box(anchor=(1, 1), padding=(5, 5)), Panel())
        for name in "AB":
            world.spawn(name, Box(size=(50, 20)), Panel(), parent=left)
        painter = Painter(world)
        painter.paint()
        before = painter.rects
        CHANGES[change](world)
        fresh = Painter(world)
        assert len(painter.paint()) == len(fresh.paint())
        assert painter.rects == fresh.rects != before
