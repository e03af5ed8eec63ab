"""Copies of the packs that saved runs began with, so that installing a new version changes no run."""

import shutil
from collections.abc import Collection
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from beanball.mods.archive import save_zip
from beanball.mods.inventory import has_python, inventory
from beanball.mods.pack import Pack
from beanball.mods.unpacked import unpacked
from engine import UserError

KEPT_PACKS = "run-packs"
"""In the user folder. Each copy is `VERSION/ID.zip` there."""


def is_kept(pack: Pack) -> bool:
    """Whether it is a run's own copy, and not the installed pack."""
    return pack.file.parent.parent.name == KEPT_PACKS


def version_of(pack: Pack) -> str:
    """Gives a hash that changes whenever a pack's installed file does."""
    if is_kept(pack):
        return pack.file.parent.name
    return sha256(ascii(pack.folder and pack.folder.parent.name).encode()).hexdigest()[:16]


def keep(pack: Pack, home: Path) -> None:
    """Copies a pack for a saved run, unless the copy is there. Raises UserError if it can't."""
    file = _file_of(pack, version_of(pack), home)
    if pack.folder and not file.is_file():
        save_zip(pack.folder, file)


def kept_version(pack: Pack, version: str, home: Path) -> Pack:
    """Opens a kept version of a pack, or the installed one if the copy is gone or damaged."""
    file = _file_of(pack, version, home)
    if version == version_of(pack) or not file.is_file():
        return pack
    try:
        folder = unpacked(file, home)
    except UserError:
        return pack
    return pack if has_python(folder) else replace(pack, file=file, folder=folder, things=inventory(folder))


def drop_unused(home: Path, saves: Collection[Path]) -> None:
    """Deletes the copies that no save names. It searches bytes, to respect a newer or damaged save too."""
    if unused := list((home / KEPT_PACKS).glob("*")):
        for save in saves:
            data = save.read_bytes()
            unused = [each for each in unused if each.name.encode(errors="replace") not in data]
        for each in unused:
            shutil.rmtree(each, ignore_errors=True)


def _file_of(pack: Pack, version: str, home: Path) -> Path:
    return home / KEPT_PACKS / version / f"{pack.id}.zip"
