from contextlib import ExitStack

import pytest

from beanball.app.shell import App
from beanball.content import Content, GlobalOptions
from beanball.storage.profile import Profile
from beanball.workshop.editor import trial
from beanball.workshop.editor.project import open_scene
from engine.errors import UserError
from engine.platform.virtual import VirtualWindow
from tests.author import Author


@pytest.fixture
def open_editor(tmp_path, monkeypatch, missing):
    """Writes some files into a mod, and opens the first."""
    monkeypatch.setattr(trial, "SWINGS", 100)
    scenes = tmp_path / "mod" / "scenes"
    with ExitStack() as stack:

        def open_editor(files, draws=False):
            for name, text in files.items():
                (scenes / name).parent.mkdir(parents=True, exist_ok=True)
                (scenes / name).write_bytes(text if isinstance(text, bytes) else text.encode())
            try:
                window = stack.enter_context(VirtualWindow((128, 72) if draws else (1280, 720), draws))
            except UserError as error:
                missing(str(error))
            live, profile = (
                open_scene(Content(GlobalOptions((scenes.parent,))), scenes / next(iter(files))),
                Profile(),
            )
            stack.enter_context(profile).change_settings(quality="low")
            return Author(stack.enter_context(App(window, live.project.content, profile)), live, scenes)

        yield open_editor
