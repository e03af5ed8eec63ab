"""Ray casts and sphere sweeps against a world's colliders, which are kept in step with its nodes."""

import math
from collections.abc import Collection, Iterable, Iterator
from typing import ClassVar

import numpy as np

from engine.component import Component
from engine.ecs.tree import Node, is_within
from engine.errors import UserError
from engine.maths.vector import shifted
from engine.physics.broad_phase import Bounds, BoxTree, bounds_overlap, swept_bounds
from engine.physics.components import Collider, Hit, Volume
from engine.physics.fitting import fit_of, matrix_of
from engine.physics.frame import Matrix
from engine.physics.solid import Solid
from engine.values import Vec3
from engine.world import World

_MOST_LOOSE = 24
"""Solids that may stand still outside the broad phase's tree before it is grown again."""


def raycast(
    world: World, start: Vec3, end: Vec3, *, layers: Collection[str] = (), ignore: Node | None = None
) -> Hit | None:
    """The first collider on the line from `start` to `end`. With no `layers`, all count."""
    return sweep_sphere(world, start, end, 0, layers=layers, ignore=ignore)


def sweep_sphere(
    world: World,
    start: Vec3,
    end: Vec3,
    radius: float,
    *,
    layers: Collection[str] = (),
    ignore: Node | None = None,
) -> Hit | None:
    """The first collider that a ball meets between `start` and `end`, however far apart they are."""
    found = filter_colliders(Colliders.of(world).along(start, end, radius), layers, ignore)
    return first_hit(found, start, end, radius)


def filter_colliders(
    found: Iterable[tuple[Node, Solid]], layers: Collection[str], ignore: Node | None
) -> list[tuple[Node, Solid]]:
    """Keeps the colliders that are on any of `layers`, if some are given, and not at or below `ignore`."""
    return [
        (node, solid)
        for node, solid in found
        if node.alive
        and Collider in node
        and (not layers or any(layer in layers for layer in node[Collider].layers))
        and not (ignore and is_within(node, ignore))
    ]


def first_hit(found: Iterable[tuple[Node, Solid]], start: Vec3, end: Vec3, radius: float) -> Hit | None:
    first, limit = None, 1.0
    for node, solid in found:
        if contact := solid.sweep(start, end, radius, limit):
            limit, normal = contact
            centre = shifted(start, shifted(end, start, -1), limit)
            first = Hit(node, shifted(centre, normal, -radius), normal, math.dist(start, centre))
    return first


def solid_of(node: Node, volume: Volume, known: dict[Node, Matrix] | None = None) -> Solid | None:
    """A node's volume where it is now. Raises UserError if it has no size."""
    try:
        shape, local = fit_of(node, volume)
    except ValueError as error:
        raise UserError(f"the {type(volume).__name__} of '{node.path}' {error}") from None
    return Solid.of(shape, matrix_of(node, known) @ local)


class Colliders:
    """Finds the colliders near a ray or a box. Static ones are in a bounding-volume tree."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._changed = world.watch()
        self._solids: dict[Node, Solid] = {}
        self._loose: dict[Node, Solid] = {}
        self._still: list[tuple[Node, Solid]] = []
        self._tree = BoxTree(())
        self._nodes: dict[Node, None] = {}
        self._rows: tuple[list[Node], np.ndarray] | None = None
        self._solves = 0
        self._moved_at: dict[Node, float] = {}

    @staticmethod
    def of(world: World) -> "Colliders":
        """Gives a world's colliders, brought up to date."""
        kept = world.root.get(_Kept) or world.root.add(_Kept(colliders=Colliders(world)))
        kept.colliders._catch_up()
        return kept.colliders

    def within(self, bounds: Bounds) -> Iterator[tuple[Node, Solid]]:
        return self._gather(self._tree.within(bounds), bounds)

    def along(self, start: Vec3, end: Vec3, radius: float) -> Iterator[tuple[Node, Solid]]:
        return self._gather(self._tree.along(start, end, radius), swept_bounds(start, end, radius))

    def place(self, node: Node, known: dict[Node, Matrix] | None = None) -> None:
        """Takes note of where one node's collider is now."""
        collider = node.get(Collider) if node.alive and self._world.transforms.shown[node.row] else None
        solid = collider and solid_of(node, collider, known)
        if not solid:
            self._solids.pop(node, None)
            self._loose.pop(node, None)
        elif solid != self._solids.get(node):
            self._moved_at[node] = self._world.time if node in self._solids else -math.inf
            self._solids[node] = self._loose[node] = solid

    def _gather(self, indices: list[int], bounds: Bounds) -> Iterator[tuple[Node, Solid]]:
        for index in indices:
            node, solid = self._still[index]
            if self._solids.get(node) is solid:
                yield node, solid
        yield from [
            (node, solid) for node, solid in self._loose.items() if bounds_overlap(solid.bounds, bounds)
        ]

    def _catch_up(self) -> None:
        store = self._world.transforms
        store.solve()
        due = self._edited()
        if store.solves != self._solves:
            self._rows = self._rows or (list(self._nodes), np.array([node.row for node in self._nodes], int))
            nodes, rows = self._rows
            due += [nodes[index] for index in np.flatnonzero(store.version[rows] > self._solves).tolist()]
            self._solves = store.solves
        known: dict[Node, Matrix] = {}
        for node in dict.fromkeys(due):
            self.place(node, known)
        if len(self._loose) > _MOST_LOOSE:
            self._settle()

    def _edited(self) -> list[Node]:
        due = [node for node in self._changed if node in self._nodes or (node.alive and Collider in node)]
        self._changed.clear()
        for node in due:
            self._rows = None
            if node.alive and Collider in node:
                self._nodes[node] = None
            else:
                self._nodes.pop(node, None)
                self._moved_at.pop(node, None)
        return due

    def _settle(self) -> None:
        lately = self._world.time - 1
        moving = {node: solid for node, solid in self._loose.items() if self._moved_at[node] > lately}
        if len(self._loose) - len(moving) > _MOST_LOOSE:
            self._loose = moving
            self._still = [(node, solid) for node, solid in self._solids.items() if node not in moving]
            self._tree = BoxTree([solid.bounds for _, solid in self._still])


class _Kept(Component):
    authored: ClassVar[bool] = False
    colliders: Colliders
