"""`World`, with esper's own calls that change entities made to go through its tree.

Left alone they would change esper's tables and not the nodes. In a plain esper world they are untouched.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

import esper

from engine.ecs.entities import OPEN_WORLDS
from engine.ecs.tree import Node, World
from engine.errors import RemovedNodeError

__all__ = ["World"]

_delete_plain_world = esper.delete_world


def _replacing_esper(in_a_world: Callable[..., Any]) -> Callable[..., Any]:
    """Puts a function in place of esper's own of the same name, for whenever a `World` is active."""
    plain = getattr(esper, in_a_world.__name__)

    @wraps(plain)
    def call(*args: Any, **kwargs: Any) -> Any:
        return (in_a_world if esper.current_world in OPEN_WORLDS else plain)(*args, **kwargs)

    setattr(esper, in_a_world.__name__, call)
    return call


def _node(entity: int) -> Node:
    if (node := esper.try_component(entity, Node)) is None:
        raise RemovedNodeError(f"entity {entity} has been removed, or is not in the active world")
    return node


@_replacing_esper
def create_entity(*components: Any) -> int:
    return int(OPEN_WORLDS[esper.current_world].spawn(None, *components).entity)


@_replacing_esper
def delete_entity(entity: int, immediate: bool = False) -> None:
    """Removes a branch, always at once. Deleting again does nothing, as it does in esper within a frame."""
    if (node := esper.try_component(entity, Node)) is not None:
        node.remove()


@_replacing_esper
def add_component(entity: int, component_instance: Any, type_alias: type | None = None) -> None:
    if type_alias not in (None, type(component_instance)):
        raise TypeError("a node keeps each component under its own type, so it takes no type_alias")
    _node(entity).add(component_instance)


@_replacing_esper
def remove_component(entity: int, component_type: type[Any]) -> Any:
    node, component = _node(entity), esper.component_for_entity(entity, component_type)
    node.discard(component_type)
    return component


@_replacing_esper
def try_remove_component(entity: int, component_type: type) -> Any:
    missing = esper.try_component(entity, component_type) is None
    return None if missing else remove_component(entity, component_type)


@_replacing_esper
def clear_database() -> None:
    root = OPEN_WORLDS[esper.current_world].root
    for node in tuple(root.children.values()):
        node.remove()
    for component in root.components:
        if component is not root.transform:
            root.discard(type(component))


def _delete_world(name: str) -> None:
    if name in OPEN_WORLDS:
        raise RuntimeError(f"'{name}' belongs to a World; call its `close` instead")
    _delete_plain_world(name)


esper.delete_world = _delete_world
