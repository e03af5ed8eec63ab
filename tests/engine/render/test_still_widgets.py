import numpy as np
import pytest

from engine import Box, Canvas, Drawing, Label, Panel, World
from engine.ui.painter import Painter


@pytest.fixture
def world():
    with World() as world:
        yield world


def frames(screen, painter, count):
    for _ in range(count):
        screen.target.clear(0.2, 0.6, 0.3, 1)
        screen.renderer.draw_widgets(painter, screen.target)
        yield np.asarray(screen.image()).astype(int)


@pytest.mark.parametrize("size", [(320, 180), (211, 301)])
def test_widgets_look_the_same_once_they_have_stood_still_and_follow_a_change(world, photographer, size):
    screen, painter, shapes = photographer(size).screen, Painter(world), Canvas()
    shapes.line([(0, 0), (300, 200)], 90, (1, 0, 0), 0.5)
    shapes.polygon([(0, 0), (-90, 40), (20, 260)], (0, 0, 1))
    world.spawn(Box(anchor=(0, 0), offset=(-70, -30), size=(500, 300)), Panel(opacity=0.8, shadow=9))
    world.spawn(Box(offset=(-400, -200)), Drawing(canvas=shapes))
    world.spawn(Box(offset=(5000, 0), size=(50, 50)), Panel())
    words = world.spawn(Box(anchor=(1, 1)), Label(text="WIDE", size=200, outline=(0, 0, 0)))
    first, *later = frames(screen, painter, 7)
    assert all(np.abs(each - first).max() <= 2 for each in later)
    words.visible = False
    assert np.abs(next(frames(screen, painter, 1)) - first).max() > 100


@pytest.mark.parametrize("radius", [0, 60, 300])
def test_a_hollow_box_has_all_of_its_border(world, photographer, radius):
    screen, painter, panel = photographer((320, 180)).screen, Painter(world), Panel(radius=radius, border=20)
    world.spawn(Box(size=(900, 600)), panel)
    pictures = []
    for panel.opacity in (0, 1e-6):
        pictures += frames(screen, painter, 1)
    assert pictures[0].max() == 255
    assert np.abs(pictures[0] - pictures[1]).max() <= 1
