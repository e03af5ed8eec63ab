"""Keeps what was made from files until one of them changes."""

import math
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


def read_bytes(file: Path, most: float = math.inf) -> bytes:
    """Reads a file. Raises UserError if it cannot, or at once if it is larger than `most`."""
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

    def get(
        self,
        file: Path,
        make: Callable[[Note], T],
        strict: bool,
        note: Note | None = None,
        variant: Hashable = None,
    ) -> T:
        """Gives a file's value. `make` notes any other file before it reads it, and `note` hears of them all.

        Unless it is `strict`, the last good value outlives a file that is half saved, or gone.
        """
        entry = self._entries.get(key := (file, variant))
        stamps = entry.stamps if entry else {}
        try:
            if entry is None or any(stamp(each) != known for each, known in stamps.items()):
                stamps = {file: stamp(file)}
                value = make(lambda other: stamps.update({other: stamp(other)}))
                entry = _Entry(value, stamps, self._weigh(value))
        except UserError:
            if strict or entry is None:
                raise
        finally:
            if note is not None:
                for each in stamps:
                    note(each)
        self._forget(key)
        while self._entries and self._held + entry.weight > ROOM:
            self._forget(next(iter(self._entries)))
        self._entries[key] = entry
        self._held += entry.weight
        return entry.value

    def _forget(self, key: Hashable) -> None:
        if (entry := self._entries.pop(key, None)) is not None:
            self._held -= entry.weight
