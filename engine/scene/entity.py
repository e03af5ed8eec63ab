"""A scene's finished tree. Nothing in it changes, so copies share their branches."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import is_dataclass
from enum import Enum
from pathlib import PurePath
from typing import Any, Generic, NamedTuple, TypeVar

from engine.ecs.signals import Signal
from engine.ecs.tree import Node
from engine.errors import unknown_of_many
from engine.scene.action import Action
from engine.scene.layouts import Placement, Slot
from engine.scene.source import Origin, Value
from engine.values import Vec3
from engine.world import World

T = TypeVar("T")

Place = Callable[[World, object], Vec3 | None]
"""Finds a point of the world from a signal's value, or None if there is none just now."""

_ATOMS = (float, str, int, type(None), Enum, PurePath)


class Prototype(Generic[T]):
    """Stamps out copies of an object, sharing only the fields that can't change."""

    def __init__(self, original: T, source: Value | None = None) -> None:
        self._kind, self.source = type(original), source
        self._state = vars(original)
        self._mutable = {name: value for name, value in self._state.items() if not _is_frozen(value)}

    def make(self) -> T:
        copy = object.__new__(self._kind)
        copy.__dict__.update(self._state)
        if self._mutable:
            copy.__dict__.update(deepcopy(self._mutable))
        return copy


def _is_frozen(value: Any) -> bool:
    if isinstance(value, _ATOMS):
        return True
    if isinstance(value, tuple | frozenset):
        return all(map(_is_frozen, value))
    if is_dataclass(value) and value.__dataclass_params__.frozen:  # type: ignore[union-attr]
        return all(_is_frozen(getattr(value, name)) for name in value.__dataclass_fields__)
    return False


class Connection(NamedTuple):
    """A scene's connection: on `signal`, `action` runs on each entity at `paths` below its owner."""

    signal: Signal[Any]
    action: Action[...]
    arguments: Prototype[Any]
    paths: tuple[tuple[str, ...], ...]
    source: tuple[str, ...] = ()
    """The entity at or below which a `LocalEvent` must happen."""
    origin: Origin | None = None
    place: Place | None = None
    """Gives the action its `at`."""


class Entity(NamedTuple):
    """A checked entity of a scene, which becomes a node when it is spawned."""

    origin: Origin
    children: Mapping[str, Entity]
    size: int
    """How many entities it makes, itself included."""
    placement: Placement | None = None
    components: Mapping[type, Prototype[Any]] = {}
    groups: tuple[str, ...] = ()
    visible: bool = True
    moves: bool = False
    connections: tuple[Connection, ...] = ()
    sources: Mapping[str, Value] = {}
    """Its components and settings as they were written, each value with its origin."""
    slot: Slot | None = None
    """Where `repeat` or `place` put it. Its `placement` takes this in already."""

    def source_of(self, kind: type) -> Value:
        """Gives one of its components as it was written. Its name in `sources` may be a mod's by now."""
        source = self.components[kind].source
        assert source is not None
        return source

    def walk(self) -> list[Entity]:
        """Lists this entity and all below it, parents first."""
        found = [self]
        for entity in found:
            found += entity.children.values()
        return found

    def find(self, path: str) -> Entity:
        """Finds the entity at a path; an empty one or `.` is this.

        Raises LookupError, naming the missing step.
        """
        entity = self
        for name in steps(path):
            if name not in entity.children:
                raise LookupError(unknown_of_many("entity", name, entity.children))
            entity = entity.children[name]
        return entity


def steps(path: str) -> tuple[str, ...]:
    """The names in a path."""
    return tuple(name for step in path.split("/") if (name := step.strip()) not in ("", "."))


def node_at(start: Node, path: str) -> Node:
    """Finds a node by a path as a scene may write it, just as `Entity.find` does. Raises KeyError."""
    return start.find("/".join(names)) if (names := steps(path)) else start
