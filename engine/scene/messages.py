"""Pydantic's findings, put in an author's words and at the line that caused them."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.errors import unknown
from engine.scene.problems import Problem
from engine.scene.source import Value

_EXTRA = ("extra_forbidden", "unexpected_keyword_argument")
_MISSING = ("missing", "missing_argument", "missing_keyword_only_argument")
_EXPECTED = {
    "bool": "true or false",
    "dataclass": "a mapping of fields",
    "dict": "a mapping",
    "float": "a number",
    "frozen": "a list",
    "int": "a whole number",
    "list": "a list",
    "model": "a mapping of fields",
    "path": "a file name",
    "set": "a list",
    "string": "text",
    "tuple": "a list",
}
_COMMA_HINT = "a comma separates values here, so write 1.5 and 1200 rather than 1,5 and 1,200"


class ElsewhereError(ValueError):
    """Raised by a field's validator for problems that it has placed itself, in another file."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def describe(error: ValidationError, root: Value, schema: Mapping[str, Any], label: str) -> list[Problem]:
    """One problem for each cause. `label` names `root` in the messages."""
    located = [(detail, *_follow(root, detail["loc"], label)) for detail in error.errors(include_url=False)]
    # A misspelt field is also a missing one, and a union complains once for each kind that it could be.
    misspelt = {
        (value, name)
        for detail, value, _ in located
        if detail["type"] in _MISSING
        for name in [str(detail["loc"][-1])]
        if get_close_matches(name, [key.lower() for key in _strays(located, detail)])
    }
    telling = [path for detail, _, path in located if not detail["type"].endswith("_type")]
    found: dict[object, list[Problem]] = {}
    for detail, value, path in located:
        kind, last = detail["type"], str(detail["loc"][-1]) if detail["loc"] else ""
        cause = detail.get("ctx", {}).get("error")
        if isinstance(cause, ElsewhereError):
            found[path] = list(cause.problems)
        elif kind in _EXTRA:
            parent, path = _follow(root, detail["loc"][:-1], label)
            message = _stray(last, value, field_names(schema, detail["loc"][:-1]))
            found[path, last] = [Problem(parent.keys.get(last, value.origin), _at(path, message))]
        elif kind in _MISSING and not isinstance(value.data, list):
            if (value, last) not in misspelt:
                found[path, last] = [Problem(value.origin, _at(path, f"the field '{last}' is missing"))]
        elif not (kind.endswith("_type") and any(_inside(other, path) for other in telling)):
            found.setdefault(path, [Problem(value.origin, _at(path, _complaint(detail, value)))])
    return [problem for problems in found.values() for problem in problems]


def _strays(located: Sequence[tuple[ErrorDetails, Value, str]], beside: ErrorDetails) -> set[str]:
    nearby = (detail for detail, _, _ in located[:200] if detail["loc"][:-1] == beside["loc"][:-1])
    return {str(detail["loc"][-1]) for detail in nearby if detail["type"] in _EXTRA}


def _inside(path: str, outer: str) -> bool:
    return path.startswith(outer) and path[len(outer) : len(outer) + 1] in ("", ".", "[")


def _at(path: str, message: str) -> str:
    return f"{path}: {message}" if path else message


def _follow(value: Value, steps: Sequence[str | int], path: str) -> tuple[Value, str]:
    """The deepest value on pydantic's path, whose other steps name a union's members."""
    for step in steps:
        if isinstance(value.data, list) and isinstance(step, int) and step < len(value.data):
            value, path = value.data[step], f"{path}[{step}]"
        elif isinstance(step, str) and step in value.fields:
            value, path = value.fields[step], f"{path}.{step}" if path else step
    return value, path


def _stray(key: str, value: Value, valid: Sequence[str]) -> str:
    if value.data is None and key[:1].isdigit():
        return f"'{key}' stands alone: {_COMMA_HINT}"
    if value.data is None and ":" in key:
        return f"'{key}' needs a space after its colon"
    return unknown("field", key, valid) if valid else f"unknown field '{key}'"


def _complaint(detail: ErrorDetails, value: Value) -> str:
    kind, context = detail["type"], detail.get("ctx", {})
    found = {list: "a list", dict: "a mapping"}.get(type(value.data), f"'{value.data}'")
    if kind in ("value_error", "assertion_error"):
        return str(context["error"])
    if value.data is None:
        return "it has no value"
    if isinstance(value.data, list) and kind in _MISSING:
        return f"the list is too short, with only {len(value.data)}"
    if kind == "too_long" and isinstance(value.data, list):
        hint = (
            f"; {_COMMA_HINT}" if context["max_length"] < len(value.data) <= 2 * context["max_length"] else ""
        )
        return f"expected at most {context['max_length']} values, not {len(value.data)}{hint}"
    if kind.endswith(("_type", "_parsing")) and (expected := _EXPECTED.get(kind.partition("_")[0])):
        return f"expected {expected}, not {found}"
    message = re.sub(r"^\w+ should", "should", detail["msg"]).replace(" after validation", "")
    return f"{message}, not {found}" if isinstance(value.data, str) else message


def field_names(schema: Mapping[str, Any], steps: Sequence[str | int]) -> list[str]:
    """The fields of the record at a path in a pydantic core schema."""
    shared = {each["ref"]: each for each in schema.get("definitions", ())}

    def search(node: Mapping[str, Any], steps: Sequence[str | int]) -> list[str]:
        if node["type"] == "definition-ref":
            return search(shared[node["schema_ref"]], steps) if node["schema_ref"] in shared else []
        if isinstance(listed := node.get("fields"), dict) or node["type"] == "dataclass-args":
            pairs = listed.items() if isinstance(listed, dict) else ((each["name"], each) for each in listed)
            named = {
                each.get("validation_alias", name): each for name, each in pairs if each.get("init", True)
            }
            if not steps:
                return list(named)
            return search(named[steps[0]]["schema"], steps[1:]) if steps[0] in named else []
        if "schema" in node:
            return search(node["schema"], steps)
        inner = node.get("items_schema") or node.get("values_schema") or node.get("choices") or []
        if node["type"] == "tagged-union":
            inner = [inner[steps[0]]] if steps[0] in inner else []
        members = [each[0] if isinstance(each, tuple) else each for each in _as_list(inner)]
        return [name for member in members for name in search(member, steps[1:])]

    return search(schema, steps)


def _as_list(inner: Any) -> list[Any]:
    return inner if isinstance(inner, list) else [inner]
