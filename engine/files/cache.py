"""Keeps what was made from files until one of them changes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from engine.errors import UserError

T = TypeVar("T")

Stamp = tuple[int, int, int] | None
Note = Callable[[Path], None]

ROOM = 1_000_000_000
"""Bytes. It is also the most that one scene may need."""


def stamp(file: Path) -> Stamp:
    """What differs once a file has been saved. None if it is not there."""
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def read_bytes(file: Path, most: int) -> bytes:
    """Reads a file of at most `most` bytes. Raises UserError, without reading it, for a larger one."""
    try:
        if (size := file.stat().st_size) > most:
            raise UserError(f"'{file.name}' is {size / 1e6:,.0f} MB, and the limit is {most / 1e6:,.0f} MB")
        return file.read_bytes()
    except OSError as error:
        raise UserError(f"cannot read '{file.name}': {error.strerror}") from None


@dataclass
class _Entry(Generic[T]):
    value: T
    stamps: dict[Path, Stamp]
    weight: int


class FileCache(Generic[T]):
    """Holds up to `ROOM` bytes of values, as `weigh` counts them, and forgets the longest unused."""

    def __init__(self, weigh: Callable[[T], int]) -> None:
        self._weigh = weigh
        self._entries: dict[Hashable, _Entry[T]] = {}
        self._held = 0

    def get(self, key: Hashable, make: Callable[[Note], T], strict: bool, note: Note | None = None) -> T:
        """`make` notes each file before it reads it, and `note` hears of them all, whatever the outcome.

        Unless it is `strict`, the last good value outlives a file that is half saved, or gone.
        """
        entry = self._entries.get(key)
        stamps = entry.stamps if entry else {}
        try:
            if entry is None or any(stamp(file) != known for file, known in stamps.items()):
                stamps = {}
                value = make(lambda file: stamps.update({file: stamp(file)}))
                entry = _Entry(value, stamps, self._weigh(value))
        except UserError:
            if strict or entry is None:
                raise
        finally:
            for file in stamps:
                if note is not None:
                    note(file)
        self._forget(key)
        while self._entries and self._held + entry.weight > ROOM:
            self._forget(next(iter(self._entries)))
        self._entries[key] = entry
        self._held += entry.weight
        return entry.value

    def _forget(self, key: Hashable) -> None:
        if (entry := self._entries.pop(key, None)) is not None:
            self._held -= entry.weight
