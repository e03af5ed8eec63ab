"""The mods that the user names, as folders or as zips, and where new files for them go."""

import re
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

import components
from beanball.mods.imports import OWN_FOLDERS, PARTS
from beanball.storage.home import UNPACKED, user_folder
from engine import UserError
from engine.files.paths import SEALED, expanded

SCENES = Path(str(files("scenes")))
"""The built-in scenes."""

CHECKOUT = OWN_FOLDERS[components].resolve().parent
"""The folder that holds the game's own packages."""


def mod_folders(named: Sequence[Path]) -> tuple[Path, ...]:
    """Resolves the named mods to distinct folders, unpacking zips.

    Raises UserError for one that is not a mod.
    """
    folders = tuple(dict.fromkeys(_as_folder(expanded(mod).resolve()) for mod in named))
    for folder in folders:
        if not folder.is_dir():
            raise UserError(f"--mods: there is no folder or zip '{folder}'")
        if any(folder.glob("[!.]*")) and not any((folder / part).is_dir() for part in PARTS):
            raise UserError(f"--mods: '{folder}' is not a mod's folder: it holds none of {', '.join(PARTS)}")
    return tuple(folder for folder in folders if folder != CHECKOUT)


def _as_folder(mod: Path) -> Path:
    if not mod.is_file():
        return mod
    from beanball.mods.unpacked import unpacked

    return unpacked(mod, user_folder())


def shorten_pack_paths(message: str, home: Path | None = None) -> str:
    """Shortens each unpacked file's path in a message to what its reader knows: `x.zip/scenes/...`."""
    cache = re.escape(str((home or user_folder()).resolve() / UNPACKED))
    return re.sub(rf"{cache}[\\/]\w+\{SEALED}[\\/]", "", message)


def destination(named: Path | None, mods: Sequence[Path]) -> Path:
    """Chooses where `new` writes: the named folder, the first mod, or the checkout. Raises UserError."""
    if (folder := named or next(iter(mods), None)) is not None:
        if expanded(folder).is_file():
            raise UserError(f"{folder} is a file, so name a mod's folder with --dir DIR")
        return expanded(folder)
    if not (CHECKOUT / "pyproject.toml").is_file():
        raise UserError("this game is installed, not a checkout, so name a mod folder with --dir DIR")
    return CHECKOUT


def mods_flag(folder: Path) -> str:
    """What a command needs, after `beanball `, to load a folder."""
    if folder.resolve() == CHECKOUT:
        return ""
    return f'--mods "{folder}" ' if " " in str(folder) else f"--mods {folder} "
