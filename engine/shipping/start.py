"""Starts a game inside its download."""

import multiprocessing
import os
import runpy
import sys
import traceback
from pathlib import Path

from engine.audio.subprocesses import run_if_child

GAME_FOLDER = "the-game"
"""Lies beside `engine`. No import can name it, so it hides no package."""


def play(script: str, title: str) -> None:
    """Runs a game's script as Python would. With no terminal, whatever stops it is shown in a dialog."""
    run_if_child()
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # as on Windows
            setattr(sys, stream, open(os.devnull, "w", errors="replace"))  # noqa: PTH123, SIM115
    folder = Path(__file__).parents[2] / GAME_FOLDER
    try:
        os.chdir(folder)
        sys.path.insert(0, str(folder))
        multiprocessing.freeze_support()
        runpy.run_path(str(folder / script), run_name="__main__")
    except SystemExit as stop:
        if isinstance(stop.code, str):
            _show(title, stop.code)
        raise
    except Exception:
        traceback.print_exc()
        _show(title, traceback.format_exc(limit=-2).replace(f"{folder}{os.sep}", ""))
        sys.exit(1)


def _show(title: str, reason: str) -> None:
    from engine.platform.dialog import show_error

    show_error(title, reason)
