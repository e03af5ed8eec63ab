"""The JSON Schema that lets an editor complete and check a scene as it is typed.

It is looser than the loader: any field may be left to another layer, and any value may be a param.
"""

import re
from collections.abc import Iterable
from typing import Any

from engine.scene.connections import ConnectionFields, parameters
from engine.scene.layouts import LAYOUTS, Place
from engine.scene.outline import ENTITY_KEYS, FILE_KEYS
from engine.scene.type_schema import Schema, referred, summary, type_schemas
from engine.scene.vocabulary import Vocabulary

_PARAM = r"^\$[^0-9$]"
_TYPED_FORMS = {
    "number": "^\\s*[-+\u2212\u2013]?[0-9.]",
    "integer": "^\\s*[-+\u2212\u2013]?[0-9.]",
    "boolean": "^([Yy]es|[Nn]o|[Oo]n|[Oo]ff|YES|NO|ON|OFF|true|false)$",
}
_ENTITY = {"$ref": "#/definitions/entity"}
_NAMES = {"type": ["array", "string", "null"], "items": {"type": "string"}}


def editor_schema(vocabulary: Vocabulary) -> Schema:
    """A draft 7 schema for every scene that uses this vocabulary."""
    kinds = {name: kind.schema() for name, kind in vocabulary.components.items()}
    kinds |= {f"repeat {name}": layout for name, layout in LAYOUTS.items()}
    kinds |= {f"with {name}": parameters(action) for name, action in vocabulary.actions.items()}
    schemas, definitions = type_schemas(kinds | {"place": Place, "connection": ConnectionFields})

    # An override may change a repeat's count without naming its layout, so one schema takes them all.
    repeat: dict[str, list[Schema]] = {}
    for name in LAYOUTS:
        for key, field in definitions.pop(referred(schemas[f"repeat {name}"]))["properties"].items():
            if field not in repeat.setdefault(key, []):
                repeat[key].append(field)
    repeat["layout"] = [{"enum": list(LAYOUTS)}]
    definitions[referred(schemas["connection"])]["properties"] |= {
        "signal": {"enum": list(vocabulary.signals)},
        "action": {"enum": list(vocabulary.actions)},
        "with": {"anyOf": [*(schemas[f"with {name}"] for name in vocabulary.actions), {"type": "null"}]},
    }
    entities = {"type": "object", "additionalProperties": _ENTITY}
    structure = {
        "extends": ({"type": "string"}, "The scene that this one starts from."),
        "instance": ({"type": "string"}, "The scene that this entity is a copy of."),
        "entities": (entities, "New entities, by name."),
        "children": (entities, "New entities below this one, by name."),
        "overrides": (entities, "Changes to existing entities, by path."),
        "remove": (_NAMES, "The paths of entities to take away."),
        "groups": (_NAMES, "The groups that this entity joins."),
        "params": ({"type": "object"}, "Values for `$name`."),
        "visible": ({"type": "boolean"}, "False hides this entity and all below it."),
        "place": (schemas["place"], summary(Place)),
        "repeat": (_record({key: {"anyOf": each} for key, each in repeat.items()}), "Lays out copies."),
        "connections": ({"type": "array", "items": schemas["connection"]}, summary(ConnectionFields)),
    }
    structure |= {name: (schemas[name], summary(kind)) for name, kind in vocabulary.components.items()}

    def keys(allowed: Iterable[str]) -> Schema:
        chosen = {key: structure[key] for key in (*allowed, *vocabulary.components)}
        return _record(
            {
                key: {"anyOf": [each, {"type": "null"}], "description": note}
                for key, (each, note) in chosen.items()
            }
        )

    definitions["entity"] = {"anyOf": [keys(ENTITY_KEYS), {"type": "null"}]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **_loosen(keys(FILE_KEYS), vocabulary),
        "definitions": {name: _loosen(each, vocabulary) for name, each in definitions.items()},
    }


def _record(properties: dict[str, Any]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _loosen(strict: Any, vocabulary: Vocabulary) -> Any:
    if isinstance(strict, list):
        return [_loosen(each, vocabulary) for each in strict]
    if not isinstance(strict, dict):
        return strict
    schema = {
        key: value for key, value in strict.items() if key not in ("required", "discriminator", "format")
    }
    for new, old in (("anyOf", "oneOf"), ("items", "prefixItems")):
        if old in schema:
            schema[new] = schema.pop(old)
    for key in ("anyOf", "items", "additionalProperties", "propertyNames"):
        if key in schema:
            schema[key] = _loosen(schema[key], vocabulary)
    if "properties" in schema:
        schema["properties"] = {key: _loosen(each, vocabulary) for key, each in schema["properties"].items()}
    if "const" in schema:
        schema["enum"] = [schema.pop("const")]
    if (known := vocabulary.names.get(schema.pop("names", ""))) is not None:
        schema["enum"] = sorted(known)
    kind = schema.get("type")
    if "enum" in schema:
        schema.pop("type", None)
        choices = schema.pop("enum")
        pattern = "|".join([_PARAM, *(_any_case(str(each)) for each in choices)])
        schema["anyOf"] = [{"enum": choices or [None]}, {"type": "string", "pattern": pattern}]
    elif kind == "string":
        schema["type"] = ["string", "number", "boolean"]
        schema.pop("pattern", None)
    elif isinstance(kind, str) and kind != "null":
        schema["type"] = [kind, "string"]
        schema["pattern"] = "|".join(filter(None, [_PARAM, _TYPED_FORMS.get(kind)]))
    return schema


def _any_case(name: str) -> str:
    letters = (
        f"[{each.lower()}{each.upper()}]" if each.isalpha() else "[-_ ]" if each in "-_ " else re.escape(each)
        for each in name
    )
    return f"^{''.join(letters)}$"
