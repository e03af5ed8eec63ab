"""A mod that tries, from inside a built program, what a frozen one tends to lose."""

import ast
import fractions  # noqa: F401  the game does not use it, and a mod may
import importlib
import os
import sys
from pathlib import Path

import beanball
from beanball.content import GlobalOptions
from beanball.replay.file import REPLAY
from beanball.replay.timeline import latest_home_run, timeline_of
from beanball.view.clip_job import ClipJob


def imported_anywhere():
    """Every module that the game's source names, however late it imports it."""
    own = Path(beanball.__file__).parent.parent
    for file in own.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def make_gif(replay, out):
    index = latest_home_run(timeline_of(REPLAY.decode(replay)))
    assert (problem := ClipJob(GlobalOptions(), replay, None, index, out, (96, 54)).run_apart()) is None, (
        problem
    )


assert sys.frozen
for name in set(imported_anywhere()) - {"_typeshed", "fcntl", "msvcrt", "resource", "winreg"}:
    if not name.startswith("PyInstaller"):  # a download builds no other
        importlib.import_module(name)
work = Path(os.environ["BEANBALL_HOME"]).parent
make_gif((work / "game.beanball").read_bytes(), work / "clip.gif")
