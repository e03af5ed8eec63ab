"""A game's saved values, in a small JSON file that survives crashes and damage."""

import json
import sys
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from engine.errors import UserError
from engine.files.atomic import copy_aside, with_retries, write_atomically


class SavedValues(MutableMapping[str, Any]):
    """A dictionary that is written to its file whenever a key is set. With no file, it stays in memory.

    It holds what JSON can: numbers, text, booleans, None, lists, and dictionaries with text for keys.
    """

    def __init__(self, file: Path | None = None) -> None:
        self.file = file
        self._written: dict[str, str] = {}
        """Each value's JSON, as it was last read or written."""
        self._told: set[str] = set()

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self._values[key] = json.loads(_json(key, value))  # so that it is now what it will be next time
        self.save()

    def __delitem__(self, key: str) -> None:
        del self._values[key]
        self.save()

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def setdefault(self, key: str, default: Any = None) -> Any:
        """Gives a key's value, having set it if there was none."""
        if key not in self:
            self[key] = default
        return self[key]

    def save(self) -> None:
        """Writes what has changed, as inside a list. A game does so as it closes. A refusal is printed."""
        if self.file is None or "_values" not in vars(self):
            return
        texts = {key: _json(key, value) for key, value in self._values.items()}
        if texts == self._written:
            return
        try:
            # Only the changes, since a second copy of the game may have saved others.
            values = self._read(self.file)
            for key in self._written.keys() - texts.keys():
                values.pop(key, None)
            values |= {
                key: self[key] for key in texts if texts[key] != self._written.get(key) or key not in values
            }
            data = json.dumps(values, indent=2).encode()
            self.file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.file, data)
            write_atomically(_spare(self.file), data)
            self._written = texts
        except OSError as error:
            self._tell(f"Cannot save {self.file}: {error.strerror}.")

    @cached_property
    def _values(self) -> dict[str, Any]:
        values = {}
        if self.file:
            try:
                values = self._read(self.file)
            except OSError as error:
                self._tell(f"Cannot read {self.file}: {error.strerror}.")
                with suppress(OSError):
                    values = _parsed(_spare(self.file)) or {}
        self._written = {key: _json(key, value) for key, value in values.items()}
        return values

    def _read(self, file: Path) -> dict[str, Any]:
        """Falls back on the spare, and keeps a copy of whatever is damaged. Raises OSError."""
        for each in filter(Path.exists, (file, _spare(file))) if file.exists() else ():
            if (values := _parsed(each)) is not None:
                return values
            outcome = "Its spare is used, if it has a good one" if each == file else "The game starts afresh"
            self._tell(f"{each} is damaged, and is kept as {copy_aside(each).name}. {outcome}.")
        return {}

    def _tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            print(text, file=sys.stderr)


def _spare(file: Path) -> Path:
    return file.with_name(f"{file.name}.bak")


def _parsed(file: Path) -> dict[str, Any] | None:
    """Gives None for a damaged file. Raises OSError."""
    try:
        values = json.loads(with_retries(file.read_bytes))
    except (ValueError, RecursionError):
        return None
    return values if isinstance(values, dict) else None


def _json(key: str, value: Any) -> str:
    if not isinstance(key, str):
        raise UserError(f"cannot save under {key!r}: a key must be text")
    try:
        return json.dumps(value)
    except (TypeError, ValueError) as error:
        raise UserError(f"cannot save '{key}': {error}. Use numbers, text, lists and dictionaries.") from None
