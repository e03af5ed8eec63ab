"""The Markdown reference to everything that a scene can name."""

import json
from collections.abc import Iterator
from math import inf
from typing import Any

from engine.scene.connections import parameters
from engine.scene.type_schema import Schema, referred, summary, type_schemas
from engine.scene.vocabulary import Vocabulary
from engine.values import hex_of

_WORDS = {"integer": "whole number", "string": "text", "boolean": "true or false", "object": "mapping"}
_BOUNDS = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "exclusiveMaximum": "<"}


def reference(vocabulary: Vocabulary) -> str:
    """Sections on the components, the records inside them, the signals and the actions."""
    components = dict(sorted(vocabulary.components.items()))
    actions = dict(sorted(vocabulary.actions.items()))
    kinds = {name: kind.schema() for name, kind in components.items()}
    schemas, definitions = type_schemas(kinds | {name: parameters(each) for name, each in actions.items()})

    def section(name: str, note: str, record: Schema) -> str:
        return "\n\n".join(filter(None, [f"### {name}", note, "\n".join(_table(record, definitions))]))

    def named(name: str, documented: Any) -> str:
        return section(name, summary(documented), definitions[referred(schemas[name])])

    own = {referred(schema) for schema in schemas.values()}
    records = {name: each for name, each in definitions.items() if name not in own and "properties" in each}
    signals = [f"| `{name}` | {signal.doc} |" for name, signal in sorted(vocabulary.signals.items())]
    parts = [
        "## Components",
        ", ".join(_link(name) for name in components),
        *(named(name, kind) for name, kind in components.items()),
        "## Records inside components",
        *(section(name, each.get("description", ""), each) for name, each in sorted(records.items())),
        "## Signals",
        "\n".join(["| Signal | Raised when |", "|---|---|", *signals]),
        "## Actions",
        *(named(name, action.run) for name, action in actions.items()),
    ]
    return "\n\n".join(parts)


def _table(record: Schema, definitions: dict[str, Schema]) -> Iterator[str]:
    noted = any("description" in field for field in record["properties"].values())
    if record["properties"]:
        yield f"| Field | Takes | Default |{' Meaning |' * noted}\n|---|---|---|{'---|' * noted}"
    for name, field in record["properties"].items():
        takes = _takes(field, definitions)
        default = "required" if name in record.get("required", ()) else _default(field.get("default"), takes)
        meaning = field.get("description", "").replace("|", "\\|")
        yield f"| `{name}` | {takes} | {default} |" + f" {meaning} |" * noted


def _takes(schema: Schema, definitions: dict[str, Schema]) -> str:
    if "$ref" in schema:
        name = referred(schema)
        return _link(name) if "properties" in definitions[name] else _takes(definitions[name], definitions)
    if "enum" in schema or "const" in schema:
        return _choices(schema.get("enum") or [schema["const"]])
    if "title" in schema:
        words = schema["title"]
    elif members := schema.get("anyOf") or schema.get("oneOf"):
        words = " or ".join(_takes(each, definitions) for each in members if each.get("type") != "null")
    elif "prefixItems" in schema:
        words = f"[{', '.join(_takes(each, definitions) for each in schema['prefixItems'])}]"
    elif "items" in schema:
        words = f"list of {_takes(schema['items'], definitions)}"
    elif isinstance(values := schema.get("additionalProperties"), dict):
        keys = _takes(schema.get("propertyNames", {"title": "name"}), definitions)
        words = f"mapping of {keys} to {_takes(values, definitions)}"
    else:
        words = _WORDS.get(schema.get("type", ""), schema.get("type", "anything"))
    if schema.get("exclusiveMinimum", -inf) >= schema.get("minimum", inf):
        schema = {key: part for key, part in schema.items() if key != "minimum"}
    bounds = [f"{sign} {schema[key]:g}" for key, sign in _BOUNDS.items() if key in schema]
    return f"{words} ({', '.join(bounds)})" if bounds and words != "share" else str(words)


def _default(value: Any, takes: str) -> str:
    if value is None or value in ("", [], {}):
        return ""
    if takes.endswith("colour") and isinstance(value, list):
        value = list(map(hex_of, value)) if takes.startswith("list") else hex_of(value)
    text = json.dumps(json.loads(json.dumps(value), parse_float=_rounded), ensure_ascii=False)
    return f"`{text}`"


def _rounded(text: str) -> float:
    value = float(f"{float(text):.6g}")
    return int(value) if value.is_integer() else value


def _choices(names: list[Any]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _link(name: str) -> str:
    return f"[{name}](#{name.lower()})"
