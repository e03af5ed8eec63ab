"""The `changes` list that ends a growing file, so that a save writes only what is new.

Each entry maps places, such as `replay.rounds.0.pitches.7`, to their new values. An entry is written over
the file's closing brackets and ends with new ones. So the file stays one JSON object, and a cut anywhere
in it shows as damage.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import compress, count
from operator import is_not
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from rules.packed import PackedPoints

CHANGES = "changes"
_PLAIN_END, _LIST_END = b"}\n", b"\n]}\n"


def appendix(old: BaseModel, new: BaseModel, first: bool) -> tuple[bytes, bytes]:
    """The end of a compact file that holds `old`, and the bytes to put there so that it holds `new`."""
    entry = to_json({place.lstrip("."): _plain(value) for place, value in _differences(old, new, "")})
    end, opening = (_PLAIN_END, f',"{CHANGES}":[\n'.encode()) if first else (_LIST_END, b",\n")
    return end, opening + entry + _LIST_END


def apply_changes(fields: dict[str, Any]) -> None:
    """Replaces a parsed file's `changes` by their effect. An index just past a list's end extends it."""
    for entry in fields.pop(CHANGES, ()):
        for place, value in entry.items():
            *way, last = place.split(".")
            holder = reduce(_part, way, fields)
            if not isinstance(holder, list):
                holder[last] = value
            elif int(last) == len(holder):
                holder.append(value)
            else:
                holder[int(last)] = value


def _part(holder: Any, step: str) -> Any:
    return holder[int(step) if isinstance(holder, list) else step]


def _differences(old: object, new: object, place: str) -> Iterator[tuple[str, object]]:
    """Saved values are frozen, so a part that the two share needs no closer look."""
    if isinstance(old, BaseModel) and isinstance(new, type(old)):
        for name, field in type(old).model_fields.items():
            was, now = getattr(old, name), getattr(new, name)
            if was is now:
                continue
            if was != field.default:
                yield from _differences(was, now, f"{place}.{name}")
            elif now != was:  # the file leaves a default out, so it has no parts to change
                yield f"{place}.{name}", now
    elif isinstance(old, tuple) and isinstance(new, tuple) and len(old) <= len(new):
        for index in compress(count(), map(is_not, old, new)):
            yield from _differences(old[index], new[index], f"{place}.{index}")
        yield from ((f"{place}.{index}", new[index]) for index in range(len(old), len(new)))
    elif old != new:
        yield place, new


def _plain(value: object) -> object:
    if isinstance(value, BaseModel):
        return value.model_dump(exclude_defaults=True)
    return [_plain(each) for each in value] if isinstance(value, tuple | PackedPoints) else value
