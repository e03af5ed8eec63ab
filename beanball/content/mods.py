"""Finding the special balls: the game's own, and those in the mod folders that the user names."""

import importlib
import sys
from collections.abc import Sequence
from dataclasses import MISSING, fields
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

import components.balls
import systems.balls
from beanball.content.hook_guard import BALL_PACKAGES, blame, guard, place_of
from components.balls import SpecialBall
from engine.errors import UserError
from engine.paths import expanded
from engine.values import to_id
from systems.balls import BallSystem

T = TypeVar("T")

_PARTS = ("components/balls", "systems/balls", "scenes")

CHECKOUT = Path(components.balls.__path__[0]).resolve().parents[1]
"""The folder that holds the game's own packages."""


def mod_folders(named: Sequence[Path]) -> tuple[Path, ...]:
    """Each folder once, in full. Raises UserError for one that is not a mod."""
    folders = tuple(dict.fromkeys(expanded(folder).resolve() for folder in named))
    for folder in folders:
        if not folder.is_dir():
            raise UserError(f"--mods: there is no folder '{folder}'")
        if any(folder.glob("[!.]*")) and not any((folder / part).is_dir() for part in _PARTS):
            raise UserError(f"--mods: '{folder}' is not a mod's folder: it holds none of {', '.join(_PARTS)}")
    return tuple(folder for folder in folders if folder != CHECKOUT)


def destination(named: Path | None, mods: Sequence[Path]) -> Path:
    """Where `new` writes: the folder named, or else the first mod, or else the checkout. Raises UserError."""
    if (folder := named or next(iter(mods), None)) is not None:
        return expanded(folder)
    if not (CHECKOUT / "pyproject.toml").is_file():
        raise UserError("this game is installed, not a checkout, so name a mod folder with --dir DIR")
    return CHECKOUT


def mods_flag(folder: Path) -> str:
    """What a command needs, after `beanball `, to load a folder."""
    if folder.resolve() == CHECKOUT:
        return ""
    return f'--mods "{folder}" ' if " " in str(folder) else f"--mods {folder} "


def find_balls(mods: Sequence[Path]) -> dict[str, BallSystem[Any]]:
    """Each ball's system, holding its component's defaults, by id. Raises UserError."""
    data, behaviour = (_open(package, mods) for package in BALL_PACKAGES)
    balls = {}
    for name, file in sorted((data | behaviour).items()):
        if name.startswith("_"):  # a helper that balls share
            continue
        if name not in data or name not in behaviour:
            lacking = "systems" if name in data else "components"
            raise UserError(f"{file}:1: this ball also needs {lacking}/balls/{file.name}")
        try:
            ball = _with_defaults(_defined_in(components.balls, data[name], SpecialBall))
            system = _defined_in(systems.balls, behaviour[name], BallSystem)
            guard(system)
            balls[to_id(name)] = system(ball)
        except (Exception, SystemExit) as error:
            raise blame(error, f"{file}:1") from error
    return balls


def _with_defaults(kind: Any) -> SpecialBall:
    for field in fields(kind):
        if field.default is MISSING and field.default_factory is MISSING:
            raise UserError(
                f"{place_of(kind)}: {kind.__name__}.{field.name} needs a type and a default, "
                f"written '{field.name}: TYPE = VALUE'"
            )
    ball: SpecialBall = kind()
    return ball


def _open(package: ModuleType, mods: Sequence[Path]) -> dict[str, Path]:
    """Makes the mods' folders part of a package, in place of any earlier mods'. Returns its files."""
    folders = [Path(package.__path__[0]), *(mod.joinpath(*package.__name__.split(".")) for mod in mods)]
    package.__path__[:] = map(str, folders)
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{package.__name__}.") and Path(module.__file__ or "").parent not in folders:
            del sys.modules[name]
            vars(package).pop(name.rpartition(".")[2], None)
    if mods:
        importlib.invalidate_caches()
    files: dict[str, Path] = {}
    for file in (file for folder in folders for file in sorted(folder.glob("[!.]*.py"))):
        if file.stem == "__init__":
            continue
        if not file.stem.isidentifier():
            raise UserError(f"{file}:1: a ball's file name takes only letters, digits and underscores")
        if (first := files.setdefault(to_id(file.stem), file)) != file:
            raise UserError(f"{file}:1: the ball id '{to_id(file.stem)}' is already taken by {first}")
    return {file.stem: file for file in files.values()}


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
