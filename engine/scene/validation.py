"""Gives text its meaning, by the type of the field that it is in."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import SchemaValidator, core_schema

from engine.errors import unknown
from engine.scene.messages import ElsewhereError, describe
from engine.scene.problems import SceneError
from engine.scene.source import Text, Value
from engine.values import number, to_id, whole_number

_NOT_SCHEMAS = frozenset(["metadata", "serialization", "default", "config", "function"])


def validate(value: Value, kind: Any, context: Mapping[str, Any], label: str = "") -> Any:
    """Turns a value into any type that pydantic knows, refusing unknown keys. Raises SceneError."""
    validator, schema = _validator(kind)
    try:
        return validator.validate_python(value.plain(), context=context, extra="forbid")
    except ValidationError as error:
        raise SceneError(describe(error, value, schema, label)) from None


def validate_within(plain: Any, kind: Any, context: Mapping[str, Any], label: str) -> Any:
    """Validates a field whose type depends on another field, from a validator. Raises ValueError."""
    validator, schema = _validator(kind)
    try:
        return validator.validate_python(plain, context=context, extra="forbid")
    except ValidationError as error:
        if (value := _written(plain)) is None:
            raise ValueError(error.errors()[0]["msg"]) from None
        raise ElsewhereError(describe(error, value, schema, label)) from None


def _written(plain: Any) -> Value | None:
    """Finds the places of plain data again from its text. None if it holds no text at all."""
    if isinstance(plain, Text):
        return Value(str(plain), plain.origin)
    parts: dict[Any, Any] = plain if isinstance(plain, dict) else dict(enumerate(plain or ()))
    found = {key: _written(part) for key, part in parts.items()}
    origin = next((part.origin for part in found.values() if part), None)
    if origin is None:
        return None
    values = {key: part or Value(None, origin) for key, part in found.items()}
    return Value(values if isinstance(plain, dict) else list(values.values()), origin)


@cache
def _validator(kind: Any) -> tuple[SchemaValidator, Mapping[str, Any]]:
    """Built on first use, since a schema costs milliseconds and most runs need few."""
    schema = TypeAdapter(kind).core_schema
    return SchemaValidator(_forgiving(schema)), schema


def _forgiving(node: Any) -> Any:
    """Copies a core schema, so that even a plain `float` takes `1/3` and any `Literal` ignores case."""
    if isinstance(node, list | tuple):
        return type(node)(map(_forgiving, node))
    if not isinstance(node, dict):
        return node
    kind = node.get("type")
    if kind == "float":
        return _read_first(number, node | {"allow_inf_nan": False})
    if kind == "int":
        return _read_first(whole_number, node)
    if kind == "literal":
        return _read_first(_chooser({str(each): each for each in node["expected"]}), node)
    if kind == "enum":
        return _read_first(_chooser({str(each.value): each for each in node["members"]}), node)
    opaque = _NOT_SCHEMAS if isinstance(kind, str) else ()
    return {key: part if key in opaque else _forgiving(part) for key, part in node.items()}


def _read_first(reader: Callable[[Any], Any], node: Any) -> Any:
    inner = dict(node)
    return core_schema.no_info_before_validator_function(reader, inner, ref=inner.pop("ref", None))


def _chooser(choices: dict[str, Any]) -> Callable[[Any], Any]:
    by_id = {to_id(name): choice for name, choice in choices.items()}

    def choose(text: Any) -> Any:
        if not isinstance(text, str):
            return text
        if to_id(text) not in by_id:
            raise ValueError(unknown("choice", text, choices))
        return choices.get(text, by_id[to_id(text)])

    return choose
