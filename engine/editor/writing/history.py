"""Saving edits, undoing and redoing them, without ever writing over what someone else has saved."""

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from engine import UserError
from engine.files.atomic import remove, write_atomically
from engine.files.cache import read_bytes


class Change(NamedTuple):
    """Holds one undo step: some files' bytes before and after it."""

    title: str
    before: Mapping[Path, bytes]
    after: Mapping[Path, bytes]
    notes: tuple[str, ...] = ()
    """What else it reaches, for the author to read."""
    created: frozenset[Path] = frozenset()
    """The files that it makes or deletes. For these, no bytes means no file."""

    def places(self) -> Iterator[str]:
        """Lists each file's name, with the first line that differs."""
        for file, new in self.after.items():
            same = takewhile(
                lambda pair: pair[0] == pair[1],
                zip(self.before[file].splitlines(), new.splitlines(), strict=False),
            )
            yield f"{file.name}:{len(list(same)) + 1}"

    def reversed(self) -> "Change":
        return Change(self.title, self.after, self.before, (), self.created)

    def onto(self, now: Mapping[Path, bytes]) -> "Change":
        """Makes the same edit of the files as they are now. Raises UserError if its lines have changed."""
        before = {
            file: old if file in self.created else now.get(file) or read_bytes(file)
            for file, old in self.before.items()
        }
        after = {file: _carried(file, self.before[file], self.after[file], before[file]) for file in before}
        return Change(self.title, before, after, (), self.created)

    def write(self) -> None:
        """Writes every file or none. Raises UserError."""
        written: list[Path] = []
        try:
            for file in self.after:
                (_make_or_delete if file in self.created else _swap)(
                    file, self.before[file], self.after[file]
                )
                written.append(file)
        except UserError:
            for file in written:
                (_make_or_delete if file in self.created else _swap)(
                    file, self.after[file], self.before[file]
                )
            raise


def _check_same(file: Path, expected: bytes) -> None:
    if read_bytes(file) != expected:
        raise UserError(f"{file.name} was saved by another program meanwhile, and that version stays")


def _make_or_delete(file: Path, old: bytes, new: bytes) -> None:
    def check_free() -> None:
        if os.path.lexists(file):
            raise UserError(f"there is a {file.name} already, and it stays")

    try:
        if new:
            file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(file, new, check_free)
        else:
            _check_same(file, old)
            remove(file)
            with suppress(OSError):  # Only an empty folder goes.
                file.parent.rmdir()
    except OSError as error:
        raise UserError(f"cannot write {file.name}: {error.strerror}") from None


def _swap(file: Path, old: bytes, new: bytes) -> None:
    _check_same(file, old)
    try:
        mode = stat.S_IMODE(file.stat().st_mode)
        if not mode & stat.S_IWUSR or not os.access(file, os.W_OK):
            raise UserError(f"{file.name} is read-only")
        # The disk may take a while over the new bytes, so the file is compared again at the last moment.
        write_atomically(file, new, partial(_check_same, file, old))
        file.chmod(mode)
    except OSError as error:
        raise UserError(f"cannot write {file.name}: {error.strerror}") from None


def _carried(file: Path, old: bytes, new: bytes, now: bytes) -> bytes:
    """Does to `now` what turned `old` into `new`, if those lines are still as they were."""
    if now == old:
        return new
    was, wanted, lines = (each.splitlines(keepends=True) for each in (old, new, now))
    kept = SequenceMatcher(None, was, lines, autojunk=False).get_matching_blocks()[:-1]
    for kind, start, end, first, last in reversed(SequenceMatcher(None, was, wanted, False).get_opcodes()):
        if kind != "equal":
            shift = next((b - a for a, b, size in kept if a <= start and end <= a + size), None)
            if shift is None:
                raise UserError(f"those lines of {file.name} have been changed in another program since")
            lines[start + shift : end + shift] = wanted[first:last]
    return b"".join(lines)
