"""Tracks where the rules take a park's colliders to be, and notices changes."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from components.scenery import WallBand
from components.solids import GroundRule, Target
from components.toys.bonus import Bonus
from engine import Animation, Area, Collider, Entity, Mesh, Node, Spin, Sway, Travel, Vec3
from engine.animation.keyframes import Chain, KeyedPose
from engine.ecs.tree import is_within
from engine.meshes.mesh_parts import ShapeKey

_PLAYED = Area, Bonus, Collider, GroundRule, Target, Spin, Sway, Travel, WallBand
_FOLLOWED = Area, Bonus, Collider, Target
_shape_of = attrgetter(*ShapeKey._fields, "file")


class ColliderPlace(NamedTuple):
    position: Vec3
    rotation: Vec3
    scale: Vec3
    visible: bool


class Placements:
    """Follows the nodes that have a collider at or below them.

    A node that is moved or hidden for show, and all below it, counts as it was when first seen. Otherwise a
    hop or a broken window, which only a round that is drawn has, would change what plays.
    """

    def __init__(self, root: Node, written: Entity | None) -> None:
        self.root = root
        self.places: dict[Node, ColliderPlace] = {}
        self.keys: dict[Node, KeyedPose] = {}
        """For those that an `Animation` moves from the start."""
        self._for_show = {"/".join((root.path, *path)) for path in _acted_on(written, ())} if written else ()
        self._fixed: dict[Node, ColliderPlace] = {}
        self._noted: dict[Node, object] = {}
        self._solves = 0
        self._changed = root.world.watch(paint=False)
        self._note()

    def has_changed(self) -> bool:
        """Whether anything that plays is other than at the last call."""
        store = self.root.world.transforms
        store.solve()
        moved = np.flatnonzero(store.version[self._rows] > self._solves).tolist()
        suspects = [*self._changed, *(self._loose[index] for index in moved)]
        self._changed.clear()
        self._solves = store.solves
        if changed := any(map(self._differs, suspects)):
            self._note()
        return changed

    def _differs(self, node: Node) -> bool:
        if node in self._noted:
            return not node.alive or self._state(node) != self._noted[node]
        return node.alive and any(kind in node for kind in _FOLLOWED) and is_within(node, self.root)

    def _note(self) -> None:
        world, self.places = self.root.world, {}
        for kind in _FOLLOWED:
            for _, (node, _part) in world.query(Node, kind):
                if is_within(node, self.root):
                    self._follow(node)
        self._fixed = {node: place for node, place in self._fixed.items() if node in self.places}
        self._noted = {node: self._state(node) for node in self.places}
        self._loose = [node for node in self.places if node not in self._fixed]
        self._rows = np.array([node.row for node in self._loose], int)
        world.transforms.solve()
        self._solves = world.transforms.solves
        self._changed.clear()

    def _follow(self, node: Node) -> None:
        if node in self.places:
            return
        if node is not self.root and node.parent:
            self._follow(node.parent)
        if (
            node.parent in self._fixed
            or any(each.moves for each in node.components)
            or node.path in self._for_show
        ):
            if node not in self._fixed and (keys := _keyed_pose(node)):
                self.keys[node] = keys
            self._fixed.setdefault(node, _place(node))
        self.places[node] = self._fixed.get(node) or _place(node)

    def _state(self, node: Node) -> object:
        parts = [dict(vars(part), _reports_to=None) for part in node.components if isinstance(part, _PLAYED)]
        mesh = node.get(Mesh) if Collider in node or Area in node else None
        return node.parent, node.name, self._fixed.get(node) or _place(node), parts, mesh and _shape_of(mesh)


def _place(node: Node) -> ColliderPlace:
    return ColliderPlace(node.transform.position, node.transform.rotation, node.transform.scale, node.visible)


def _keyed_pose(node: Node) -> KeyedPose | None:
    owner: Node | None = node
    while owner is not None:
        if (animation := owner.get(Animation)) and (opening := animation.opening).clip:
            chain, target = Chain(animation.clips, opening.clip), node.path.removeprefix(owner.path)
            if tracks := chain.tracks(target.lstrip("/"), _place(node)._asdict()):
                return KeyedPose(chain, tracks, opening.time, opening.speed)
        owner = owner.parent
    return None


def _acted_on(entity: Entity, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """The paths that a scene's connections act on, and those of its targets' remains."""
    for connection in entity.connections:
        yield from ((*path, *each) for each in connection.paths)
    if Target in entity.components and (remains := entity.components[Target].make().remains):
        yield *path[:-1], remains
    for name, child in entity.children.items():
        if child.children or child.connections or Target in child.components:
            yield from _acted_on(child, (*path, name))
