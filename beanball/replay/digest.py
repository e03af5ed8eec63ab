"""A fingerprint of the rules that one game is played by."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from hashlib import sha256

_REVISION = 1
"""Raise it when a change to the code, not the data, changes any result."""
_FOR_SHOW = {"name", "blurb", "label", "color", "tint", "cue_pitch", "decoys", "hint_error"}


def digest(*parts: object) -> str:
    """Of dataclasses, collections and plain values. Wording, colours and the order of keys do not count."""
    return sha256(json.dumps(_plain((_REVISION, *parts)), sort_keys=True).encode()).hexdigest()[:16]


def _plain(value: object) -> object:
    if is_dataclass(value):
        shown = (field.name for field in fields(value) if field.name not in _FOR_SHOW)
        return {name: _plain(getattr(value, name)) for name in shown}
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [_plain(each) for each in value]
    return f"{value:.9g}" if isinstance(value, int | float) else str(value)
