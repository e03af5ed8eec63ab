from contextlib import ExitStack
from itertools import count

import pytest

from beanball.app.shell import App
from beanball.screens.launch import start
from beanball.storage.profile import Profile
from engine.platform.virtual import VirtualWindow
from tests.player import Player
from tests.rounds import CONTENT


@pytest.fixture
def open_game(monkeypatch):
    """Starts the game at its title, having closed the copy that it started before."""
    seeds = count(1)
    monkeypatch.setattr("secrets.randbelow", lambda _: next(seeds))
    with ExitStack() as stack:

        def opened(device="mouse", size=(1280, 720), welcome=False, content=CONTENT, fps=30):
            stack.close()
            profile = stack.enter_context(Profile())
            if not welcome:
                profile.change_settings(lesson_offered=True)
            app = stack.enter_context(App(VirtualWindow(size), content, profile))
            start(app)
            player = Player(app, device, fps)
            player.wait(1)
            return player

        yield opened
