"""A scene's `connections`: checking them, and finding what they act on."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, make_dataclass
from functools import cache, partial
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import Field

from engine.errors import unknown
from engine.scene.action import Action
from engine.scene.description import Description
from engine.scene.entity import Connection, Entity, Prototype, steps
from engine.scene.loading import Loading
from engine.scene.problems import Chain
from engine.scene.source import Value
from engine.values import Id, to_id

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class ConnectionFields:
    """Runs an action on some entities each time a signal is raised."""

    signal: str
    action: str
    group: Id | None = None
    """Acts on this file's entities in the group."""
    target: str | None = None
    """Acts on the entity at this path; `.` is the file's root."""
    source: Annotated[str, Field(alias="from")] = "."
    """For a signal that happens to an entity, such as `entered`: hears only this one, and those below it."""
    at: str | None = None
    """Makes a `burst`, a `sound` or a `reveal` happen at a named place: `event`, or in a park `ball`."""
    arguments: Annotated[dict[str, Any] | None, Field(alias="with")] = None
    """The action's parameters."""

    def __post_init__(self) -> None:
        if (self.group is None) == (self.target is None):
            raise ValueError("give either 'group' or 'target'")


@cache
def parameters(action: Action[...]) -> type:
    """A dataclass of what `with` may set."""
    hints = get_type_hints(action.run, include_extras=True)
    fields = [
        (
            each.name,
            hints.get(each.name, Any),
            field() if each.default is each.empty else _default(each.default),
        )
        for each in list(inspect.signature(action.run).parameters.values())[1:]
    ]
    return make_dataclass(action.name, fields, kw_only=True)


def _default(value: Any) -> Any:
    return field(default=value) if value.__hash__ else field(default_factory=lambda: value)


def connect(
    loading: Loading, listed: Description, owner: Entity, intended: Callable[[], Entity | None]
) -> Iterator[Connection]:
    """The connections in one file's list.

    One that finds nothing to act on is a mistake only if the `intended` owner, from which nothing has
    been removed, also has nothing for it.
    """
    body, chain, _ = listed
    if not isinstance(body.data, list):
        if body.data is not None:
            loading.report(body.origin, "connections must be a list: start each with '- '", chain)
        return
    for item in body.data:
        signal = _named(loading, item, "signal", loading.vocabulary.signals, listed)
        action = _named(loading, item, "action", loading.vocabulary.actions, listed)
        given = item.fields.get("with", item)
        if given is item or given.data is None:
            given = Value({}, item.origin)
        arguments = action and loading.validate(given, parameters(action), f"{action.name}.with", chain)
        fields = loading.validate(item, ConnectionFields, "connection", chain)
        if fields is None:
            continue
        found = partial(_found, loading, chain, owner, intended)
        paths = found(partial(_paths, fields), item.fields["target" if fields.group is None else "group"])
        source = found(partial(Entity.find, path=fields.source), item.fields.get("from", item))
        place = _named(loading, item, "at", loading.vocabulary.places, listed)
        if place and action and not _takes_a_place(action):
            able = ", ".join(
                name for name, each in loading.vocabulary.actions.items() if _takes_a_place(each)
            )
            message = f"'{action.name}' cannot happen at another place. These can: {able}."
            loading.report(item.fields["at"].origin, message, chain)
        elif signal and action and arguments and paths and source:
            scope = steps(fields.source)
            yield Connection(signal, action, Prototype(arguments), paths, scope, item.origin, place)


def _takes_a_place(action: Action[...]) -> bool:
    return "at" in inspect.signature(action.run).parameters


def _found(
    loading: Loading,
    chain: Chain,
    owner: Entity,
    intended: Callable[[], Entity | None],
    find: Callable[[Entity], Any],
    written: Value,
) -> Any:
    """Looks something up in the owner. A miss is reported only if the intended owner lacks it too."""
    try:
        return find(owner)
    except LookupError:
        try:
            if (whole := intended()) is not None:
                find(whole)
        except LookupError as error:
            loading.report(written.origin, str(error), chain)
        return None


def _named(loading: Loading, item: Value, key: str, known: Mapping[str, T], listed: Description) -> T | None:
    value = item.fields.get(key)
    if value is None or not isinstance(value.data, str):
        return None
    for name, found in known.items():
        if to_id(name) == to_id(value.data):
            return found
    loading.report(value.origin, unknown("place" if key == "at" else key, value.data, known), listed.chain)
    return None


def _paths(fields: ConnectionFields, owner: Entity) -> tuple[tuple[str, ...], ...]:
    """Raises LookupError if there are none."""
    if fields.target is not None:
        owner.find(fields.target)
        return (steps(fields.target),)
    members = list(_grouped(owner, ()))
    paths = tuple(path for path, groups in members if fields.group in groups)
    if not paths:
        raise LookupError(unknown("group", str(fields.group), {name for _, each in members for name in each}))
    return paths


def _grouped(entity: Entity, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    if entity.groups:
        yield path, entity.groups
    for name, child in entity.children.items():
        if child.groups or child.children:
            yield from _grouped(child, (*path, name))
