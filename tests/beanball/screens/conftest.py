from contextlib import ExitStack
from itertools import count

import pytest

from beanball.app.shell import App
from beanball.menus.launch import start
from beanball.screens.backdrop import Backdrop
from beanball.storage.profile import Profile
from engine.platform.virtual import VirtualWindow
from tests.player import Player
from tests.rounds import CONTENT


@pytest.fixture
def open_game(monkeypatch):
    """Starts the game at its title, having closed the copy that it started before.

    The park behind the menus is built only with `backdrop`, since it would take a third of these tests' time.
    """
    seeds, update = count(1), Backdrop.update
    monkeypatch.setattr("secrets.randbelow", lambda _: next(seeds))
    with ExitStack() as stack:

        def opened(device="mouse", size=(1280, 720), welcome=False, content=CONTENT, fps=10, backdrop=False):
            stack.close()
            monkeypatch.setattr(Backdrop, "update", update if backdrop else lambda *_: None)
            profile = stack.enter_context(Profile())
            if not welcome:
                profile.change_settings(lesson_offered=True)
            app = stack.enter_context(App(VirtualWindow(size), content, profile))
            start(app)
            player = Player(app, device, fps)
            player.wait(1)
            return player

        yield opened
