"""The packs in the user folder: finding, installing, switching and removing them."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from beanball.mods.archive import members_of, save_zip
from beanball.mods.folders import SCENES, shorten_pack_paths
from beanball.mods.inventory import EXCLUSIVE, Inventory, has_python, inventory
from beanball.mods.manifest import Manifest, label_in, name_of, read_manifest
from beanball.mods.pack import Pack, pack_id
from beanball.mods.unpacked import forget, unpacked
from beanball.storage.home import PACKS, pack_files
from engine import UserError
from engine.files.atomic import remove, with_retries, write_atomically

_TryPack = Callable[[Pack], None]
"""Loads all of a pack as a game would. Raises UserError."""

_PYTHON = "It has Python in it, which can do anything on this computer, so it loads only when you name it:"


class Shelf:
    """Manages the installed packs.

    `packs` puts a pack's fault in its `error`; the other methods raise UserError.
    """

    def __init__(self, home: Path, trial: _TryPack, named: Sequence[Path] = ()) -> None:
        """`named` are the folders of the mods that are loaded anyway, and so come before any pack."""
        self.folder = home / PACKS
        self._home, self._trial, self._named = home, trial, named

    def packs(self, needed: Callable[[Pack], bool] = lambda _: False) -> list[Pack]:
        """Lists the packs, oldest first, since a newcomer gives way where two clash.

        Of the new ones, it tries only those that are `needed`.
        """
        earlier = [(f"the mod {mod.name}", pack_id(mod.name), inventory(mod)) for mod in self._named]
        packs = []
        for file in pack_files(self._home):
            pack = self._read(file)
            packs.append(pack := _among(pack.tried() if needed(pack) else pack, earlier))
            if pack.loads:
                earlier.append((f"{pack.about.name} ({file.name})", pack.id, pack.things))
        return packs

    def twin_of(self, source: Path, packs: Sequence[Pack]) -> Pack | None:
        """The installed pack that a newcomer seems to be another version of."""
        with members_of(source) as members:
            label = label_in(members)
        alike = (each for each in packs if (each.about.name, each.about.author) == label)
        return next(alike, next((each for each in packs if each.id == pack_id(source.name)), None))

    def install(self, source: Path, over: Pack | None = None) -> Path:
        """Copies a zip or a folder in, as a new pack or `over` an installed one, and gives the copy."""
        stem = over.id if over else pack_id(source.name)
        taken = {pack_id(file.name) for file in pack_files(self._home) if not over or file != over.file}
        name = next(each for n in count(1) if (each := f"{stem}-{n}" if n > 1 else stem) not in taken)
        file = self.folder / f"{name}.zip"
        with _writing(file):
            # A new version keeps the old one's place among packs that clash.
            age = over.file.stat().st_mtime if over and over.file.exists() else None
            save_zip(source, file)
            remove(_switch_of(file))
            if age is not None:
                os.utime(file, (age, age))
        if over and not (over.file.exists() and over.file.samefile(file)):
            self.remove(over)
        return file

    def switch(self, pack: Pack, on: bool) -> None:
        with _writing(pack.file):
            if on:
                remove(_switch_of(pack.file))
            else:
                _switch_of(pack.file).touch()

    def remove(self, pack: Pack) -> None:
        with _writing(pack.file):
            if pack.file.is_dir() and not pack.file.is_symlink():
                with_retries(lambda: shutil.rmtree(pack.file))
            else:
                remove(pack.file)
            remove(_switch_of(pack.file))
        if pack.folder:
            forget(pack.folder)

    def _read(self, file: Path) -> Pack:
        pack = Pack(file, Manifest(name=name_of(file)), on=not os.path.lexists(_switch_of(file)))
        try:
            folder = unpacked(file, self._home)
            pack = replace(pack, folder=folder, things=inventory(folder))
            about = read_manifest(folder)
            pack = replace(pack, about=replace(about, name=about.name or pack.about.name))
            if has_python(folder):
                return replace(pack, named_only=_PYTHON)
            if (error := _verdict_on(pack) if pack.on else "") is None:
                return replace(pack, trial=self._try)
            return replace(pack, error=error)
        except Exception as error:  # whatever a stranger's file leads to, the game must start
            return replace(pack, error=self._told(error, pack))

    def _try(self, pack: Pack) -> str:
        """The verdict is kept until the pack or the game changes."""
        if (error := _verdict_on(pack)) is not None:
            return error
        try:
            self._trial(replace(pack, trial=None))
            error = ""
        except Exception as fault:
            error = self._told(fault, pack)
        with suppress(OSError):
            write_atomically(_verdict_file(pack), (_game_stamp() + error).encode(errors="replace"))
        return error

    def _told(self, error: Exception, pack: Pack) -> str:
        told = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
        return shorten_pack_paths(told, self._home).removeprefix(f"{pack.file.parent}{os.sep}")


def _verdict_on(pack: Pack) -> str | None:
    """The error that its trial found, or "" if it passed. None if this game has not tried it."""
    with suppress(OSError, ValueError):
        if (kept := _verdict_file(pack).read_text(encoding="utf-8")).startswith(game := _game_stamp()):
            return kept.removeprefix(game)
    return None


def _verdict_file(pack: Pack) -> Path:
    assert pack.folder is not None
    return pack.folder.parent / ".verdict"


def _game_stamp() -> str:
    return f"{(SCENES / 'parks/base.yaml').stat().st_mtime_ns}\n"


def _among(pack: Pack, earlier: Sequence[tuple[str, str, Inventory]]) -> Pack:
    """With its clashes with the mods and packs before it."""
    warnings = []
    for other, other_id, things in earlier if pack.loads else ():
        shared = [thing for thing in pack.things if thing in things]
        if stopping := next((thing for thing in shared if thing.kind in EXCLUSIVE), None):
            return replace(pack, error=f"It clashes with {other}: both give {stopping}. Only one can be on.")
        if other_id == pack.id:
            return replace(pack, error=f"It clashes with {other}: their files have the same name.")
        warnings += [f"{other} gives {thing} too, and comes first." for thing in shared]
    return replace(pack, warnings=tuple(warnings))


def _switch_of(file: Path) -> Path:
    """A pack is off while this empty file lies beside it."""
    return file.with_name(f"{file.name}.off")


@contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"Cannot change {file}: {error.strerror or error}.") from None
