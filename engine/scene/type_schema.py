"""What Python's types say about a scene's values, as JSON Schema, with their docstrings."""

import ast
import inspect
from collections.abc import Mapping
from itertools import pairwise
from textwrap import dedent
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

Schema = dict[str, Any]

_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}


def type_schemas(kinds: Mapping[str, Any]) -> tuple[dict[str, Schema], dict[str, Schema]]:
    """A schema for each named type, and the definitions that they refer to."""
    schemas, shared = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(kind)) for name, kind in kinds.items()],
        ref_template="#/definitions/{model}",
        schema_generator=_Documented,
    )
    return {name: schema for (name, _), schema in schemas.items()}, shared.get("$defs", {})


def referred(schema: Schema) -> str:
    """The name of the definition that a schema refers to."""
    return str(schema["$ref"].rpartition("/")[2])


def summary(documented: Any) -> str:
    """The first paragraph of a docstring, on one line. A dataclass that has none gets its signature."""
    text = " ".join(inspect.cleandoc(documented.__doc__ or "").partition("\n\n")[0].split())
    return "" if text.startswith(f"{documented.__name__}(") else text


class _Documented(GenerateJsonSchema):
    ignored_warning_kinds = frozenset(["skipped-choice", "non-serializable-default"])  # type: ignore[assignment]

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        # Pydantic leaves its own names on the bounds of a type that has a validator.
        result = super().generate_inner(schema)
        return {_BOUNDS.get(key, key): value for key, value in result.items()}

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> JsonSchemaValue:
        result = super().dataclass_schema(schema)
        fields = self.resolve_ref_schema(result)
        notes = _field_notes(schema["cls"])
        arguments: Any = schema["schema"]
        for each in arguments.get("fields", ()):
            shown = fields["properties"].get(each.get("validation_alias", each["name"]))
            if shown is not None and each["name"] in notes:
                shown["description"] = notes[each["name"]]
        fields.update(description=summary(schema["cls"]), additionalProperties=False)
        return result


def _field_notes(kind: type) -> dict[str, str]:
    """The strings written under a class's fields, which Python itself throws away."""
    notes = {}
    for each in reversed(kind.__mro__):
        try:
            body = ast.parse(dedent(inspect.getsource(each))).body[0].body  # type: ignore[attr-defined]
        except (OSError, TypeError):  # Built in, or made at run time.
            continue
        for statement, following in pairwise(body):
            match statement, following:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(note))):
                    notes[name] = " ".join(note.split())
    return notes
