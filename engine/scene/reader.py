"""Reads a scene's file, from the disk or unsaved, and remembers what each text was parsed into."""

import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import NamedTuple

from engine.files.paths import is_table
from engine.scene import limits
from engine.scene.problems import Problem, SceneError, refusal
from engine.scene.source import Origin, Value

_unsaved: ContextVar[Mapping[Path, bytes] | None] = ContextVar("unsaved", default=None)


class ParsedFile(NamedTuple):
    """A file's content, and the mistakes that did not stop it from being read."""

    root: Value
    problems: tuple[Problem, ...]


@contextmanager
def with_unsaved(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Reads these files as if they held those bytes, so that an edit can be checked before it is saved."""
    before = _unsaved.set(contents)
    try:
        yield
    finally:
        _unsaved.reset(before)


def is_file(file: Path) -> bool:
    """Tells whether a file is there to read, on the disk or unsaved."""
    return bool((_unsaved.get() or {}).get(file)) or file.is_file()


def read_text(file: Path) -> str:
    """Reads a scene's text. Raises SceneError if the file is missing, too large or not UTF-8."""
    if (data := (_unsaved.get() or {}).get(file)) is not None:
        return unicodedata.normalize("NFC", TextIOWrapper(BytesIO(data), "utf-8-sig").read())
    try:
        if file.stat().st_size > limits.FILE_BYTES:
            raise refusal(Origin(file, 1, 1), f"the file is over the limit of {limits.FILE_BYTES:,} bytes")
        text = file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise refusal(Origin(file), f"cannot read the file: {error.strerror}") from None
    except UnicodeDecodeError as error:
        lines = error.object[: error.start].split(b"\n")
        raise _not_text(Origin(file, len(lines), len(lines[-1]) + 1)) from None
    if (zero := text.find("\0")) >= 0:
        raise _not_text(Origin(file, text.count("\n", 0, zero) + 1, 1))
    return unicodedata.normalize("NFC", text)


def _not_text(origin: Origin) -> SceneError:
    kind = "CSV" if is_table(origin.file.name) else "YAML"
    return refusal(origin, f"this is not UTF-8 text; save it as {kind} with the UTF-8 encoding")


def read(file: Path) -> ParsedFile:
    """Parses a file, unless it has been parsed with this very text. Raises SceneError."""
    return parse(read_text(file), file)


@lru_cache(maxsize=256)
def parse(text: str, file: Path) -> ParsedFile:
    """Parses YAML text. Raises SceneError if it is not YAML or is past a limit."""
    from engine.scene.parsing import parse_yaml  # only now, since a start with every scene cached needs none

    return ParsedFile(*parse_yaml(text, file))
