"""Keeps Rapier's bodies and colliders in step with what a game does to its nodes."""

import math
from collections.abc import Callable

import numpy as np
import rapier3d as rp

from engine.component import Component
from engine.ecs.tree import Node
from engine.errors import UserError
from engine.physics.components import Area, Body, Collider
from engine.physics.dynamics import JOINTS, NO_COLLIDER, TWO_BODIES, RigidBody
from engine.physics.fitting import matrix_of, solid_of
from engine.physics.frame import Frame, Matrix, orthonormalise
from engine.physics.rapier.areas import Areas
from engine.physics.rapier.joints import Joints
from engine.physics.rapier.mover import Mover
from engine.physics.rapier.poses import Poses
from engine.physics.rapier.rigid import Rigid
from engine.physics.rapier.shapes import pose_of
from engine.physics.rapier.space import EDGE, Holder, Part, Scenery, Space
from engine.world import World

_WORDS: tuple[type[Component], ...] = (Collider, Area, Body, RigidBody, *JOINTS)
_A_FEW = 50
"""Nodes, which take about a millisecond."""
_OUTLINE = Collider()
"""Stands in for the collider of a `Body` that has none, so that areas can find it."""


class Mirror:
    """Finds the nodes that were added, edited, moved or removed, and tells Rapier."""

    def __init__(self, world: World, space: Space, poses: Poses, areas: Areas, lose: Callable[[Node], None]):
        self.store, self._space, self._poses, self._areas = world.transforms, space, poses, areas
        self._lose, self.changed = lose, world.watch(paint=False)
        self._joints = Joints(space, self._holder_of)
        self._loose_joints: dict[Node, None] = {}
        self._nodes: dict[Node, None] = {}
        self._rows: tuple[list[Node], np.ndarray] | None = None
        self._parts: dict[tuple[Node, type], Part] = {}
        self._known: dict[Node, Matrix] = {}
        self.solves = 0
        """The store's count when we last looked. Whoever moves bodies' nodes sets it, to hide those moves."""
        self.holders: dict[Node, Holder] = {}
        self.rigids: dict[Node, Rigid] = {}
        self.movers: dict[Node, Mover] = {}
        """Those that are shown and in the world, as are the `rigids`."""
        self.moving: dict[Scenery, None] = {}

    def catch_up(self) -> None:
        store = self.store
        if store.touched:
            store.solve()
        if not self.changed and not self._loose_joints and store.solves == self.solves:
            return
        edited = self._edited()
        if self._rows is None:
            self._rows = list(self._nodes), np.array([node.row for node in self._nodes], int)
        nodes, rows = self._rows
        moved = [nodes[each] for each in np.flatnonzero(store.version[rows] > self.solves).tolist()]
        since, self.solves, self._known = self.solves, store.solves, {}
        due = edited | {node: None for node in moved if node in edited or not self._only_steered(node, since)}
        owners = dict.fromkeys(self._owner(node) or node for node in due)
        for node in owners | due:
            self._update_holder(node)
        for node in due:
            self._update_parts(node)
        for node in owners:
            if isinstance(holder := self.holders.get(node), Rigid):
                holder.configure()
        jointed, self._loose_joints = edited | self._loose_joints, {}
        for node in jointed:
            for kind in JOINTS:
                self._joints.update(node, kind)

    def catch_up_a_little(self) -> bool:
        """Takes in a few of the changed nodes, and all that are gone. Returns whether that was all."""
        later = [node for node in self.changed if node.alive][_A_FEW:]
        for node in later:
            del self.changed[node]
        if later:  # a joint is made again once its other end is sure to be there
            later += [node for node in self.changed if node.alive and any(each in node for each in JOINTS)]
        self.catch_up()
        self._space.refresh()
        self.changed.update(dict.fromkeys(later))
        return not later

    def disable(self, holder: Holder) -> None:
        holder.rigid.is_enabled = False
        self._rejoin(holder)
        self.rigids.pop(holder.node, None)
        self.movers.pop(holder.node, None)
        self._poses.rows["nesting"][holder.row] = 0
        for part in holder.parts.copy():
            self._space.drop(part)
            self._parts.pop((part.node, Area if part.is_area else Collider))
            self._areas.parts.pop(part.node, None)

    def _rejoin(self, holder: Holder) -> None:
        self._loose_joints.update(dict.fromkeys(self._joints.on(holder)))

    def _edited(self) -> dict[Node, None]:
        """Lists the changed nodes that matter, the removed ones first, since new ones may have their rows."""
        changed = sorted(self.changed, key=lambda node: node.alive)
        self.changed.clear()
        for node in changed.copy():
            if node.alive and getattr(self.holders.get(node), "body", None) is not _body_of(node):
                changed += node.walk()  # what is below it changes hands
        edited: dict[Node, None] = {}
        for node in changed:
            if node in self._nodes or (node.alive and any(word in node for word in _WORDS)):
                edited[node] = None
                if node.alive != (node in self._nodes):
                    self._rows = None
                self._nodes[node] = None
                if not node.alive:
                    del self._nodes[node]
                    self._update_holder(node)
        return edited

    def _only_steered(self, node: Node, since: int) -> bool:
        """Handles the common case quickly: a game has only turned a `Body`."""
        if (mover := self.movers.get(node)) is None or not self.store.shown[node.row]:
            return False
        store, row = self.store, self._poses.rows[node.row]
        local = store.local[:, node.row]
        is_carried = row["on_bone"] or store.version[row["parent"]] > since
        if is_carried or local[::2].tobytes() != row["local"][::2].tobytes():
            return False
        _, up, front = store.matrices[node.row, :3, :3].T.tolist()
        row["local"] = local
        mover.place(mover.position, rp.Rotation3.face_toward(front, up))
        self._space.stale = True
        return math.isfinite(sum(up))

    def _owner(self, node: Node | None) -> Node | None:
        """Finds the nearest body at or above a node."""
        while node is not None and node.alive and _kind_of(node) is Scenery:
            node = node.parent
        return node

    def _frame(self, node: Node) -> Frame | None:
        """Gives a node's place, or None if it is scaled to nothing or has no place."""
        found = orthonormalise(matrix_of(node, self._known))
        return found[0] if found and math.isfinite(sum(found[0].origin) + found[0].scale) else None

    def _holder_of(self, node: Node) -> Holder | None:
        """Gives what moves a node, with its `drawn` up to date. Scenery is made when first asked for."""
        node = self._owner(node) or node
        if (frame := self._frame(node)) is None:
            return None
        if node not in self.holders and _kind_of(node) is Scenery:
            self.holders[node] = Scenery(self._space, node, frame)
            if node not in self._nodes:
                self._nodes[node], self._rows = None, None
        if isinstance(holder := self.holders.get(node), Rigid | Mover):
            holder.drawn = pose_of(frame)
        return holder

    def _update_holder(self, node: Node) -> None:
        holder, kind = self.holders.get(node), _kind_of(node) if node.alive else None
        if holder and (kind is None or getattr(holder, "body", None) is not _body_of(node)):
            if isinstance(holder, Scenery):
                self.moving.pop(holder, None)
            elif holder.rigid.is_enabled:
                self.disable(holder)
            self.holders.pop(node).remove()
            holder = None
        if kind is None:
            return
        frame = self._frame(node)
        if kind is not Scenery:
            self._update_body(node, holder, frame)
        elif isinstance(holder, Scenery) and frame and holder.move_to(frame):
            self.moving[holder] = None

    def _update_body(self, node: Node, holder: Holder | None, frame: Frame | None) -> None:
        if (
            RigidBody in node
            and holder is None
            and (Body in node or not any(Collider in each for each in node.walk()))
        ):
            raise UserError(f"the RigidBody of '{node.path}' {TWO_BODIES if Body in node else NO_COLLIDER}")
        matrix = matrix_of(node, self._known)
        is_lost = not math.hypot(*matrix.origin) < EDGE or not math.isfinite(sum(map(sum, matrix[:3])))
        if is_lost or frame is None or not self.store.shown[node.row]:
            if holder and holder.rigid.is_enabled:
                self.disable(holder)
            if is_lost:
                self._lose(node)
            return
        pose, is_new = pose_of(frame), holder is None or not holder.rigid.is_enabled
        if holder is None:
            holder = self.holders[node] = (Rigid if RigidBody in node else Mover)(self._space, node, frame)
        elif is_new:
            holder.rigid.is_enabled = True
            self._rejoin(holder)
        drawn = np.array([*frame.origin, *pose.rotation.quaternion])
        before, now = (drawn, drawn) if is_new else self._poses.edited(node, drawn)
        nesting, above = 1, node
        while above := self._owner(above.parent):  # type: ignore[assignment]
            nesting += 1
        was = None if is_new else self._poses.rows["now"][node.row].copy()
        self._poses.add(node, before, now, drawn, nesting, holder.is_dynamic)
        x, y, z, i, j, k, w = now.tolist()
        if isinstance(holder, Mover):
            self.movers[node] = holder
            holder.place((x, y, z), pose.rotation)
        elif isinstance(holder, Rigid):
            self.rigids[node] = holder
            if was is None or (was != now).any():  # which would wake it
                holder.rigid.position = rp.Isometry3((x, y, z), rp.Rotation3.from_quaternion(w, i, j, k))
        self._space.stale = True

    def _update_parts(self, node: Node) -> None:
        shown = node.alive and self.store.shown[node.row]
        for kind in (Collider, Area):
            part = self._parts.pop((node, kind), None)
            if part and part.handle not in self._space.parts:
                part = None
            volume = node.get(kind) if shown else None
            if shown and kind is Collider and Body in node:
                volume = volume or _OUTLINE
            solid = volume and solid_of(node, volume, self._known)
            holder = self._holder_of(node) if solid else None
            if volume and solid and holder and holder.rigid.is_enabled:
                part = self._space.put(part, node, volume, solid, holder)
                if isinstance(holder, Mover) and holder.node is node and kind is Collider:
                    holder.fit(solid)
            elif part:
                self._space.drop(part)
                part = None
            if part:
                self._parts[node, kind] = part
        if area := self._parts.get((node, Area)):
            self._areas.parts[node] = area
        else:
            self._areas.parts.pop(node, None)


def _kind_of(node: Node) -> type[Holder]:
    return Rigid if RigidBody in node else Mover if Body in node else Scenery


def _body_of(node: Node) -> RigidBody | Body | None:
    return node.get(RigidBody) or node.get(Body)
