"""Refuses keyframes and connections that would make a round that is drawn play unlike one that is not."""

from collections.abc import Collection, Iterator

from components.scenery import WallBand
from engine import (
    Animation,
    Area,
    Body,
    Camera,
    Collider,
    Entity,
    Mesh,
    Problem,
    RigidBody,
    Scene,
    Spin,
    Sway,
    Travel,
)
from engine.gameplay.target_checks import POSE, channels_of, keyed_kinds, missing_keys
from engine.gameplay.timer import remove
from engine.meshes.mesh_parts import ShapeKey

_MOTION = {Spin, Sway, Travel}


def show_problems(playing: Collection[type], scene: Scene) -> Iterator[Problem]:
    """Yields each such mistake. `playing` are the components that the rules read."""
    if missing := [*missing_keys(scene.root)]:
        yield from missing
        return
    posed: set[str] = set()
    for path, owner in _with_paths(scene.root, ""):
        for connection in (each for each in owner.connections if each.action is remove):
            for target in map("/".join, connection.paths):
                if needed := _first_of({*playing, Camera}, owner.find(target)):
                    cause = f"'{target or '.'}' must stay, since the round needs the {needed.__name__} in it"
                    yield Problem(connection.origin or owner.origin, cause, remove.name)
        if Animation in owner.components:
            for cause in _keying_mistakes(owner, path, playing, posed):
                yield Problem(owner.sources["Animation"].origin, cause, "Animation")


def _keying_mistakes(owner: Entity, path: str, playing: Collection[type], posed: set[str]) -> Iterator[str]:
    moved = set()
    for target, name in channels_of(owner):
        entity, name = owner.find(target), name.removeprefix("Transform.")
        solid, what = (
            _first_of({Area, Collider}, entity) is not None,
            f"'{target}'" if target else "this entity",
        )
        if name in POSE:
            moved |= {f"{path}/{target}".rstrip("/")} if solid else set()
            if solid and name in POSE[:2] and _MOTION & entity.components.keys():
                yield f"{what} is solid and has a motion of its own, so key the {name} of a child instead"
            continue
        field = name.rpartition(".")[2]
        for kind in keyed_kinds(entity, name):
            shapes_it = kind is WallBand or (kind is Mesh and field in ShapeKey._fields)
            if kind in playing or (solid and (kind in _MOTION or shapes_it)):
                yield f"hits depend on {kind.__name__}.{field} of {what}. Key its transform instead."
    if moved & posed:
        yield "another Animation moves the same solid entity. Give each its own."
    posed |= moved


def _first_of(kinds: Collection[type], entity: Entity) -> type | None:
    """Passes over a body's colliders, which are only for show."""
    if Body in entity.components or RigidBody in entity.components:
        kinds = set(kinds) - {Collider}
    own = (kind for kind in entity.components if kind in kinds)
    return next(own, None) or next(
        filter(None, (_first_of(kinds, each) for each in entity.children.values())), None
    )


def _with_paths(entity: Entity, path: str) -> Iterator[tuple[str, Entity]]:
    yield path, entity
    for name, child in entity.children.items():
        yield from _with_paths(child, f"{path}/{name}")
