"""Saved files that survive damage, newer versions and a second copy of the game."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from typing import Generic, Self

from beanball.storage.changes import appendix
from beanball.storage.folder import UserFolder
from beanball.storage.format import DamagedError, Format, NewerError, T
from beanball.storage.salvage import salvage
from engine.files.atomic import copy_aside, remove, replace_end, with_retries, write_atomically
from engine.files.cache import Stamp, stamp

SPARE = ".bak"


class _LostError(DamagedError):
    """The file is gone, but its spare is not."""


class SaveFile(Generic[T]):
    """Reads and writes one file in the user folder, with a spare copy beside it."""

    def __init__(self, folder: UserFolder, name: str, form: Format[T], salvages: bool = False) -> None:
        """With `salvages`, the file's parts stand alone, so the good ones are kept when one is bad."""
        self.path = folder.path / name
        self._spare = folder.path / f"{name}{SPARE}"
        self._folder, self._format, self._salvages = folder, form, salvages
        self._known: tuple[bytes, T] | None = None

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
            return self._read_spare()
        return None

    def holds(self, value: T) -> bool:
        """Whether this is what was last saved. The caller holds the lock. Raises OSError."""
        try:
            return with_retries(self._read) == value
        except NewerError:
            return False
        except DamagedError:
            return self._read_spare() in (value, None)

    def rewrite(self, change: Callable[[T | None], T | None]) -> bool:
        """Reads, changes and writes; None removes. The caller holds the lock. False if it is left alone."""
        try:
            before = with_retries(self._read)
        except NewerError as error:
            self._refuse(error)
            return False
        except DamagedError as error:
            before = self._set_aside(error)
        after = change(before)
        if after is None:
            remove(self._spare)  # first, or a kill would leave it to bring the file back
            remove(self.path)
            return True
        data = self._format.encode(after)
        self.path.parent.mkdir(exist_ok=True)
        write_atomically(self.path, data)
        self._known = data, after
        self._write_spare(after, lambda: write_atomically(self._spare, data))
        return True

    def renamed(self, name: str) -> Self:
        """Moves it without its spare, which needs no room. The caller holds the lock. Raises OSError."""
        place = self.path.with_name(name)
        remove(self._spare)
        with_retries(lambda: self.path.rename(place))
        return type(self)(self._folder, str(place.relative_to(self._folder.path)), self._format)

    def _write_spare(self, value: T, write: Callable[[], None]) -> None:
        try:
            write()
        except OSError as error:
            self._folder.tell(f"Cannot keep a spare copy of {self.path}: {error.strerror}.")
        else:
            self._both_hold(value)

    def _both_hold(self, value: T) -> None:
        """Called when the file and its spare have been written."""

    def _read(self) -> T | None:
        try:
            data = self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            if self._spare.is_file():
                raise _LostError from None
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
        good, story = self._what_is_left(error)
        mended: list[T | None] = []

        def mend() -> None:
            if self.rewrite(lambda value: value):
                mended.append(self._read())

        self._folder.write(mend)
        self._folder.flush()
        if not mended:
            self._folder.tell(story)
        return mended[0] if mended else good

    def _what_is_left(self, error: DamagedError) -> tuple[T | None, str]:
        """The best value to be had, and what to tell the player."""
        spare = self._read_spare()
        outcome = "No good copy is left." if spare is None else "The last good copy is used."
        if isinstance(error, _LostError):
            return spare, f"{self.path} is missing. {outcome} To start afresh, delete {self._spare.name} too."
        if self._salvages:
            with suppress(OSError, DamagedError, NewerError):
                fields = self._format.fields_in(self.path.read_bytes())
                value, problems = salvage(self._format.model, fields, spare)
                return value, f"{self.path}: {' '.join(problems)} All the rest is used."
        return spare, f"{self.path} is damaged ({error}). {outcome}"

    def _set_aside(self, error: DamagedError) -> T | None:
        """Copies rather than moves, so that a crash here does not look like a file that was never saved."""
        good, story = self._what_is_left(error)
        if self._spare.exists() and self._read_spare() is None:
            copy_aside(self._spare)
        if not isinstance(error, _LostError):
            story += f" The file as it was is kept as {copy_aside(self.path).name}."
        self._folder.tell(story)
        return good

    def _refuse(self, error: NewerError) -> None:
        self._folder.tell(f"{self.path} is left alone and not used: {error}.")


class GrowingFile(SaveFile[T]):
    """A large file that is saved often. A save adds only what has changed, to the file and then its spare.

    One of the two is whole at every instant. If either is not as this object left it, both are rewritten.
    """

    _written: tuple[T, Stamp, Stamp] | None = None
    """What the two were last given, and their stamps then."""
    _has_changes = False

    def renamed(self, name: str) -> Self:
        known = (self.path.read_bytes(), value) if (value := self._last_written()) else None
        moved = super().renamed(name)
        moved._known = known
        return moved

    def _read(self) -> T | None:
        """Decoding a long game takes many megabytes, so what was last written is taken as read."""
        return self._last_written() or super()._read()

    def save(self, value: T) -> bool:
        """The caller holds the lock. False if the file is left alone. Raises OSError."""
        if before := self._last_written():
            end, data = appendix(before, value, first=not self._has_changes)
            with suppress(OSError):  # a file that cannot be opened for writing may still be replaced
                size = self.path.stat().st_size
                replace_end(self.path, size, end, data)
                self._write_spare(value, lambda: replace_end(self._spare, size, end, data))
                self._has_changes = True
                return True
        return self.rewrite(lambda _: value)

    def _both_hold(self, value: T) -> None:
        self._written = value, stamp(self.path), stamp(self._spare)
        self._known, self._has_changes = None, False

    def _last_written(self) -> T | None:
        """What both hold, unless either has been touched since."""
        written, stamps = self._written, (stamp(self.path), stamp(self._spare))
        return written[0] if written and all(stamps) and written[1:] == stamps else None


class SharedFile(Generic[T]):
    """A file that is saved as changes to whatever it holds by then, so two games at once lose nothing."""

    def __init__(self, folder: UserFolder, name: str, form: Format[T]) -> None:
        self._folder = folder
        self._file = SaveFile(folder, name, form, salvages=True)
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
        self._folder.write(self._commit)

    def _commit(self) -> None:
        changes = tuple(self._unsaved)
        if changes and self._file.rewrite(lambda saved: self._changed(saved, changes)):
            for _ in changes:
                self._unsaved.popleft()

    def _changed(self, saved: T | None, changes: tuple[Callable[[T], T], ...]) -> T:
        return reduce(lambda value, change: change(value), changes, saved or self._blank())
