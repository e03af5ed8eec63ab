"""Crash reports: saving the game and telling the player after an unexpected error."""

from __future__ import annotations

import platform
import secrets
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from beanball.storage.home import user_folder

if TYPE_CHECKING:
    from beanball.replay.file import Replay
    from beanball.storage.profile import Profile
    from engine import Game

_FOLDER = "crashes"
_UNSEEN = ".unseen"
"""Marks a report that the game has yet to point to. A player who starts from an icon sees no terminal."""


def report_crash(
    error: Exception, game: Game, profile: Profile, rescue: Callable[[], Replay | None] | None
) -> str:
    """Saves what can be saved, writes a report, and returns what to tell the player. It never raises."""
    summary, text = _summary(error), _describe(error, _state_of(game, profile))
    folder = _new_folder(profile.folder.path / _FOLDER) or _new_folder(None)
    try:
        if rescue is not None:
            from beanball.replay.file import save_replay

            replay = rescue()
            summary += " Your progress is saved."
            if replay is not None and folder is not None:
                save_replay(replay, folder / "replay.beanball")
    except Exception as second:  # what broke the game may well break its rescue
        text += "\nSaving what was being played failed too:\n" + "".join(traceback.format_exception(second))
    return _write_report(summary, text, folder)


def report_error(error: Exception) -> str:
    """Writes a report for an error with no game running, and returns what to tell the player."""
    folder = _new_folder(user_folder() / _FOLDER) or _new_folder(None)
    return _write_report(_summary(error), _describe(error, {}), folder)


def _summary(error: Exception) -> str:
    return f"Beanball met an unexpected error and had to stop ({type(error).__name__}: {error})."


def _write_report(summary: str, text: str, folder: Path | None) -> str:
    if folder is not None:
        with suppress(OSError):
            (folder / "report.txt").write_text(text, encoding="utf-8", errors="backslashreplace")
            (folder / _UNSEEN).touch()
            return f"{summary}\nA report is in {folder}"
    return f"{summary}\nNo report could be written, so here it is:\n\n{text}"


def last_crash(home: Path) -> str | None:
    """Says, once, where the last crash's report is."""
    notice = None
    with suppress(OSError):
        for mark in sorted((home / _FOLDER).glob(f"*/{_UNSEEN}")):
            mark.unlink()
            notice = f"Beanball stopped on an error last time. Its report is in {mark.parent}"
    return notice


def _new_folder(parent: Path | None) -> Path | None:
    """With no parent, it goes among the system's temporary files. None if it cannot be made."""
    # Not `mkdtemp`: where Windows denies writing, that tries two thousand million names.
    name = f"beanball-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
    try:
        folder = Path(parent or tempfile.gettempdir(), name)
        folder.mkdir(mode=0o700, parents=True)
    except OSError:
        return None
    return folder


def _state_of(game: Game, profile: Profile) -> dict[str, str]:
    gl = game.window.gl
    return {
        "OpenGL": f"{gl.info['GL_VERSION']}, {gl.info['GL_RENDERER']}" if gl else "none",
        "Picture": f"{game.size[0]}x{game.size[1]}, {game.quality.name} quality",
        "Screens": ", ".join(type(screen).__name__ for screen in game.director.screens),
        "Settings": profile.settings.model_dump_json(exclude={"name"}, exclude_defaults=True),
    }


def _describe(error: Exception, state: dict[str, str]) -> str:
    from importlib.metadata import version

    facts = {
        "Beanball": version("beanball"),
        "Python": f"{platform.python_version()} on {platform.platform()}",
        "Arguments": " ".join(sys.argv[1:]),
        **state,
    }
    lines = [f"{name}: {fact}\n" for name, fact in facts.items()]
    return "".join([*lines, "\n", *traceback.format_exception(error)])
