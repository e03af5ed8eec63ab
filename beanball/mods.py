"""Finding the special balls: the game's own, and those in the mod folders that the user names."""

import importlib
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

import components.balls
import systems.balls
from components.balls import SpecialBall
from engine.errors import UserError
from engine.values import to_id
from systems.balls import BallSystem

T = TypeVar("T")

_PACKAGES = (components.balls, systems.balls)
_PARTS = ("components/balls", "systems/balls", "scenes")

CHECKOUT = Path(components.balls.__path__[0]).parents[1]
"""The folder that holds the game's own packages."""


def mod_folders(named: Sequence[Path]) -> tuple[Path, ...]:
    """Each folder once, in full. Raises UserError for one that is not a mod."""
    folders = tuple(dict.fromkeys(folder.expanduser().resolve() for folder in named))
    for folder in folders:
        if not folder.is_dir():
            raise UserError(f"--mods: there is no folder '{folder}'")
        if not any((folder / part).is_dir() for part in _PARTS):
            raise UserError(f"--mods: '{folder}' holds none of {', '.join(_PARTS)}")
    return tuple(folder for folder in folders if folder != CHECKOUT.resolve())


def find_balls(mods: Sequence[Path]) -> dict[str, BallSystem[Any]]:
    """Each ball's system, holding its component's defaults, by id. Raises UserError."""
    data, behaviour = (_open(package, mods) for package in _PACKAGES)
    balls = {}
    for name, file in sorted((data | behaviour).items()):
        if name.startswith("_"):  # a helper that balls share
            continue
        if name not in data or name not in behaviour:
            lacking = "systems" if name in data else "components"
            raise UserError(f"{file}:1: this ball also needs {lacking}/balls/{file.name}")
        try:
            ball = _defined_in(components.balls, data[name], SpecialBall)
            system = _defined_in(systems.balls, behaviour[name], BallSystem)
        except UserError:
            raise
        except (Exception, SystemExit) as error:
            raise blame(error) or UserError(f"{file}:1: {error}") from None
        try:
            balls[to_id(name)] = system(ball())  # type: ignore[call-arg]
        except TypeError as error:
            raise UserError(
                f"{data[name]}:1: every field of {ball.__name__} needs a default: {error}"
            ) from None
    return balls


def blame(error: BaseException) -> UserError | None:
    """Names the file and line of the ball's code that an error came through, if it came through any."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
        cause = error.msg
    folders = [Path(folder) for package in _PACKAGES for folder in package.__path__]
    for name, line in reversed(places):
        if Path(name).parent in folders and Path(name).stem != "__init__":
            return UserError(f"{name}:{line}: {type(error).__name__}: {cause}")
    return None


def _open(package: ModuleType, mods: Sequence[Path]) -> dict[str, Path]:
    """Makes the mods' folders part of a package, in place of any earlier mods'. Returns its files."""
    own = Path(package.__path__[0])
    folders = [own, *(mod.joinpath(*package.__name__.split(".")) for mod in mods)]
    package.__path__[:] = map(str, folders)
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{package.__name__}.") and Path(module.__file__ or "").parent not in folders:
            del sys.modules[name]
            vars(package).pop(name.rpartition(".")[2], None)
    if mods:
        importlib.invalidate_caches()
    files: dict[str, Path] = {}
    by_id: dict[str, Path] = {}
    for file in (file for folder in folders for file in sorted(folder.glob("[!.]*.py"))):
        if file.stem == "__init__":
            continue
        if not file.stem.isidentifier():
            raise UserError(f"{file}:1: a ball's file name takes only letters, digits and underscores")
        if (first := by_id.setdefault(to_id(file.stem), file)) != file:
            raise UserError(f"{file}:1: the ball id '{to_id(file.stem)}' is already taken by {first}")
        files[file.stem] = file
    return files


def _defined_in(package: ModuleType, file: Path, base: type[T]) -> type[T]:
    module = importlib.import_module(f"{package.__name__}.{file.stem}")
    found = {
        each
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, base) and each.__module__ == module.__name__
    }
    if len(found) != 1:
        raise UserError(f"{file}:1: expected one subclass of {base.__name__} here, found {len(found)}")
    return found.pop()
