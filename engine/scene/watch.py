"""Noticing that files were saved."""

from collections.abc import Iterable
from pathlib import Path

from engine.files.cache import Stamp, stamp


class Watch:
    """Tells which of some files were saved.

    It polls, which works for every editor's way of saving, on every disk, and for files not yet there.
    """

    def __init__(self, files: Iterable[Path] = ()) -> None:
        self._stamps: dict[Path, Stamp] = {}
        self.add(files)

    def add(self, files: Iterable[Path]) -> None:
        """Watches more files, from how they are now."""
        self._stamps |= {file: stamp(file) for file in files if file not in self._stamps}

    def saved(self) -> list[Path]:
        """Lists the files that changed, appeared or vanished since the last call."""
        before, self._stamps = self._stamps, {file: stamp(file) for file in self._stamps}
        return [file for file, stamp in self._stamps.items() if stamp != before[file]]
