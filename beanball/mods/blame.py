"""Finding the file and line of a ball's or a mod's code that an error should name."""

import os
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import components.balls
import systems.balls
from beanball.mods.imports import OWN_FOLDERS, PACKAGES
from engine import UserError


def blame(error: BaseException, otherwise: str) -> UserError:
    """Names the deepest line of a ball's or a mod's own code that an error came through."""
    if isinstance(error, UserError):
        return error
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 1))
        cause = error.msg
    return UserError(f"{own_line(places) or otherwise}: {type(error).__name__}: {cause}")


def own_line(places: Sequence[tuple[str, int | None]]) -> str | None:
    """The last of a stack's files and lines that is in a ball's or a mod's code."""
    balls = (f"{OWN_FOLDERS[package]}{os.sep}" for package in (components.balls, systems.balls))
    folders = (*balls, *_mod_folders())
    own = [f"{file}:{line}" for file, line in places if file.startswith(folders) and "__init__" not in file]
    return own[-1] if own else None


@contextmanager
def blaming_mods() -> Iterator[None]:
    """Turns an error that came through a mod's code into a UserError at its line."""
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        if not any(frame.filename.startswith(_mod_folders()) for frame in frames):
            raise
        raise blame(error, "") from error


def _mod_folders() -> tuple[str, ...]:
    own = set(map(str, OWN_FOLDERS.values()))
    return tuple(folder + os.sep for package in PACKAGES for folder in package.__path__ if folder not in own)
