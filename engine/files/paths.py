"""Paths as people type them, and those that a pack may not name."""

import os
import re
import sys
import unicodedata
from pathlib import Path

from platformdirs import user_data_path

YAML = ".yaml", ".yml"

GAME_FOLDERS: list[Path] = []
"""The running game's folder, or its mods'. A file that Python names is looked for in them."""


def is_table(name: str) -> bool:
    """Tells whether a file name is a spreadsheet's."""
    return name.lower().endswith((".csv", ".tsv"))


def is_scene_text(file: Path) -> bool:
    """Tells whether a file that a scene uses is YAML or a table, as against a picture, a model or a sound."""
    return file.suffix.lower() in YAML or is_table(file.name)


def beside_game(name: str | Path) -> Path:
    """Finds a file that Python names: beside the game, or the program, or else from the working folder."""
    if (path := Path(name)).is_absolute():
        return path
    folders = [*GAME_FOLDERS, *map(Path, sys.path[:1])]
    places = (in_any_case(folder / str(name).replace("\\", "/")) for folder in folders)
    return next(filter(os.path.isfile, places), path).absolute()


def expanded(path: str | Path) -> Path:
    """With a leading `~` or `~user` made into that home folder. As in a shell, an unknown user's stays."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises for an unknown user


def user_folder() -> Path:
    """Where saves are kept: the folder that `BEANBALL_HOME` names, or else the system's place for them."""
    return expanded(os.environ.get("BEANBALL_HOME") or user_data_path("Beanball", appauthor=False))


def in_any_case(path: Path) -> Path:
    """The path as the disk spells it: Windows and macOS find `Ad.PNG` for `ad.png`, and Linux should too."""
    if os.path.lexists(path):
        return path
    found = Path()
    for count, part in enumerate(path.parts):
        try:
            if not os.path.lexists(found / part):
                part = min(each.name for each in found.iterdir() if _folded(each.name) == _folded(part))
        except (OSError, ValueError):  # no such folder, or no match in it
            return found.joinpath(*path.parts[count:])
        found /= part
    return found


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


NOT_UNICODE = "names-not-in-unicode.txt"
"""A file that a pack gains if its zip has names in some code page. It lists them."""

SEALED = ".sealed"
"""A pack is unpacked inside a folder whose name ends so. Every process can then tell from a path alone."""


def sealed_folder(file: Path) -> Path | None:
    """The pack that a file is in, if it is in one. What such a file names must be in the pack too."""
    if SEALED not in str(file):
        return None
    return next((above for above in reversed(file.parents) if above.parent.name.endswith(SEALED)), None)


def is_elsewhere(name: str) -> bool:
    """Whether a name with `/` in it starts at a root or a drive on any system, or is a device on Windows."""
    return bool(re.search(r"^/|^.:|(^|/)(con|conin\$|prn|aux|nul|com\d|lpt\d) *(\.[^/]*)?(/|$)", name, re.I))
