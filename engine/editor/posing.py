"""What else a move, a turn or a scale of an entity changes: its keyframes, and its path."""

from collections.abc import Iterator
from typing import ClassVar

from engine import Component
from engine.editor.writing.formatting import is_true
from engine.editor.writing.spans import Keys, Plain, at
from engine.scene.entity import steps

KEYED = "position", "rotation", "scale"


class ChosenKey(Component):
    """Says which keyframe an entity is being held at, if any."""

    authored: ClassVar[bool] = False
    keys: Keys | None = None


def own_keys(written: Plain, clip: str) -> Iterator[tuple[Keys, Plain]]:
    """Lists the keys of a clip that are about the entity itself."""
    keys = "Animation", "clips", clip, "keys"
    return (
        ((*keys, n), key) for n, key in enumerate(at(written, keys)) if not steps(key.get("target") or "")
    )


def key_edits(written: Plain, chosen: Keys, field: str, new: Plain, old: Plain) -> dict[Keys, Plain]:
    """Sets a field of one key, and keeps the rest of its clip as it was.

    The ends of a closed loop change together. If no key had the field, the others get its `old` value.
    """
    keys = dict(own_keys(written, str(chosen[2])))
    having = [part for part, key in keys.items() if key.get(field)]
    edits = {} if having else {(*part, field): old for part in keys}
    ends = [*(having or keys)][:: max(len(having or keys) - 1, 1)]
    is_closed = is_true(at(written, (*chosen[:3], "loop")) or "") and keys[ends[0]].get(field) == keys[
        ends[-1]
    ].get(field)
    return (
        edits | {(*part, field): new for part in (ends if is_closed and chosen in ends else [chosen])}
        if new != old
        else {}
    )
