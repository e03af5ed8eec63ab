"""Which mod a file belongs to, so that naming the file is enough to use it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from beanball.content.content import Content
from beanball.content.options import GlobalOptions
from beanball.mods.folders import mod_folders, mods_flag
from engine import UserError
from engine.files.paths import expanded
from engine.gameplay.game_folder import game_scripts


def is_mod(folder: Path) -> bool:
    """Tells a mod from a copy of the derby and from a game of its own, which may have `scenes` too."""
    return (folder / "scenes").is_dir() and not ((folder / "engine").exists() or any(game_scripts(folder)))


def owner_of(file: Path) -> Path | None:
    """Finds the mod whose `scenes` folder holds the file."""
    above = expanded(file).resolve().parents
    scenes = next((folder for folder in above if folder.name == "scenes"), None)
    return scenes.parent if scenes and is_mod(scenes.parent) else None


def with_owners(options: GlobalOptions, files: Iterable[Path], say: Callable[[str], object]) -> GlobalOptions:
    """Adds the scenes and sounds of the files' mods. Their Python stays out, since they were not named."""
    named = mod_folders(options.mods)
    owners = tuple(dict.fromkeys(owner for owner in map(owner_of, files) if owner and owner not in named))
    if not owners:
        return options
    for mod in filter(_has_python, owners):
        say(f"note: this mod's Python loads only with {mods_flag(mod).strip()}")
    try:
        return Content(replace(options, without_code=owners)).options
    except UserError as error:  # the file may well need nothing from its mod
        say(f"note: the rest of its mod is not loaded: {error}")
        return options


def _has_python(mod: Path) -> bool:
    return any(any((mod / part).rglob("*.py")) for part in ("components", "systems"))
