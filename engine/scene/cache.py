"""Keeps checked scenes and data on disk, as Python keeps bytecode, so that a start parses nothing."""

import os
import pickle
import sys
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from hashlib import sha1
from importlib.util import cache_from_source
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import VERSION

from engine.scene.action import Action
from engine.scene.connections import parameters
from engine.scene.source import Value
from engine.scene.vocabulary import Vocabulary

_SETTLED_S = 2
"""A file newer than this may have changed since it was read. Some disks tell the time no finer."""


class CacheEntry(NamedTuple):
    """What a load gave, and the files that it depends on."""

    value: Any
    digests: dict[Path, bytes]
    sought: Collection[Path]

    def is_current(self) -> bool:
        try:
            same = all(_digest(file) == digest for file, digest in self.digests.items())
        except OSError:
            return False
        return same and not any(map(Path.is_file, self.sought))


class SceneCache:
    """Caches a program's own scenes in `folder`, which are checked by the Python in the `code` folders.

    An entry is a pickle, so it is trusted as far as the bytecode that it lies beside. Never give this a
    folder of someone else's. Where nothing can be written, every load simply does its work.
    """

    def __init__(self, folder: Path, code: Iterable[Path], vocabulary: Vocabulary, variant: str = "") -> None:
        self._folder, self._vocabulary, self._variant = folder.resolve(), vocabulary, variant
        self._store = Path(cache_from_source(str(self._folder / "scenes.py"))).parent
        # A frozen build has no source files: its code is in the executable.
        sources = [sys.executable, *(file for each in code for file in _python_files(str(each)))]
        marks = [(each.st_size, each.st_mtime_ns) for each in map(os.stat, sources)]
        self._code = sha1(repr((sys.version, VERSION, marks)).encode()).digest()

    def get(self, file: Path, way: str) -> CacheEntry | None:
        """What `put` was given for this file and way of loading it, unless anything has changed since."""
        if not file.is_relative_to(self._folder):
            return None
        # A damaged pickle may raise anything at all.
        with suppress(Exception), self._entry(file, way).open("rb") as stream:
            stamp, digests, sought = pickle.load(stream)
            if stamp == self._stamp(file) and (kept := CacheEntry(None, digests, sought)).is_current():
                return kept._replace(value=_Unpickler(stream, self._vocabulary).load())
        return None

    def put(
        self, file: Path, way: str, value: object, used: Collection[Path], sought: Collection[Path]
    ) -> CacheEntry | None:
        """Gives the entry, if it was written."""
        if not all(each.is_relative_to(self._folder) for each in (file, *used)):
            return None
        entry, stream = self._entry(file, way), BytesIO()
        with suppress(OSError, pickle.PicklingError, AttributeError, TypeError):
            self._store.mkdir(parents=True, exist_ok=True)
            digests = {each: _digest(each) for each in used}
            if any(abs(time.time() - each.stat().st_mtime) < _SETTLED_S for each in used):
                return None
            pickle.dump((self._stamp(file), digests, tuple(sought)), stream)
            (pickler := _Pickler(body := BytesIO(), self._vocabulary)).dump(value)
            pickle.dump(pickle.dumps(pickler.sources), stream)
            draft = entry.with_suffix(f".{os.getpid()}")
            try:
                draft.write_bytes(stream.getvalue() + body.getvalue())
                draft.replace(entry)
            finally:
                draft.unlink(missing_ok=True)
            return CacheEntry(value, digests, sought)
        return None

    def _entry(self, file: Path, way: str) -> Path:
        name = f"{file.relative_to(self._folder)} {way}{self._variant} {sys.implementation.cache_tag}"
        return self._store / f"{file.stem}.{sha1(name.encode()).hexdigest()[:12]}.scene"

    def _stamp(self, file: Path) -> object:
        """All that decides what a file means, besides the files themselves."""
        words = self._vocabulary
        names = {kind: list(ids) for kind, ids in words.names.items()}
        return self._code, str(file), list(words.components), list(words.signals), list(words.actions), names


def _digest(file: Path) -> bytes:
    return sha1(file.read_bytes()).digest()


def _python_files(folder: str) -> Iterator[str]:
    """Not `Path.rglob`, which takes several times as long."""
    with suppress(OSError):
        for entry in sorted(os.scandir(folder), key=lambda each: each.name):
            if entry.name.endswith(".py"):
                yield entry.path
            elif entry.name != "__pycache__" and entry.is_dir():
                yield from _python_files(entry.path)


class _Pickler(pickle.Pickler):
    """Stores an action, and the class of its arguments, by the action's name: no module holds either.

    It sets aside the `sources`, which are most of a scene, and which only messages and tools read.
    """

    def __init__(self, stream: BytesIO, vocabulary: Vocabulary) -> None:
        super().__init__(stream)
        self._actions = vocabulary.actions
        self.sources: dict[int, Value] = {}

    def persistent_id(self, found: Any) -> tuple[str, bool] | int | None:
        if isinstance(found, Value):
            self.sources[id(found)] = found
            return id(found)
        if isinstance(found, Action):
            return found.name, False
        action = self._actions.get(found.__name__) if isinstance(found, type) else None
        return (action.name, True) if action and found is parameters(action) else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, stream: Any, vocabulary: Vocabulary) -> None:
        self._source = cache(partial(_UnreadValue, cache(partial(pickle.loads, pickle.load(stream)))))
        super().__init__(stream)
        self._actions = vocabulary.actions

    def persistent_load(self, key: tuple[str, bool] | int) -> object:
        if isinstance(key, int):
            return self._source(key)
        name, its_arguments = key
        return parameters(self._actions[name]) if its_arguments else self._actions[name]


class _UnreadValue(Value):
    """Stands for one of a cached scene's sources, all of which are unpickled when the first is read."""

    __slots__ = ("_key", "_sources")

    def __init__(self, sources: Callable[[], dict[int, Value]], key: int) -> None:
        self._sources, self._key = sources, key

    def __getattr__(self, name: str) -> Any:
        if name not in Value.__slots__:
            raise AttributeError(name)
        return getattr(self._sources()[self._key], name)
