"""Signals that happen to certain nodes, so that each copy of a prop answers only for itself."""

from dataclasses import dataclass

from engine.ecs.tree import Node, is_within
from engine.values import Vec3
from engine.world import World


class LocalEvent:
    """The base of a signal's value that only the connections of the scenes that it happened in will hear."""

    @property
    def nodes(self) -> tuple[Node, ...]:
        """The nodes that it happened to."""
        raise NotImplementedError


@dataclass(frozen=True)
class NodeEvent(LocalEvent):
    """A signal's value for something that happened to one node, so that only its own scenes answer."""

    node: Node

    @property
    def nodes(self) -> tuple[Node, ...]:
        return (self.node,)


def is_heard(value: object, scope: Node) -> bool:
    """Whether a connection that listens to `scope`, and all below it, acts on a signal's value."""
    return not isinstance(value, LocalEvent) or any(is_within(node, scope) for node in value.nodes)


def event_place(world: World, value: object) -> Vec3 | None:
    """Gives a connection's `at: event`: the signal's `point`, or else the last node that it happened to."""
    point: Vec3 | None = getattr(value, "point", None)
    return point or (value.nodes[-1].global_position if isinstance(value, LocalEvent) else None)
