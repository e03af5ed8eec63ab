"""An entity's fields, set or not, as the inspector lists them; and what typing into one means."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, Literal, NamedTuple

from yaml import YAMLError

from engine import Origin, UserError, to_id
from engine.editor.writing.connections import CONNECTIONS, clips_of, entity_paths, is_about, own_connections
from engine.editor.writing.formatting import amount_of, figure, flow
from engine.editor.writing.locations import Sources, Steps
from engine.editor.writing.spans import Keys, Plain, at, changed, spans
from engine.editor.writing.tables import table_of
from engine.files.paths import is_table
from engine.scene.connections import ConnectionFields, parameters
from engine.scene.layouts import LAYOUTS, Place
from engine.scene.source import Value
from engine.scene.type_schema import Schema, referred, type_schemas
from engine.values import hex_of

_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_BARE_COLOUR = re.compile(rf"(?<![\"'\w])({_COLOUR.pattern})\b")
_WORD = re.compile(r"[a-z][a-z-]*")
_ROW = "Add a field after a comma, or empty the row to delete it."
_ENTITY: Schema = {
    "instance": {"type": "string", "description": "The scene that this entity is a copy of."},
    "visible": {"type": "boolean", "default": True, "description": "False hides it and all below it."},
    "groups": {"type": "array", "description": "The groups that it joins, for connections to name."},
}


class InspectorField(NamedTuple):
    keys: Keys
    label: str
    kind: Literal["heading", "text", "list", "record", "vector", "switch", "colour", "colours", "choice"]
    value: Plain = None
    """As it is written, or else its default."""
    origin: Origin | None = None
    """None for a default."""
    note: str = ""
    choices: tuple[str, ...] = ()
    takes_table: bool = False
    is_required: bool = False
    connection: Plain = None
    """The whole of the connection that it is in."""
    is_whole: bool = False
    limits: tuple[float, float] = (-math.inf, math.inf)

    @property
    def section(self) -> Keys:
        """The keys of the heading that it is under."""
        return self.keys[: 2 if self.keys[0] == CONNECTIONS else 1]

    @property
    def cells(self) -> list[str]:
        """The field's value as one text to edit, or as one for each axis."""
        if self.kind == "vector" and isinstance(self.value, list):
            return list(map(str, self.value))
        if isinstance(self.value, list | dict):
            text = flow(self.value)
            return [
                text[1:-1] if self.kind in ("list", "colours", "record") and text[1] not in "[{" else text
            ]
        return [(self.value or "").replace("\n", "\\n")]

    def has_number(self, cell: int) -> bool:
        """Tells whether a cell holds one number of the entity's, with or without a unit."""
        if self.keys[0] != CONNECTIONS and (self.kind == "vector" or self.keys[0] == "params"):
            with suppress(ValueError):
                return math.isfinite(amount_of(self.cells[cell]))
        return False

    def meaning(self, cell: int, text: str) -> Plain:
        """Works out the field's whole value once a cell has that text. Raises UserError."""
        if self.kind == "text":
            return text.replace("\\n", "\n")
        text = text.strip()
        if self.kind == "colours" and _COLOUR.fullmatch(text) and cell >= 0:
            return changed(self.value or [], (cell,), text)
        if len(self.cells) > 1 and not re.search(r",\s", text):
            return changed(self.value, (cell,), text)
        # Where a table may be named, a lone word is taken for its name, so that a slip is explained.
        names_table = "," not in text and (is_table(text) or self.takes_table)
        if text[:1] not in "[{":
            if self.kind == "record" or isinstance(self.value, dict):
                text = f"{{{text}}}"
            elif (self.kind in ("list", "colours") and not names_table) or re.search(r",\s", text):
                text = f"[{text}]"
            else:
                return text
        try:
            return at(spans("value: " + _BARE_COLOUR.sub(r'"\1"', text)).plain, ("value",))
        except (YAMLError, KeyError, AttributeError, TypeError, RecursionError):
            raise UserError("that is not YAML; write a list as [1, 2] and a mapping as {a: 1}") from None


def fields_of(sources: Sources, path: Steps) -> Iterator[InspectorField]:
    vocabulary, written = sources.loader.vocabulary, sources.written(path).fields
    for name, schema in _ENTITY.items() if path else ():
        if name != "instance" or name in written:
            yield _field((name,), schema, written.get(name), {}, sources)
    if "params" in written:
        yield InspectorField(("params",), "params", "heading", note="The values that its file leaves open.")
        for name, value in written["params"].fields.items():
            schema = {"title": "colour"} if _COLOUR.fullmatch(str(value.data)) else {}
            field = _field(("params", name), schema, value, {}, sources)
            choices = _choices_where_used(sources, path, value) if _WORD.fullmatch(str(value.data)) else ()
            yield field._replace(kind="choice", choices=choices) if choices else field
    kinds: dict[str, Any] = {"place": Place} if "place" in written else {}
    if "repeat" in written:
        kinds["repeat"] = LAYOUTS[to_id(at(written["repeat"].plain(), ("layout",), "along"))]
    names = ["Transform"] * bool(path or "Transform" in written) + [
        key for key in written if key[0].isupper()
    ]
    for name, kind in (kinds | {name: vocabulary.components[name].schema() for name in names}).items():
        schema, shared = schema_of(kind)
        origin = written[name].origin if name in written else None
        yield InspectorField((name,), name, "heading", None, origin, schema.get("description", ""))
        # A list may have hundreds of records, and the other fields must not be buried under them.
        members = list(_members((name,), schema, written.get(name), shared, sources, path))
        records = Counter(field.keys[:-1] for field in members if field.kind == "record")
        yield from sorted(members, key=lambda field: records[field.keys[:-1]])
    for index, connection in enumerate(own_connections(sources).listed):
        if connection.fields and is_about(connection.plain(), sources, path):
            fields = _connection_fields(sources, index, connection)
            yield from (field._replace(connection=connection.plain()) for field in fields)


def _choices_where_used(sources: Sources, path: Steps, param: Value) -> tuple[str, ...]:
    """Finds the choices of the first field that a param fills."""
    kinds = sources.loader.vocabulary.components
    for entity in sources.entity(path).walk():
        for kind, component in entity.sources.items():
            for name, value in component.fields.items() if kind in kinds else ():
                if value.origin == param.origin:
                    schema, shared = schema_of(kinds[kind].schema())
                    return _field((name,), schema["properties"].get(name, {}), None, shared, sources).choices
    return ()


def _connection_fields(sources: Sources, index: int, connection: Value) -> Iterator[InspectorField]:
    keys, plain, vocabulary = (CONNECTIONS, index), connection.plain(), sources.loader.vocabulary
    title = f"On {plain['signal']}: {plain['action']} {plain.get('target') or plain.get('group')}"
    yield InspectorField(keys, title, "heading", None, connection.origin, "A connection.")
    paths = tuple(entity_paths(sources.scene.root))
    choices: dict[str, Iterable[str]] = {
        "signal": vocabulary.signals,
        "action": vocabulary.actions,
        "at": vocabulary.places,
    }
    schema, shared = schema_of(ConnectionFields)
    for name, member in schema["properties"].items():
        if name in plain or name not in ("group", "target"):
            field = _field((*keys, name), member, connection.fields.get(name), shared, sources)
            names = paths if name in ("target", "from") else tuple(choices.get(name, ()))
            field = field._replace(label=name, is_required=name not in ("from", "at"))
            yield from [field._replace(kind="choice", choices=names) if names else field] * (name != "with")
    for field in argument_fields(
        sources, plain["action"], plain.get("target"), connection.fields.get("with")
    ):
        yield field._replace(keys=(*keys, *field.keys))


def argument_fields(
    sources: Sources, action: str, target: str | None, given: Value | None
) -> Iterator[InspectorField]:
    """Lists what a connection's `with` may set."""
    for name, found in sources.loader.vocabulary.actions.items():
        if to_id(name) == to_id(action):
            schema, shared = schema_of(parameters(found))
            for field in _members(("with",), schema, given, shared, sources, ()):
                clips = clips_of(sources, target, name) if field.label == "clip" else ()
                yield field._replace(kind="choice", choices=clips) if clips else field


def needed_fields(sources: Sources, component: str) -> list[InspectorField]:
    """Lists the fields that a component cannot do without."""
    schema, shared = schema_of(sources.loader.vocabulary.components[component].schema())
    return [
        _field((component, name), schema["properties"][name], None, shared, sources)
        for name in schema.get("required", ())
    ]


def default_of(sources: Sources, component: str, name: str) -> Plain:
    """Gives a field's default, as a scene would write it."""
    schema, shared = schema_of(sources.loader.vocabulary.components[component].schema())
    return _field((component, name), schema["properties"][name], None, shared, sources).value


@cache
def schema_of(kind: Any) -> tuple[Schema, dict[str, Schema]]:
    schemas, shared = type_schemas({"": kind})
    return shared[referred(schemas[""])] if "$ref" in schemas[""] else schemas[""], shared


def _members(
    keys: Keys,
    schema: Schema,
    written: Value | None,
    shared: dict[str, Schema],
    sources: Sources,
    path: Steps,
) -> Iterator[InspectorField]:
    for name, member in schema.get("properties", {}).items():
        inner, value = (*keys, name), written.fields.get(name) if written else None
        record = next((each for each in _options(member, shared) if "properties" in each), None)
        if record and len(inner) < 4 and (value is None or value.fields):
            yield from _members(inner, record, value, shared, sources, path)
            continue
        entry = next(
            filter(None, (each.get("additionalProperties") for each in _options(member, shared))), None
        )
        if value and isinstance(entry, dict) and "$ref" in entry and "properties" in shared[referred(entry)]:
            named = {"properties": dict.fromkeys(value.fields, entry)}  # Records by name, such as clips.
            yield from _members(inner, named, value, shared, sources, path)
            continue
        yield _field(inner, member, value, shared, sources)._replace(
            is_required=name in schema.get("required", ())
        )
        for key, part in value.fields.items() if value and entry else ():  # Values by name, such as uniforms.
            kind = {"title": "colour"} if _COLOUR.fullmatch(str(part.data)) else entry
            yield _field((*inner, key), kind if isinstance(kind, dict) else {}, part, shared, sources)
        rows = table.rows if value and (table := table_of(sources, path, inner)) else value
        for index, row in enumerate(rows.data if rows and isinstance(rows.data, list) else ()):
            if row.fields:
                yield InspectorField(
                    (*inner, index), f"{name} {index + 1}", "record", row.plain(), row.origin, _ROW
                )


def _options(schema: Schema, shared: dict[str, Schema]) -> Iterator[Schema]:
    """Each form that a value may take."""
    yield schema
    for each in [shared[referred(schema)]] if "$ref" in schema else schema.get("anyOf", ()):
        yield from _options(each, shared)


def _field(
    keys: Keys, schema: Schema, written: Value | None, shared: dict[str, Schema], sources: Sources
) -> InspectorField:
    options, names = list(_options(schema, shared)), sources.loader.vocabulary.names
    types = {each.get("type") for each in options} - {None, "null"}
    choices = tuple(
        str(one) for each in options for one in each.get("enum") or names.get(each.get("names", ""), ())
    )
    is_colour = any(each.get("title") == "colour" for each in options)
    items = (item for each in options for item in each.get("prefixItems") or [each.get("items") or {}])
    inner = [each for item in items for each in _options(item, shared)]
    numbers = next((each for each in (*options, *inner) if each.get("type") in ("number", "integer")), {})
    colours = is_colour or any(each.get("title") == "colour" for each in inner)
    value = written.plain() if written else _spelt(schema.get("default"), colours)
    value = {} if value is None and types == {"object"} else value
    field = InspectorField(
        keys,
        ".".join(map(str, keys[1:] or keys)),
        "text",
        value,
        written.origin if written else None,
        schema.get("description", ""),
        choices,
        any(each.get("title") == "CSV file" for each in options),
        is_whole=numbers.get("type") == "integer",
        limits=(numbers.get("minimum", -math.inf), numbers.get("maximum", math.inf)),
    )
    if is_colour or choices or types == {"boolean"}:
        return field._replace(kind="colour" if is_colour else "choice" if choices else "switch")
    if types == {"string"} or (not types and not isinstance(value, list | dict)):
        return field
    if colours and all(isinstance(each, str) and _COLOUR.fullmatch(each) for each in value or ()):
        return field._replace(kind="colours")
    is_short = isinstance(value, list) and len(value) <= 3 and all(isinstance(each, str) for each in value)
    if any("prefixItems" in each for each in options) or "array" not in types:
        return field._replace(kind="vector" if is_short or not isinstance(value, list | dict) else "list")
    return field._replace(kind="list")


def _spelt(default: Any, colours: bool) -> Plain:
    match default:
        case bool():
            return str(default).lower()
        case int() | float():
            return figure(default)
        case (int() | float(), _, _) if colours:
            return hex_of(default)
        case list() | tuple():
            return [_spelt(each, colours) for each in default]
    return default if isinstance(default, str) else None
