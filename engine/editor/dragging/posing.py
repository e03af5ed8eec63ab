"""Carries a move, a turn or a scale to what else says where an entity is: its place, path and keyframes."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from engine import Animation, Node, to_id
from engine.editor.dragging.guides import beside, guide_named, within
from engine.editor.dragging.handles import amounts, triple
from engine.editor.dragging.transform_drag import WrittenTransform, turning
from engine.editor.viewport import matrix_of
from engine.editor.writing.formatting import figure, is_true, restated
from engine.editor.writing.locations import Sources, Steps, is_repeat
from engine.editor.writing.spans import Keys, Plain, at
from engine.editor.writing.transforms import FIELDS
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats
from engine.scene.entity import steps
from engine.scene.guide import Guide
from engine.scene.layouts import Place, Placement

CLIPS = "Animation", "clips"


class CarriedTransform(WrittenTransform):
    """Moves a placed entity by its `at` and `offset`, and takes an entity's path and keyframes along."""

    def __init__(self, sources: Sources, root: Node, path: Steps) -> None:
        super().__init__(sources, root, path)
        self._sources, self._entity, self._own = sources, sources.entity(path), root.find("/".join(path))
        self.begin()

    @cached_property
    def _whole(self) -> Plain:
        return self._sources.written(self.path).plain()

    @cached_property
    def _guide(self) -> Guide | None:
        along = at(self._whole, ("place", "along")) if self._entity.slot else None
        return guide_named(self._sources, self.path, along) if along else None

    def begin(self) -> None:
        super().begin()
        self._by, self._swing, self._start = np.zeros(3), 0.0, self._own.transform.position
        self._place: dict[str, str] = {}

    def move(self, offset: Floats, digits: int) -> None:
        assert self._own.parent is not None
        frame = matrix_of(self._own.parent)[:3, :3]
        self._by, self._place, self._swing = np.linalg.pinv(frame) @ offset, {}, 0
        if self._guide is None or (slot := self._entity.slot) is None:
            super().move(offset, digits)
            return
        self._own.transform.position = self._start
        super().move(frame[:, 1] * self._by[1], digits)
        if np.abs(self._by[::2]).max() > 1e-6:
            old, (along, out) = self._whole["place"], beside(self._guide, self._by + slot.position)
            along, out = within(self._guide, round(along, digits - 1)), round(out, digits - 1)
            self._place = {
                "at": restated(old["at"], along),
                "offset": restated(old.get("offset", "0"), out, 2),
            }
            new = Place(along="", at=along, offset=out, top=is_true(old.get("top", ""))).slot(self._guide)
            self._swing = new.yaw - slot.yaw
            own = np.subtract(self._own.transform.position, slot.position)
            self._own.transform.position = tuple((new.position + turning((0, self._swing, 0)) @ own).tolist())
            self.readout = ",  ".join(f"{name} {text}" for name, text in self._place.items())

    def write(self, writer: SceneWriter) -> None:
        if self._swing and (turned := self._new.get("rotation")):  # It turns as its group does.
            self._new["rotation"] = self.spelt("rotation", amounts(turned) - (0, self._swing, 0), 2)
        super().write(writer)
        for name, text in self._place.items():
            if text != at(self._whole, ("place", name), "0"):
                writer.set(self.path, ("place", name), text)
        for keys, field in () if is_repeat(self._entity) else self._carried():
            old, was = at(self._whole, keys), self.amounts(field)
            now = amounts(self._new.get(field) or self.texts(field))
            if field == "scale":
                carried = amounts(old) * now / np.where(was, was, 1)
            else:
                carried = amounts(old) + (self._by if field == "position" else now - was)
            if (new := list(map(restated, triple(old), carried.tolist()))) != triple(old):
                writer.set(self.path, keys, new)

    def cancel(self) -> None:
        super().cancel()
        self._own.transform.position = self._start

    def _carried(self) -> Iterator[tuple[Keys, str]]:
        """Lists the values that stand in for a field of its `Transform` as it plays."""
        for index, _ in enumerate(at(self._whole, ("Travel", "path")) or ()):
            yield ("Travel", "path", index), "position"
        for clip in at(self._whole, CLIPS) or ():
            for keys, key in keys_for(self._whole, clip).items():
                yield from (((*keys, field), field) for field in FIELDS if key.get(field))


class PosedKey(WrittenTransform):
    """Moves, turns and scales an entity at one keyframe, and changes only that."""

    def __init__(self, sources: Sources, root: Node, owner: Steps, chosen: Keys) -> None:
        self._whole, self._owner, self._chosen = sources.written(owner).plain(), owner, chosen
        key = at(self._whole, chosen)
        super().__init__(sources, root, (*owner, *steps(key.get("target") or "")))
        clip = root.find("/".join(owner))[Animation].clips[to_id(str(chosen[2]))]
        pose = (self.leader.placement or Placement())._asdict()
        sampled = clip.sample(clip.keys[int(chosen[-1])].at)
        pose |= {name: value for target, name, value in sampled if (*owner, *steps(target)) == self.path}
        self._written = {field: key.get(field) or list(map(figure, pose[field])) for field in FIELDS}
        self.followers, self._yaw = [(self.node, 0)], 0

    def frame(self, field: str) -> Floats:
        return super().frame("position")

    def write(self, writer: SceneWriter) -> None:
        for field, new in self._new.items():
            for keys, value in key_edits(self._whole, self._chosen, field, new, self._written[field]).items():
                writer.set(self._owner, keys, value)


def keys_for(written: Plain, clip: str, target: str = "") -> dict[Keys, Plain]:
    """Finds the keys of a clip that are about one target, by default the entity itself."""
    keys = enumerate(at(written, (*CLIPS, clip, "keys")))
    return {
        (*CLIPS, clip, "keys", n): key for n, key in keys if steps(key.get("target") or "") == steps(target)
    }


def key_edits(written: Plain, chosen: Keys, field: str, new: Plain, old: Plain) -> dict[Keys, Plain]:
    """Sets a field of one key, and keeps the rest of its clip as it was.

    The ends of a closed loop change together. If no key had the field, the others get its `old` value.
    """
    if new in (old, None):
        return {}
    keys = keys_for(written, str(chosen[2]), at(written, (*chosen, "target")) or "")
    having = [part for part, key in keys.items() if key.get(field)]
    edits = {} if having else {(*part, field): old for part in keys}
    first, last = (having or [*keys])[0], (having or [*keys])[-1]
    is_loop = is_true(at(written, (*chosen[:3], "loop")) or "")
    is_end = is_loop and chosen in (first, last) and keys[first].get(field) == keys[last].get(field)
    return edits | {(*part, field): new for part in ((first, last) if is_end else (chosen,))}
