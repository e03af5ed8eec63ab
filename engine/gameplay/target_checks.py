"""Finds the Animation keys and the Follows that aim at nothing, and the shapes that are missing."""

from collections.abc import Container, Iterator
from re import findall

from engine.animation.player import Animation
from engine.errors import unknown
from engine.gameplay.follow import Follow
from engine.physics.components import Area, Body, Collider
from engine.physics.fitting import NO_SHAPE, NO_SIZE
from engine.scene.entity import Entity
from engine.scene.problems import Problem
from engine.scene.source import Origin, Value
from engine.visuals import Mesh

POSE = "position", "rotation", "scale", "visible"


def channels_of(owner: Entity) -> list[tuple[str, str]]:
    """Lists each target and field that an entity's Animation keys."""
    clips = owner.components[Animation].make().clips.values() if Animation in owner.components else ()
    return sorted({each for clip in clips for each in clip.channels})


def keyed_kinds(entity: Entity, name: str) -> list[type]:
    """Lists the entity's components that a key such as `glow` or `Mesh.glow` sets."""
    word, _, field = name.rpartition(".")
    return [kind for kind in entity.components if word in ("", kind.__name__) and field in _fields(kind)]


def missing_keys(root: Entity, in_code: Container[str] = ()) -> Iterator[Problem]:
    """Reports each Animation target or field that is not there. Code may supply the names `in_code`."""
    for owner in root.walk():
        for target, name in channels_of(owner):
            written = owner.source_of(Animation)
            try:
                entity = owner.find(target)
            except LookupError as error:
                if _last_word(target) not in in_code:
                    yield Problem(_place(written, target) or written.origin, str(error), "Animation")
                continue
            word, _, field = name.rpartition(".")
            added = word in in_code and word not in entity.sources and field in in_code
            if not (added or name.removeprefix("Transform.") in POSE or keyed_kinds(entity, name)):
                valid = (f"{kind.__name__}.{each}" for kind in entity.components for each in _fields(kind))
                cause = f"{repr(target) if target else 'this entity'}: {unknown('field', name, valid)}"
                yield Problem(_place(written, name) or written.origin, cause, "Animation")


def missing_follows(entity: Entity, in_code: Container[str] = (), *above: Entity) -> Iterator[Problem]:
    """Reports each Follow whose target is not there. Give it a whole level, since a part may look outside."""
    target = entity.components[Follow].make().target if Follow in entity.components else ""
    if target and _last_word(target) not in in_code:
        errors = []
        for start in above or (entity,):
            try:
                start.find(target)
                break
            except LookupError as error:
                errors.append(str(error))
        else:
            yield Problem(entity.source_of(Follow).fields["target"].origin, errors[-1], "Follow.target")
    for child in entity.children.values():
        yield from missing_follows(child, in_code, *above, entity)


def missing_shapes(root: Entity) -> Iterator[Problem]:
    """Reports each Collider, Area and Body that has neither a size nor a Mesh to take one from."""
    for entity in root.walk():
        if Mesh not in (parts := entity.components):
            for kind in (Collider, Area):
                if kind in parts and (parts[kind].make().size is None or parts[kind].make().shape == "mesh"):
                    yield Problem(entity.source_of(kind).origin, NO_SIZE, kind.__name__)
            if Body in parts and Collider not in parts:
                yield Problem(entity.source_of(Body).origin, NO_SHAPE, "Body")


def _fields(kind: type) -> dict[str, object]:
    return getattr(kind.schema(), "__dataclass_fields__", {})  # type: ignore[attr-defined]


def _last_word(path: str) -> str:
    return str(["", *findall(r"\w+", path)][-1])


def _place(value: Value, text: str) -> Origin | None:
    """Finds where a text is first written, as a key or as a value."""
    if value.data == text or text in value.fields:
        return value.keys.get(text, value.origin)
    return next(filter(None, (_place(part, text) for _, part in value.parts())), None)
