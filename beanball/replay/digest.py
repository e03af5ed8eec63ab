"""A fingerprint of the rules that one game is played by."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from hashlib import sha256

from rules.effects import UNLESS_EMPTY, Modifier, overrides
from rules.hooks import HOOKS
from rules.solids import ParkSolid

_REVISION = 1
"""Raise it when a change to the code, not the data, changes any result."""
_FOR_SHOW = {
    "name",
    "blurb",
    "label",
    "color",
    "tint",
    "cue_pitch",
    "steer_prompt",
    "decoys",
    "hint_error",
    "sound",
    "broken",
    "unlock",
    "why",
}
_EMPTY: tuple[object, ...] = [], "None"
_DECIDING_HOOKS = set(HOOKS) - {"decoys", "opacity", "size"}


def digest(*parts: object) -> str:
    """Hashes dataclasses, collections and plain values, ignoring wording, colours and the order of keys."""
    return sha256(json.dumps(_plain((_REVISION, *parts)), sort_keys=True).encode()).hexdigest()[:16]


def _plays(part: object) -> bool:
    return not isinstance(part, Modifier) or any(overrides(part.hooks, name) for name in _DECIDING_HOOKS)


def _plain(value: object) -> object:
    if isinstance(value, int | float):
        return f"{value:.9g}"
    if value is None or isinstance(value, str):
        return str(value)
    if is_dataclass(value):
        return {
            name: part
            for name, always in _counted(value if isinstance(value, type) else type(value))
            if (part := _plain(getattr(value, name))) not in _EMPTY or always
        }
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, tuple) and value and isinstance(value[0], ParkSolid):
        return _plain_solids(value)
    if isinstance(value, tuple | list):
        return [_plain(each) for each in value if _plays(each)]
    return str(value)


@lru_cache
def _counted(kind: type) -> list[tuple[str, bool]]:
    """The names of a dataclass's fields that count, and whether each does even when it is empty."""
    counted = (field for field in fields(kind) if field.compare and field.name not in _FOR_SHOW)
    return [(field.name, field.metadata != UNLESS_EMPTY) for field in counted]


@lru_cache(maxsize=16)
def _plain_solids(solids: tuple[ParkSolid, ...]) -> object:
    """A park has hundreds, and a run names each park more than once."""
    return [_plain(each) for each in solids]
