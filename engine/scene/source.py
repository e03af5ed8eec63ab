"""What a file says, as text, with the place where it says it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from engine.files.paths import sealed_folder

PARAM = re.compile(r"\$(\$?[^\W\d][\w-]*)")
"""`$name` takes a param's value, and `$$name` is the text `$name`."""

_NO_PARAMS: frozenset[str] = frozenset()
_NO_KEYS: dict[str, Origin] = {}


class Origin(NamedTuple):
    """A place in a file, counted from 1. With no line, `file` is only a label."""

    file: Path
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        here = pack.parent if (pack := sealed_folder(self.file)) else Path.cwd()
        file = self.file.relative_to(here) if self.file.is_relative_to(here) else self.file
        return f"{file}:{self.line}:{self.column}" if self.line else str(file)


class Text(str):
    """A scalar that knows where it was written, so that a file name can be found beside its scene."""

    __slots__ = ("origin",)
    origin: Origin


class Value:
    """A scalar's text, None, a list or a mapping. It never changes, so scenes share it freely."""

    __slots__ = ("data", "depth", "keys", "origin", "params", "size")

    def __init__(
        self,
        data: str | list[Value] | dict[str, Value] | None,
        origin: Origin,
        keys: dict[str, Origin] | None = None,
    ) -> None:
        self.data = data
        self.origin = origin
        self.keys = keys or _NO_KEYS
        """Where each key of a mapping is."""
        size, depth, params = 1, 0, _NO_PARAMS
        if isinstance(data, str):
            if data[:1] == "$" and (match := PARAM.fullmatch(data)):
                params = frozenset([match[1]])
        elif data:
            for part in data.values() if isinstance(data, dict) else data:
                size += part.size
                if part.depth >= depth:
                    depth = part.depth + 1
                if part.params:
                    params |= part.params
        self.size: int = size
        """How many values it holds when written out in full."""
        self.depth: int = depth
        self.params: frozenset[str] = params
        """The names of the params that it waits for."""

    @classmethod
    def of(cls, plain: object, origin: Origin) -> Value:
        """Python data, as if it had been typed at `origin`."""
        if isinstance(plain, dict):
            fields = {str(key): cls.of(part, origin) for key, part in plain.items()}
            return cls(fields, origin, dict.fromkeys(fields, origin))
        if isinstance(plain, list | tuple):
            return cls([cls.of(part, origin) for part in plain], origin)
        scalar = cls(None if plain is None else str(plain), origin)
        scalar.params = _NO_PARAMS
        return scalar

    @property
    def fields(self) -> dict[str, Value]:
        """A mapping's entries. Anything else has none."""
        return self.data if isinstance(self.data, dict) else {}

    @property
    def listed(self) -> list[Value]:
        """A list's items, or a lone value as one."""
        return self.data if isinstance(self.data, list) else [] if self.data is None else [self]

    def parts(self) -> Iterable[tuple[str | int, Value]]:
        """A mapping's entries, or a list's items with their indices."""
        return enumerate(self.data) if isinstance(self.data, list) else self.fields.items()

    def plain(self) -> Any:
        """Fresh dicts, lists and `Text`, for a field's type to interpret."""
        data = self.data
        if isinstance(data, str):
            text = Text(data)
            text.origin = self.origin
            return text
        if isinstance(data, dict):
            return {key: part.plain() for key, part in data.items()}
        return None if data is None else [part.plain() for part in data]

    def merged(self, later: Value) -> Value:
        """Mappings merge field by field. Anything else is replaced."""
        if not isinstance(self.data, dict) or not isinstance(later.data, dict):
            return later
        fields = dict(self.data)
        for key, part in later.data.items():
            fields[key] = fields[key].merged(part) if key in fields else part
        return Value(fields, later.origin, self.keys | later.keys)

    def leaves(self, path: str = "") -> Iterator[tuple[str, Value]]:
        """Each scalar and each list of scalars, with a path such as `points[2].height`."""
        if self.fields:
            for key, part in self.fields.items():
                yield from part.leaves(f"{path}.{key}" if path else key)
        elif isinstance(self.data, list) and self.depth > 1:
            for index, part in enumerate(self.data):
                yield from part.leaves(f"{path}[{index}]")
        else:
            yield path, self
