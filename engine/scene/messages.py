"""Pydantic's findings, put in an author's words and at the line that caused them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.errors import unknown_of_many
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


class ItemError(ValueError):
    """Raised by a list's validator, so that the message points at one item or row."""

    def __init__(self, index: int, message: str) -> None:
        super().__init__(message)
        self.index = index


def describe(error: ValidationError, root: Value, schema: Mapping[str, Any], label: str) -> list[Problem]:
    """One problem for each cause. `label` names `root` in the messages."""
    located = [(detail, *_follow(root, detail["loc"], label)) for detail in error.errors(include_url=False)]
    strays: dict[object, list[str]] = defaultdict(list)
    explained: set[str] = set()
    for detail, _, path in located:
        if detail["type"] in _EXTRA:
            strays[detail["loc"][:-1]].append(str(detail["loc"][-1]).lower())
        if not detail["type"].endswith("_type"):
            explained.update(path[: end.start()] for end in re.finditer(r"[.[]|$", path))
    found: dict[object, list[Problem]] = {}
    for detail, value, path in located:
        kind, above, last = detail["type"], detail["loc"][:-1], str(detail["loc"][-1:] and detail["loc"][-1])
        cause = detail.get("ctx", {}).get("error")
        if isinstance(cause, ElsewhereError):
            found[path] = list(cause.problems)
        elif isinstance(cause, ItemError):
            item, path = _follow(value, [cause.index], path)
            found[path] = [Problem(item.origin, str(cause), path)]
        elif kind in _EXTRA:
            parent, path = _follow(root, above, label)
            message = _stray(last, value, _field_names(schema, above))
            found[path, last] = [Problem(parent.keys.get(last, value.origin), message, path)]
        elif kind in _MISSING and not isinstance(value.data, list):
            # A misspelt field is a missing one too, but it has been reported.
            if not get_close_matches(last, strays[above]):
                found[path, last] = [Problem(value.origin, f"the field '{last}' is missing", path)]
        # A union complains once for each kind that it could be; the kind that nearly fitted says the most.
        elif not (kind.endswith("_type") and path in explained):
            found.setdefault(path, [Problem(value.origin, _complaint(detail, value), path)])
    return [problem for problems in found.values() for problem in problems]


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
    return unknown_of_many("field", key, valid) if valid else f"unknown field '{key}'"


def _complaint(detail: ErrorDetails, value: Value) -> str:
    kind, context = detail["type"], detail.get("ctx", {})
    found = "a list" if isinstance(value.data, list) else "a mapping"
    if isinstance(value.data, str):
        found = f"'{value.data[:60]}'"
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


def _field_names(schema: Mapping[str, Any], steps: Sequence[str | int]) -> list[str]:
    """The fields of the record at a path in a pydantic core schema."""
    shared = {each["ref"]: each for each in schema.get("definitions", ())}

    def search(node: Any, steps: Sequence[str | int]) -> list[str]:
        if node["type"] == "definition-ref":
            return search(shared[node["schema_ref"]], steps) if node["schema_ref"] in shared else []
        if "schema" in node:
            return search(node["schema"], steps)
        if "fields" in node:
            fields = node["fields"]
            pairs = fields.items() if isinstance(fields, dict) else ((each["name"], each) for each in fields)
            named = {each.get("validation_alias", name): each for name, each in pairs}
            if not steps:
                return list(named)
            return search(named[steps[0]], steps[1:]) if steps[0] in named else []
        inner = node.get("items_schema") or node.get("values_schema") or node.get("choices") or []
        if node["type"] == "tagged-union":
            inner = node["choices"].get(steps[0], [])
        members = inner if isinstance(inner, list) else [inner]
        return [
            name for each in members for name in search(each[0] if type(each) is tuple else each, steps[1:])
        ]

    return list(dict.fromkeys(search(schema, steps)))
