import pytest

from engine.director import Screen
from engine.platform.game import Game
from engine.platform.window import Window
from tests.fake_glfw import FakeGlfw


class Witness(Screen):
    def __init__(self):
        self.events, self.updates = [], []

    def handle(self, event):
        self.events.append(event)

    def update(self, now, dt):
        self.updates.append(now)


@pytest.fixture
def machine(monkeypatch):
    return FakeGlfw(monkeypatch)


@pytest.fixture
def screen():
    return Witness()


@pytest.fixture
def game(machine, screen):
    with Window("Test") as window, Game(window) as game:
        game.director.push(screen)
        game.frame()
        yield game
