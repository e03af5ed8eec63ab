"""esper's own calls that change entities, done through the tree whenever a `World` is active.

Left alone they would change esper's tables and not the nodes. In a plain esper world they are untouched.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

import esper

from engine.ecs.tree import Node, World
from engine.errors import RemovedNodeError

_ROOT_ENTITY = 1


def install() -> None:
    """Replaces the functions on the `esper` module."""
    for through_tree in (
        create_entity,
        delete_entity,
        add_component,
        remove_component,
        try_remove_component,
        clear_database,
    ):
        _route(through_tree)
    esper.delete_world = _sparing_open_worlds(esper.delete_world)  # type: ignore[assignment]


def create_entity(world: World, *components: Any) -> int:
    return world.spawn(None, *components).entity


def delete_entity(world: World, entity: int, immediate: bool = False) -> None:
    """Always at once. Deleting again does nothing, as it does in esper within a frame."""
    if (node := esper.try_component(entity, Node)) is not None:
        node.remove()


def add_component(world: World, entity: int, component_instance: Any, type_alias: type | None = None) -> None:
    if type_alias not in (None, type(component_instance)):
        raise TypeError("a node keeps each component under its own type, so it takes no type_alias")
    _node(entity).add(component_instance)


def remove_component(world: World, entity: int, component_type: type[Any]) -> Any:
    node = _node(entity)
    component = esper.component_for_entity(entity, component_type)
    node.discard(component_type)
    return component


def try_remove_component(world: World, entity: int, component_type: type) -> Any:
    if esper.try_component(entity, component_type) is None:
        return None
    return remove_component(world, entity, component_type)


def clear_database(world: World) -> None:
    """Leaves a bare root."""
    for node in tuple(world.root.children.values()):
        node.remove()
    for component in world.root.components:
        if component is not world.root.transform:
            world.root.discard(type(component))


def _node(entity: int) -> Node:
    if (node := esper.try_component(entity, Node)) is None:
        raise RemovedNodeError(f"entity {entity} has been removed, or is not in the active world")
    return node


def _active_world() -> World | None:
    root = esper.try_component(_ROOT_ENTITY, Node)
    return root.world if root else None


def _route(through_tree: Callable[..., Any]) -> None:
    plain = getattr(esper, through_tree.__name__)

    @wraps(plain)
    def call(*args: Any, **kwargs: Any) -> Any:
        world = _active_world()
        return plain(*args, **kwargs) if world is None else through_tree(world, *args, **kwargs)

    setattr(esper, through_tree.__name__, call)


def _sparing_open_worlds(plain: Callable[[str], None]) -> Callable[[str], None]:
    @wraps(plain)
    def delete_world(name: str) -> None:
        if name in esper.list_worlds():
            before = esper.current_world
            esper.switch_world(name)
            world = _active_world()
            esper.switch_world(before)
            if world is not None and not world.closed:
                raise RuntimeError(f"'{name}' belongs to a World; call its `close` instead")
        plain(name)

    return delete_world
