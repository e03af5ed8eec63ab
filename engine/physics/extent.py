"""Measures a thing's place and size by its colliders."""

from engine.ecs.tree import Node
from engine.physics.broad_phase import Bounds, enclosing
from engine.physics.components import Collider
from engine.physics.fitting import solid_of
from engine.values import Vec3


def bounds_below(thing: Node) -> list[Bounds]:
    """Lists the bounds of each collider at and below a node, hidden or not."""
    solids = (solid_of(node, node[Collider]) for node in thing.walk() if Collider in node)
    return [solid.bounds for solid in solids if solid]


def extent_of(thing: Node) -> tuple[Vec3, float]:
    """Gives the middle of a node's colliders, and half of their longest side."""
    here = thing.global_position
    x0, y0, z0, x1, y1, z1 = enclosing(bounds_below(thing) or [(*here, *here)])
    return ((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2), max(x1 - x0, y1 - y0, z1 - z0) / 2
