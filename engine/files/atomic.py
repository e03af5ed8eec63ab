"""Writes that a crash cannot leave half done."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import IO, TypeVar

T = TypeVar("T")

_PAUSES_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_DRAFT = re.compile(r"\.(?P<name>.+)\.\d+\.tmp")
_ABANDONED_S = 60
"""No write takes this long, so an older draft's writer is dead."""


def write_atomically(path: Path, data: bytes, last_check: Callable[[], None] = lambda: None) -> None:
    """Leaves `path` as it was or wholly new, whenever the process or the power dies. Raises OSError.

    `last_check` runs just before the swap, and calls it off by raising.
    """
    if is_stream(path):
        path.write_bytes(data)
    else:
        with replacing(path, last_check) as file:
            file.write(data)


@contextmanager
def replacing(path: Path, last_check: Callable[[], None] = lambda: None) -> Iterator[IO[bytes]]:
    """Opens a file to be written in pieces and swapped in atomically.

    If the block raises, `path` stays as it was.
    """
    path = Path(os.path.realpath(path))  # a link stays a link
    # Not `tempfile`: where Windows denies writing, that tries two thousand million names.
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            _sync(file.fileno())
        last_check()
        with_retries(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            with_retries(draft.unlink)
        raise
    _sync_folder(path.parent)
    for old in drafts_in(path.parent, path.name):
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _ABANDONED_S:
                old.unlink()


def replace_end(path: Path, size: int, end: bytes, data: bytes) -> None:
    """Writes `data` over the `end` of a file of `size` bytes, and flushes it to the drive.

    If that fails, it puts the end back and raises OSError. A kill can leave it half done, so keep a copy.
    """
    with with_retries(lambda: path.open("r+b", buffering=0)) as file:
        try:
            file.seek(size - len(end))
            while data:
                data = data[file.write(data) :]
            _sync(file.fileno())
        except OSError:
            file.truncate(size)
            file.seek(size - len(end))
            file.write(end)
            raise


def _sync(descriptor: int) -> None:
    """On macOS, `fsync` leaves the data in the drive's own cache, which a power cut empties."""
    os.fsync(descriptor)
    if sys.platform != "win32":
        import fcntl

        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
            with suppress(OSError):  # a network share may not support it
                fcntl.fcntl(descriptor, full_sync)


def _sync_folder(folder: Path) -> None:
    """Makes a rename durable, so that a later deletion cannot reach the disk before it."""
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot sync one
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def copy_aside(path: Path) -> Path:
    """Keeps a copy of a damaged file beside it, before that is written over. Raises OSError."""
    data = path.read_bytes()
    aside = path.with_name(f"{path.name}.damaged-{sha256(data).hexdigest()[:8]}")
    write_atomically(aside, data)
    return aside


def is_stream(path: Path) -> bool:
    """Whether it is something like /dev/null or a pipe, which must be neither replaced nor read back."""
    return path.is_char_device() or path.is_fifo()


def drafts_in(folder: Path, name: str | None = None) -> list[Path]:
    """The temporary files of writes that are under way or were killed: all, or those for one name."""
    try:
        found = filter(None, map(_DRAFT.fullmatch, os.listdir(folder)))  # noqa: PTH208 - names are quicker
    except OSError:
        return []
    return [folder / each[0] for each in found if name in (None, each["name"])]


def with_retries(action: Callable[[], T]) -> T:
    """Windows denies a file while a virus scanner, an indexer or a backup has it open. That soon passes."""
    for pause in _PAUSES_S:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def remove(path: Path) -> None:
    """Deletes a file, if it is there. Raises OSError if it can't."""
    with_retries(lambda: path.unlink(missing_ok=True))
