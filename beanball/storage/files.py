"""Saved files that survive damage, newer versions and a second copy of the game."""

from collections import deque
from collections.abc import Callable
from functools import reduce
from hashlib import sha256
from pathlib import Path
from typing import Generic

from beanball.storage.atomic import write_atomically
from beanball.storage.folder import UserFolder
from beanball.storage.format import DamagedError, Format, NewerError, T


class SaveFile(Generic[T]):
    """One file in the user folder, with a spare copy beside it."""

    def __init__(self, folder: UserFolder, name: str, form: Format[T]) -> None:
        self.path = folder.path / name
        self._spare = folder.path / f"{name}.bak"
        self._folder = folder
        self._format = form
        self._known: tuple[bytes, T] | None = None
        self._waiting: T | None = None

    def load(self) -> T | None:
        """The saved value, or its last good copy. None if there is none that this version can use."""
        self._folder.flush()
        try:
            return self._read()
        except NewerError as error:
            self._refuse(error)
        except DamagedError as error:
            return self._recover(error)
        except OSError as error:
            self._folder.tell(f"Cannot read {self.path}: {error.strerror}.")
        return None

    def save(self, value: T | None) -> None:
        """Replaces the file soon; None removes it. Of saves that pile up, only the last is written."""
        self._waiting = value
        self._folder.write(lambda: self._waiting is value and self.rewrite(lambda _: value))

    def rewrite(self, change: Callable[[T | None], T | None]) -> bool:
        """Reads, changes and writes; the caller holds the lock. False if the file must be left alone."""
        try:
            before = self._read()
        except NewerError as error:
            self._refuse(error)
            return False
        except DamagedError as error:
            before = self._set_aside(error)
        after = change(before)
        if after is None:
            self.path.unlink(missing_ok=True)
            self._spare.unlink(missing_ok=True)
            return True
        data = self._format.encode(after)
        self.path.parent.mkdir(exist_ok=True)
        write_atomically(self.path, data)
        self._known = data, after
        try:
            write_atomically(self._spare, data)
        except OSError as error:
            self._folder.tell(f"Cannot keep a spare copy of {self.path}: {error.strerror}.")
        return True

    def _read(self) -> T | None:
        try:
            data = self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        if self._known is None or self._known[0] != data:
            self._known = data, self._format.decode(data)
        return self._known[1]

    def _read_spare(self) -> T | None:
        try:
            return self._format.decode(self._spare.read_bytes())
        except (OSError, DamagedError, NewerError):
            return None

    def _recover(self, error: DamagedError) -> T | None:
        mended: list[bool] = []
        self._folder.write(lambda: mended.append(self.rewrite(lambda value: value)))
        self._folder.flush()
        good = self._read_spare()
        if not mended:
            self._folder.tell(f"{self.path} is damaged ({error}), and is left alone. {_outcome(good)}")
        return good

    def _set_aside(self, error: DamagedError) -> T | None:
        """Copies rather than moves, so that a crash here does not look like a file that was never saved."""
        good = self._read_spare()
        if good is None and self._spare.exists():
            _copy_aside(self._spare)
        aside = _copy_aside(self.path)
        self._folder.tell(f"{self.path} is damaged ({error}), and is kept as {aside.name}. {_outcome(good)}")
        return good

    def _refuse(self, error: NewerError) -> None:
        self._folder.tell(f"{self.path} is left alone and not used: {error}.")


def _copy_aside(path: Path) -> Path:
    data = path.read_bytes()
    aside = path.with_name(f"{path.name}.damaged-{sha256(data).hexdigest()[:8]}")
    write_atomically(aside, data)
    return aside


def _outcome(good: object) -> str:
    return "No good copy is left." if good is None else "The last good copy is used."


class SharedFile(Generic[T]):
    """A file that is saved as changes to whatever it holds by then, so two games at once lose nothing."""

    def __init__(self, folder: UserFolder, name: str, form: Format[T]) -> None:
        self._folder = folder
        self._file = SaveFile(folder, name, form)
        self._blank = form.model
        self._unsaved: deque[Callable[[T], T]] = deque()

    def read(self) -> T:
        """What is saved, with any changes that the disk has refused."""
        return self._changed(self._file.load(), tuple(self._unsaved))

    @property
    def saved(self) -> bool:
        """Whether every change so far is on the disk."""
        return not self._unsaved

    def change(self, change: Callable[[T], T]) -> None:
        self._unsaved.append(change)
        self.retry()

    def retry(self) -> None:
        if self._unsaved:
            self._folder.write(self._commit)

    def _commit(self) -> None:
        changes = tuple(self._unsaved)
        if changes and self._file.rewrite(lambda saved: self._changed(saved, changes)):
            for _ in changes:
                self._unsaved.popleft()

    def _changed(self, saved: T | None, changes: tuple[Callable[[T], T], ...]) -> T:
        return reduce(lambda value, change: change(value), changes, saved or self._blank())
