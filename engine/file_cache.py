"""Keeps what was made from files until one of them changes."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from engine.errors import UserError

T = TypeVar("T")

Stamp = tuple[int, int, int] | None


def stamp(file: Path) -> Stamp:
    """What differs once a file has been saved. None if it is not there."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def read_bytes(file: Path, most: int) -> bytes:
    """Raises UserError, without reading it, for a file that is larger."""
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
    """Holds up to `room` bytes of values, as `weigh` counts them, and forgets the longest unused."""

    def __init__(self, room: int, weigh: Callable[[T], int]) -> None:
        self._room, self._weigh = room, weigh
        self._entries: dict[Hashable, _Entry[T]] = {}
        self._held = 0

    def get(self, key: Hashable, files: Iterable[Path], make: Callable[[], T], strict: bool) -> T:
        """Unless it is `strict`, the last good value outlives a file that is half saved, or gone."""
        entry, stamps = self._entries.get(key), {file: stamp(file) for file in files}
        if entry is None or entry.stamps != stamps:
            try:
                value = make()
                entry = _Entry(value, stamps, self._weigh(value))
            except UserError:
                if strict or entry is None:
                    raise
        self._forget(key)
        while self._entries and self._held + entry.weight > self._room:
            self._forget(next(iter(self._entries)))
        self._entries[key] = entry
        self._held += entry.weight
        return entry.value

    def _forget(self, key: Hashable) -> None:
        if (entry := self._entries.pop(key, None)) is not None:
            self._held -= entry.weight
