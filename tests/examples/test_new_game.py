"""`beanball new game`, and the tutorial that starts from it."""

import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from engine import SceneGame
from tests.test_docs import blocks


def pytest_in(folder):
    done = subprocess.run([sys.executable, "-m", "pytest", "-q", folder], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout


def test_a_new_game_passes_its_own_tests_and_needs_only_the_engine(cli, tmp_path):
    folder = tmp_path / "my games" / "é"
    done = cli("new", "game", folder)
    assert (done.returncode, done.stderr) == (0, "")
    assert "2 passed" in pytest_in(folder)
    assert not any("beanball" in file.read_text("utf-8") for file in folder.glob("*.py"))


@pytest.mark.parametrize(
    ("there", "said"), [("mine/level.yaml", "already there"), ("mine/sounds", "cannot write")]
)
def test_it_writes_nothing_where_it_cannot_write_everything(cli, tmp_path, there, said):
    (tmp_path / "mine").mkdir()
    (tmp_path / there).write_text("precious")
    done = cli("new", "game", tmp_path / "mine")
    assert (done.returncode > 0, said in done.stderr) == (True, True)
    assert [file.read_text() for file in (tmp_path / "mine").iterdir()] == ["precious"]


def test_the_game_tutorial_works_word_for_word(cli, tmp_path, monkeypatch):
    played, tested = [], ""

    def play_a_while(game):
        with game.test(fps=10) as puppet:
            puppet.wait(3.5)
            played.append((game.scene, sum(name.startswith("slug") for name in puppet.world.root.children)))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(SceneGame, "play", play_a_while)
    for language, text in blocks("game-tutorial.md"):
        if language != "sh":
            Path(text.splitlines()[0].removeprefix("# ")).write_text(text, "utf-8")
            continue
        for program, *words in map(shlex.split, text.splitlines()):
            if program == "beanball":
                assert cli(*words).returncode == 0
            elif program == "pytest":
                tested = pytest_in(*words)
            else:
                run_script(Path(*words).absolute(), monkeypatch)
    assert played == [("level.yaml", 0), ("garden.yaml", 0), ("garden.yaml", 1), ("main.yaml", 1)]
    assert "5 passed" in tested


def run_script(file, monkeypatch):
    """As `python FILE` would, leaving none of its modules behind."""
    with monkeypatch.context() as patch:
        patch.syspath_prepend(file.parent)
        try:
            runpy.run_path(str(file), run_name="__main__")
        finally:
            for each in file.parent.glob("*.py"):
                sys.modules.pop(each.stem, None)
