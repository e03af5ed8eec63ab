"""Importing a mod's modules as part of `components` and `systems`, with its own files found first."""

import importlib
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

import components.balls
import systems.balls

PARTS = ("components", "systems", "scenes")
"""A mod's folder holds at least one of these."""

PACKAGES = components, systems, components.balls, systems.balls
OWN_FOLDERS = {package: Path(package.__path__[0]) for package in PACKAGES}
"""Where the game's own modules are."""

_set_aside: dict[Path, ModuleType] = {}
"""The game's own modules that a mod's have replaced. They come back as the very same classes."""


def folder_of(package: ModuleType, mod: Path | None) -> Path:
    """A package's folder in a mod, or with no mod the game's own."""
    return mod.joinpath(*package.__name__.split(".")) if mod else OWN_FOLDERS[package]


def python_files(package: ModuleType, mod: Path | None) -> list[Path]:
    """Lists the modules to load. One whose name starts with `_` is left for others to import."""
    return sorted(folder_of(package, mod).glob("[!._]*.py"))


def set_import_order(mod: Path | None, mods: Sequence[Path]) -> None:
    """Makes imports find this mod's modules, then the game's, then other mods', and no earlier mod's."""
    if not mods and all(len(package.__path__) == 1 for package in PACKAGES):
        return  # none is in use, and none has to be put away
    for package in PACKAGES:
        folders = [folder_of(package, each) for each in dict.fromkeys((mod, None, *mods))]
        package.__path__[:] = map(str, folders)
        prefix = f"{package.__name__}."
        for name, module in [each for each in sys.modules.items() if each[0].startswith(prefix)]:
            child = name.removeprefix(prefix).partition(".")[0]
            found_in = Path(module.__file__ or next(iter(module.__path__))).parents
            if child != "balls" and _first_with(child, folders) not in found_in:
                if OWN_FOLDERS[package] in found_in:
                    _set_aside[OWN_FOLDERS[package] / child] = module
                del sys.modules[name]
                vars(package).pop(child, None)
        for path in [path for path in _set_aside if _first_with(path.name, folders) == path.parent]:
            sys.modules[prefix + path.name] = vars(package)[path.name] = _set_aside.pop(path)
    if mods:
        importlib.invalidate_caches()


def _first_with(name: str, folders: Sequence[Path]) -> Path | None:
    return next((each for each in folders if (each / f"{name}.py").is_file() or (each / name).is_dir()), None)
