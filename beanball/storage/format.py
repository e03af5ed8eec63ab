"""JSON that says what it is and which version of that it is."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import to_json

from beanball.storage.changes import apply_changes


class Stored(BaseModel):
    """The base of all that is saved. It is frozen, so another thread can write it out."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


T = TypeVar("T", bound=Stored)
Migration = Callable[[dict[str, Any]], dict[str, Any]]


class DamagedError(Exception):
    """The bytes are not what the format describes. The message says how."""


class NewerError(Exception):
    """A later version of the game wrote the file."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """Turns one kind of stored value into bytes and back. To change the format, add a migration."""

    name: str
    model: type[T]
    migrations: tuple[Migration, ...] = ()
    """The first turns version 1 into 2, the next 2 into 3."""
    compact: bool = False
    """One line, without the fields that hold their defaults. Those defaults are then part of the format."""
    grows: bool = False
    """Whether a compact file may end with a list of `changes`, as `GrowingFile` writes it."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def encode(self, value: T) -> bytes:
        """The two objects are joined as text, since a long game would take megabytes more as one dict."""
        indent = None if self.compact else 2
        head = to_json({"format": self.name, "version": self.version}, indent=indent)
        body = value.model_dump_json(indent=indent, exclude_defaults=self.compact).encode()
        return (head if body == b"{}" else head.rstrip(b"\n}") + b"," + body[1:]) + b"\n"

    def decode(self, data: bytes) -> T:
        """Parses, migrates and checks stored bytes. Raises DamagedError or NewerError."""
        try:
            return self.model.model_validate(self.fields_in(data))
        except ValidationError as error:
            raise DamagedError(first_problem(error)) from None

    def fields_in(self, data: bytes) -> dict[str, Any]:
        """Parses and migrates stored bytes, without checking the fields.

        Raises DamagedError or NewerError.
        """
        try:
            fields = json.loads(data)
        except (ValueError, RecursionError) as error:
            raise DamagedError(f"it is not JSON: {error}") from None
        if not isinstance(fields, dict) or fields.pop("format", None) != self.name:
            raise DamagedError(f'it lacks "format": "{self.name}"')
        version = fields.pop("version", None)
        if type(version) is not int or version < 1:
            raise DamagedError('its "version" is not a whole number from 1 up')
        if version > self.version:
            raise NewerError(
                f"it comes from a newer Beanball (format {version}; this one reads up to {self.version})"
            )
        try:
            if self.grows:
                apply_changes(fields)
            for migrate in self.migrations[version - 1 :]:
                fields = migrate(fields)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            raise DamagedError(f"it does not have the shape of version {version}") from None
        return cast("dict[str, Any]", fields)


def first_problem(error: ValidationError) -> str:
    problem: Mapping[str, Any] = error.errors(include_url=False)[0]
    field = ".".join(map(str, problem["loc"]))[:120]
    return f"{field!r}: {problem['msg']}" if field else str(problem["msg"])
