"""Keeps the slow work of a start beside the bytecode. Where nothing can be written, each start does it."""

import atexit
import dataclasses
import gc
import marshal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any, TypeVar, cast

from engine.files.atomic import write_atomically
from engine.files.cache import stamp

T = TypeVar("T")

_MOST_METHODS = 5000


def kept(source: str, make: Callable[[], T]) -> T:
    """Gives what `make` does, which must be plain data that depends only on the Python file `source`."""
    if (now := stamp(Path(source))) is None:  # as in a frozen program
        return make()
    known, made = _read(source) or (None, None)
    if known != now:
        _write(source, (now, made := make()))
    return cast("T", made)


@contextmanager
def quick_imports() -> Iterator[None]:
    """Keeps dataclasses' code, and collects no garbage, since nearly all that a module makes will stay."""
    collects = gc.isenabled()
    gc.disable()
    try:
        with keeping_dataclass_code():
            yield
    finally:
        if collects:
            if not gc.get_freeze_count():
                gc.freeze()  # with the next, this makes it all old, and walks none of it
                gc.unfreeze()
            gc.enable()


@contextmanager
def keeping_dataclass_code() -> Iterator[None]:
    """Lets the dataclasses that are defined meanwhile reuse their bytecode from an earlier run.

    `dataclasses` writes each method as text and gives it to `exec`, so no .pyc file holds it, and compiling
    them all is an eighth of a start. This gives that module an `exec` that looks the text up first.
    """
    names = vars(dataclasses)
    outermost = "exec" not in names
    names.setdefault("exec", _methods().run)
    try:
        yield
    finally:
        if outermost:
            names.pop("exec", None)


class _Methods:
    def __init__(self) -> None:
        self._code: dict[str, bytes] = _read(__file__) or {}
        if len(self._code) > _MOST_METHODS:  # most are of classes that have since been edited
            self._code = {}
        self._known = len(self._code)
        atexit.register(self._save)

    def run(self, text: str, *namespaces: Any) -> None:
        if text not in self._code:
            self._code[text] = marshal.dumps(compile(text, "<string>", "exec"))
        exec(marshal.loads(self._code[text]), *namespaces)

    def _save(self) -> None:
        if len(self._code) > self._known:
            _write(__file__, self._code)


_methods = cache(_Methods)


def _file_for(source: str) -> Path:
    return Path(cache_from_source(source)).with_suffix(".kept")


def _read(source: str) -> Any:
    with suppress(OSError, EOFError, ValueError, TypeError):
        return marshal.loads(_file_for(source).read_bytes())
    return None


def _write(source: str, value: Any) -> None:
    with suppress(OSError):
        _file_for(source).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_file_for(source), marshal.dumps(value))
