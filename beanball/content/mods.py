"""The mod folders that the user names, and where new files for them go."""

from collections.abc import Sequence
from pathlib import Path

import components
from beanball.content.mod_imports import OWN_FOLDERS
from engine.errors import UserError
from engine.paths import expanded

_PARTS = ("components", "systems", "scenes")

CHECKOUT = OWN_FOLDERS[components].resolve().parent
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
