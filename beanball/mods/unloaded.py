"""Naming what in the mods looks meant for the game, and will not be loaded."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

import components.balls
from beanball.mods.folders import CHECKOUT, shorten_pack_paths
from beanball.mods.imports import python_files
from engine import to_id
from engine.audio.clip import RECORDINGS
from engine.files.paths import YAML

_CODE_FOLDERS = ("components", "systems", "components/balls", "systems/balls")
_FOUND_BY_FOLDER = ("parks", "pitchers", "batters", "balls", "sounds", "tuning")
"""The game looks in these folders of `scenes/` itself. Files elsewhere are loaded when a scene names them."""
_NOT_FOR_THE_GAME = ("tests", "docs", "venv")


def mod_warnings(mods: Sequence[Path]) -> Iterator[str]:
    """Warns of each file that is not loaded, and each thing that gives way to an earlier mod's."""
    yield from map(shorten_pack_paths, unloaded_files(mods))
    if len(mods) > 1:
        from beanball.mods.inventory import EXCLUSIVE, clashes, inventory

        yield from (
            str(each) for each in clashes([*map(inventory, mods)]) if each.thing.kind not in EXCLUSIVE
        )


def unloaded_files(mods: Sequence[Path]) -> Iterator[str]:
    """A warning for each, which says where it should be. It runs none of the mods' code."""
    balls = {to_id(file.stem) for mod in (None, *mods) for file in python_files(components.balls, mod)}
    for mod in mods:
        for file in _files_below(mod):
            if reason := _why_not(file.relative_to(mod), balls):
                yield f"{file}: warning: this file is not loaded: {reason}"


def _files_below(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.glob("[!._]*")):
        if not path.is_dir():
            yield path
        elif not path.is_symlink() and path.name not in _NOT_FOR_THE_GAME:
            yield from _files_below(path)


def _why_not(file: Path, balls: Collection[str]) -> str | None:
    *inner, suffix = [each.lower() for each in file.suffixes] or [""]
    if inner and inner[-1] in (".py", *YAML) and suffix == ".txt":
        return f"its name ends in {inner[-1]}.txt; take the .txt off"
    if suffix == ".py":
        found = file.parent.as_posix() in _CODE_FOLDERS and file.suffix == ".py"
        return None if found else f"Python files go in {', '.join(f'{each}/' for each in _CODE_FOLDERS)}"
    top, folder = (*file.parts[:-1], "", "")[:2]
    if top != "scenes":
        return "scenes go in scenes/" if suffix in YAML and file != Path("pack.yaml") else None
    if suffix not in YAML:
        unplayable = folder == "sounds" and suffix not in (*RECORDINGS, ".txt", ".md")
        return "a sound is a WAV, Ogg Vorbis, MP3 or FLAC file, or a recipe in YAML" if unplayable else None
    if folder == "balls" and len(file.parts) == 3 and to_id(file.stem) not in balls:
        return f"there is no ball '{to_id(file.stem)}'. Start the name of a part that others use with _"
    if folder == "tuning" and not (CHECKOUT / "scenes" / "tuning" / file.name).is_file():
        return "the game reads no tuning file of this name"
    meant = get_close_matches(folder.lower(), _FOUND_BY_FOLDER, n=1, cutoff=0.85)
    if meant and folder != meant[0]:
        return f"the folder should be scenes/{meant[0]}/"
    return None
