"""The files of a pack, from its zip or its folder. Both are someone else's data, so nothing is trusted."""

import os
import re
import shutil
import stat
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from importlib.resources import files
from io import BufferedReader, BytesIO, FileIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from beanball.mods.imports import PARTS
from engine import UserError
from engine.files.atomic import replacing
from engine.files.paths import NOT_UNICODE, is_elsewhere

MOST_FILES = 10_000
MOST_BYTES = 512 * 2**20
"""Unpacked. A park with a whole model kit and an hour of music needs far less."""

_LONGEST_PATH = 200
_LARGEST_INDEX = 8 * 2**20
"""Room for `MOST_FILES` long names, and for the twin that macOS adds to each."""
_LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r"}
_UNPORTABLE = re.compile(r'[<>:"|?*\x00-\x1f]|[. ](/|$)')
_INDEX_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_UNICODE_PATH = 0x7075
_A_LINK = "{!r} is a link. A pack holds the files themselves."
_TOO_MANY = f"it holds more than the limit of {MOST_FILES:,} files"


class Member(NamedTuple):
    """One file of a pack."""

    name: str
    """From the mod's folder, with `/`."""
    size: int
    mark: int
    """It changes when the content does."""
    open: Callable[[], IO[bytes]]
    is_unicode: bool = True
    """False for a zip's name in an unstated code page. It is read as code page 437, the format's default."""


@contextmanager
def members_of(source: Path, skip: Callable[[Path], bool] = lambda _: False) -> Iterator[list[Member]]:
    """Lists a pack's files, without outer folders or litter. `skip` leaves out more of a folder.

    Raises UserError, also for what goes wrong in reading a member.
    """
    try:
        if source.is_dir():
            yield _checked(_in_folder(source, source, skip))
        elif not source.is_file():
            raise _UserError("there is no such file")
        else:
            with _Capped(FileIO(source)) as file, zipfile.ZipFile(file) as archive:
                yield _checked(_in_zip(archive))
    except _UserError as error:
        raise UserError(f"{source}: {error}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError):
        raise UserError(f"{source}: it is cut short or damaged, or is not a zip. Get it again.") from None
    except OSError as error:
        raise UserError(f"{source}: cannot unpack it: {error.strerror or error}") from None


class _UserError(Exception):
    """Says why, to follow the pack's name."""


class _Capped(BufferedReader):
    """`zipfile` reads a zip's whole index at once, before it can be asked how many files that lists."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _LARGEST_INDEX:
            raise _UserError(_TOO_MANY)
        data = super().read(size)
        if data.count(_INDEX_ENTRY) > 3 * MOST_FILES:  # folders and litter have entries too
            raise _UserError(_TOO_MANY)
        return data


def _is_litter(part: str) -> bool:
    return part.startswith(".") or part.lower() in _LITTER


def _in_folder(root: Path, folder: Path, skip: Callable[[Path], bool]) -> Iterator[Member]:
    for path in sorted(each for each in folder.iterdir() if not (_is_litter(each.name) or skip(each))):
        name, facts = path.relative_to(root).as_posix(), path.lstat()
        # To `lstat`, a junction on Windows is a plain folder.
        if Path(os.path.realpath(path)).parent != folder.resolve() or path.is_symlink():
            raise _UserError(_A_LINK.format(name))
        if stat.S_ISDIR(facts.st_mode) and len(name) <= _LONGEST_PATH:
            yield from _in_folder(root, path, skip)
        elif stat.S_ISREG(facts.st_mode) or stat.S_ISDIR(facts.st_mode):
            yield Member(name, facts.st_size, facts.st_mtime_ns, partial(_opened, path))


def _opened(path: Path) -> IO[bytes]:
    return path.open("rb")


def _unicode_name(entry: zipfile.ZipInfo) -> str | None:
    if entry.flag_bits & _UTF_8:
        return entry.filename
    stored, extra = entry.orig_filename.encode("cp437"), entry.extra
    # WinRAR and Info-ZIP add the name in UTF-8, which `zipfile` reads only from Python 3.12.
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        if kind == _UNICODE_PATH and extra[4:9] == struct.pack("<BI", 1, zlib.crc32(stored)):
            stored = extra[9 : 4 + size] or stored
        extra = extra[4 + size :]
    try:
        return stored.decode()  # macOS writes UTF-8, and does not say so
    except UnicodeError:
        return None


def _in_zip(archive: zipfile.ZipFile) -> Iterator[Member]:
    for entry in archive.infolist():
        in_unicode = _unicode_name(entry)
        name = (in_unicode or entry.filename).replace("\\", "/")
        path = PurePosixPath(name)
        if is_elsewhere(name) or ".." in path.parts:
            raise _UserError(f"{name!r} leads outside the pack")
        if entry.header_offset < 0:
            raise zipfile.BadZipFile
        if name.endswith("/") or not path.parts or any(map(_is_litter, path.parts)):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise _UserError(_A_LINK.format(name))
        if entry.flag_bits & _ENCRYPTED:
            raise _UserError("it has a password. Zip it without one.")
        # Of the others, `zipfile` unpacks a whole block into memory, however large that turns out.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _UserError(f"{name!r} is not compressed in the usual way. Zip it with Deflate.")
        yield Member(str(path), entry.file_size, entry.CRC, partial(archive.open, entry), bool(in_unicode))


def _checked(found: Iterator[Member]) -> list[Member]:
    members: dict[str, Member] = {}
    total = 0
    for each in found:
        name = unicodedata.normalize("NFC", each.name)  # as scenes' text is
        if len(name) > _LONGEST_PATH:
            raise _UserError(f"the name {name[:40]!r}... is over the limit of {_LONGEST_PATH} letters")
        if _UNPORTABLE.search(name) or is_elsewhere(name):
            if not each.is_unicode:  # half of a Japanese letter may be read as `|`
                raise _UserError("its names are not Unicode. Make it again with `beanball pack`.")
            raise _UserError(f"Windows allows no file called {name!r}. Rename it.")
        if twin := members.get(name.lower()):
            raise _UserError(f"{twin.name!r} and {name!r} are one file on most systems. Rename one.")
        members[name.lower()], total = each._replace(name=name), total + each.size
        if len(members) > MOST_FILES:
            raise _UserError(_TOO_MANY)
        if total > MOST_BYTES:
            raise _UserError(f"unpacked, it is over the limit of {MOST_BYTES // 2**20} MiB")
    inside = _in_one_case(_from_the_mods_folder(list(members.values())))
    garbled = "\n".join(each.name for each in inside if not (each.is_unicode or each.name.isascii())).encode()
    if garbled and all(each.name != NOT_UNICODE for each in inside):
        # The pack may play all the same. If a scene misses one of these files, this list explains why.
        inside.append(Member(NOT_UNICODE, len(garbled), zlib.crc32(garbled), partial(BytesIO, garbled)))
    return inside


def _in_one_case(members: Sequence[Member]) -> list[Member]:
    """Spells each folder one way, the game's if it has one, so that Linux sees what Windows would."""
    spellings = {name.lower(): name for name in _games_paths()}

    def spelt(name: str) -> str:
        folder, _, last = name.rpartition("/")
        return spellings.setdefault(name.lower(), f"{spelt(folder)}/{last}" if folder else last)

    return [each._replace(name=spelt(each.name)) for each in members]


@cache
def _games_paths() -> list[str]:
    scenes = Path(str(files("scenes")))
    return [*PARTS, *(path.relative_to(scenes.parent).as_posix() for path in scenes.rglob("*"))]


def _from_the_mods_folder(members: Sequence[Member]) -> list[Member]:
    pattern = re.compile(rf"((?:[^/]+/)*?)(?:{'|'.join(PARTS)})/")
    tops = {found[1] for each in members if (found := pattern.match(each.name))}
    if not tops:
        raise _UserError(f"it is not a mod: it has no files in any of the folders {', '.join(PARTS)}")
    top, *others = sorted(tops, key=lambda each: (len(each), each))
    if beside := next((each for each in others if not each.startswith(top)), None):
        raise _UserError(f"it holds two mods, {top!r} and {beside!r}. A pack is one.")
    return [each._replace(name=each.name.removeprefix(top)) for each in members if each.name.startswith(top)]


def write_zip(members: Sequence[Member], file: IO[bytes]) -> None:
    """Writes a pack's files to a zip. The same files always give the same bytes."""
    with zipfile.ZipFile(file, "w") as archive:
        for each in sorted(members, key=lambda each: each.name):
            entry = zipfile.ZipInfo(each.name)
            entry.compress_type, entry.create_system = zipfile.ZIP_DEFLATED, 3
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            with each.open() as source, archive.open(entry, "w") as target:
                shutil.copyfileobj(source, target)


def save_zip(source: Path, out: Path) -> int:
    """Copies a pack's folder or zip to a zip, whole or not at all, and counts its files. Raises UserError."""
    with members_of(source) as members:
        try:
            out.parent.mkdir(parents=True, exist_ok=True)
            with replacing(out) as file:
                write_zip(members, file)
        except OSError as error:
            raise UserError(f"cannot write {out}: {error.strerror or error}") from None
    return len(members)


def write_files(members: Sequence[Member], folder: Path) -> None:
    """Unpacks a pack's files.

    `zipfile` gives no more of a member than its stated size, so the limits hold.
    """
    for each in members:
        (folder / each.name).parent.mkdir(parents=True, exist_ok=True)
        with each.open() as source, (folder / each.name).open("xb") as target:
            shutil.copyfileobj(source, target)
