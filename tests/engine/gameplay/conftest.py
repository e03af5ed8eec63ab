from contextlib import ExitStack
from textwrap import dedent

import pytest

from engine import SceneGame


@pytest.fixture
def start(tmp_path):
    """Writes main.yaml and a YAML file for each keyword, and starts a game on the first."""
    with ExitStack() as stack:

        def start(main, *systems, fps=20, **others):
            for name, text in {"main": main, **others}.items():
                file = tmp_path / f"{name}.yaml"
                file.parent.mkdir(exist_ok=True)
                file.write_text(dedent(text).lstrip("\n"), "utf-8")
            game = SceneGame("main.yaml", *systems)
            game.folder = tmp_path
            return stack.enter_context(game.test(fps))

        yield start
