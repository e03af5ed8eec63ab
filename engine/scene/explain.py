"""An entity's final values, each with the place that set it."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_type_hints

from engine.scene.layouts import Placement
from engine.scene.scene import Scene
from engine.scene.source import Origin, Value
from engine.scene.table import read_table
from engine.values import Color, hex_of

_PLAIN_NUMBER = re.compile(r"[-+]?\d*\.?\d+")
_Row = tuple[str, str, Origin | None]


class Fact(NamedTuple):
    """One value of an entity."""

    section: str
    """Its component. Empty for a structural key, such as `instance`."""
    field: str
    value: str
    """As it was written, followed by what that came to where the two differ: `330 ft = 100.584`."""
    origin: Origin | None
    """None for a default."""


def explain(scene: Scene, path: str) -> list[Fact]:
    """Lists an entity's values, and where each was set. Raises SceneError if there is no such entity."""
    entity = scene.entity(path)
    sources = dict(entity.sources)
    facts = list(_placement(entity.placement or Placement(), sources))
    for kind, prototype in entity.components.items():
        written = entity.source_of(kind)
        found = list(_walk("", prototype.make(), written, kind, scene))
        facts += [Fact(kind.__name__, *each) for each in found or [("", "", written.origin)]]
    structure = [
        Fact("", "groups" if name.startswith("groups.") else name, _written(leaf), leaf.origin)
        for key, value in sources.items()
        if key[0].islower() and not key.startswith("builtin.")
        for name, leaf in value.leaves(key)
        if leaf.origin.line
    ]
    return structure + facts


def _placement(final: Placement, sources: dict[str, Value]) -> Iterator[Fact]:
    written = sources["Transform"].fields if "Transform" in sources else {}
    mover = sources.get("place") or sources.get("repeat")
    for name, value, default in zip(final._fields, final, Placement(), strict=True):
        if name in written:
            yield Fact("Transform", name, _both(written[name], value), written[name].origin)
        else:
            yield Fact("Transform", name, _shown(value), mover.origin if mover and value != default else None)


def _walk(path: str, final: Any, written: Value | None, hint: Any, scene: Scene) -> Iterator[_Row]:
    """Goes down a validated value and the text that it came from, side by side."""
    given = written.fields if written else {}
    if is_dataclass(final):
        hints = _hints(type(final))  # type: ignore[arg-type]
        for each in fields(final):
            hint = hints[each.name]
            word = next(filter(None, (getattr(note, "alias", "") for note in get_args(hint))), each.name)
            yield from _walk(
                f"{path}.{word}".lstrip("."), getattr(final, each.name), given.get(word), hint, scene
            )
    elif isinstance(final, dict) and given:
        for (key, part), text in zip(final.items(), given.values(), strict=False):
            yield from _set_only(_walk(f"{path}.{key}", part, text, hint, scene))
    elif written and isinstance(final, tuple | list) and final and is_dataclass(final[0]):
        items = rows_of(written, type(final[0]), scene)
        for index, (part, text) in enumerate(zip(final, items, strict=False)):
            yield from _set_only(_walk(f"{path}[{index}]", part, text, hint, scene))
    elif written is None:
        yield path, _shown(final, _mentions(hint, Color)), None
    else:
        yield path, _written(written) if _mentions(hint, Color) else _both(written, final), written.origin


def _set_only(rows: Iterator[_Row]) -> Iterator[_Row]:
    """Inside a list or a mapping, each item's defaults would bury what was written."""
    return (row for row in rows if row[2] is not None)


def rows_of(name: Value, record: type, scene: Scene) -> list[Value]:
    """A table's records as they were written, in the scene or in the CSV file that it named."""
    if isinstance(name.data, list):
        return name.data
    wanted = Path(str(name.data).replace("\\", "/"))
    beside = (name.origin.file.parent / wanted).resolve()
    file = beside if beside in scene.files else next(each for each in scene.files if each.name == wanted.name)
    return read_table(file, [each.name for each in fields(record)]).listed


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _mentions(hint: Any, wanted: Any) -> bool:
    return hint is wanted or any(_mentions(each, wanted) for each in get_args(hint))


def _both(written: Value, final: Any) -> str:
    text, result = _written(written), _shown(final)
    typed, meant = (
        [_as_number(part) for part in re.split(r"[][, ]+", each) if part] for each in (text, result)
    )
    same = typed == meant or (len(typed) == 1 and set(meant) == set(typed))
    return text if same or isinstance(final, Path) else f"{text} = {result}"


def _as_number(text: str) -> str:
    return _shown(float(text)) if _PLAIN_NUMBER.fullmatch(text) else text


def _written(value: Value) -> str:
    return _shown(value.plain())


def _shown(value: Any, colour: bool = False) -> str:
    match value:
        case None:
            return "none"
        case bool():
            return str(value).lower()
        case Enum():
            return str(value.value)
        case float():
            return f"{round(value, 6) + 0:.6g}"
        case (int() | float(), _, _) if colour:
            return hex_of(value)
        case tuple() | list():
            return f"[{', '.join(_shown(each, colour) for each in value)}]"
        case dict():
            return "{" + ", ".join(f"{key}: {_shown(each, colour)}" for key, each in value.items()) + "}"
    return str(value).replace("\n", "\\n")
