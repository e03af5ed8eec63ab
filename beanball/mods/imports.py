"""Importing a mod's modules as part of `components` and `systems`, with its own files found first."""

import importlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.util import cache_from_source
from pathlib import Path
from types import ModuleType

import components.balls
import systems.balls
from beanball.mods.saves import CODE, mod_files, stamps_of
from engine.files.cache import Stamp

PARTS = ("components", "systems", "scenes")
"""A mod's folder holds at least one of these."""

PACKAGES = components, systems, components.balls, systems.balls
OWN_FOLDERS = {package: Path(package.__path__[0]) for package in PACKAGES}
"""Where the game's own modules are."""

_set_aside: dict[Path, ModuleType] = {}
"""The game's own modules that a mod's have replaced. They come back as the very same classes."""

_imported: dict[Path, dict[Path, Stamp]] = {}
"""Each mod's Python, as it was when it last loaded."""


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


@contextmanager
def importing_afresh(mods: Sequence[Path]) -> Iterator[None]:
    """Forgets the mods' modules if any of their Python was saved since it loaded. A failure brings them back.

    They all go together, since any of them may have imported the one that was saved.
    """
    now = {mod: stamps_of(mod_files([mod], CODE)) for mod in mods}
    saved = {file for mod in mods for file, _ in now[mod].items() ^ _imported.get(mod, now[mod]).items()}
    for file in saved:
        # Bytecode goes by a file's size and its time in whole seconds, so it misses a quick second save.
        with suppress(OSError):
            Path(cache_from_source(str(file))).unlink()
    forgotten = _forget(mods) if saved else {}
    try:
        yield
    except BaseException:
        sys.modules.update(forgotten)
        _imported.update({mod: {} for mod in mods})  # so that the next load starts afresh too
        raise
    _imported.update(now)


def _forget(mods: Sequence[Path]) -> dict[str, ModuleType]:
    forgotten = {}
    for name, module in [each for each in sys.modules.items() if each[0].partition(".")[0] in CODE]:
        place = Path(module.__file__ or next(iter(module.__path__), ""))
        if any(place.is_relative_to(mod / part) for mod in mods for part in CODE):
            forgotten[name] = sys.modules.pop(name)
            parent, _, child = name.rpartition(".")
            if parent in sys.modules:
                vars(sys.modules[parent]).pop(child, None)
    return forgotten


def _first_with(name: str, folders: Sequence[Path]) -> Path | None:
    return next((each for each in folders if (each / f"{name}.py").is_file() or (each / name).is_dir()), None)
