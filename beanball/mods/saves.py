"""Noticing that the files of the named mods were saved."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.files.cache import Stamp, stamp

CODE = ("components", "systems")


def mod_files(mods: Iterable[Path], parts: Iterable[str] = (*CODE, "scenes")) -> Iterator[Path]:
    """Lists the mods' Python and all in their `scenes`, without the scratch files of text editors."""
    for part in (mod / name for mod in mods for name in parts):
        for path, folders, names in os.walk(part):
            folders[:] = [each for each in folders if each[0] != "." and each != "__pycache__"]
            kept = (each for each in names if each[0] not in ".#" and not each.endswith(("~", ".tmp")))
            yield from (Path(path, each) for each in kept if part.name not in CODE or each.endswith(".py"))


def stamps_of(files: Iterable[Path]) -> dict[Path, Stamp]:
    """A value that differs once any of the files was saved, added or deleted."""
    return {file: stamp(file) for file in files}
