"""A set of meshes on the GPU. Its triangles are uploaded once; moving or repainting one updates a table."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, count, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.budget import TRIANGLES
from engine.ecs.tree import Node
from engine.geometry.geometry import Floats
from engine.maths.matrices import mirrors
from engine.render import culling
from engine.render.batches import Batches, Slots
from engine.render.context import Resources
from engine.render.device import Call, Device
from engine.render.items import (
    LIVELY,
    OUTLINED,
    PLAIN,
    RESTING,
    SEE_THROUGH,
    SOLID,
    UNLIT,
    MeshItem,
    detail_at,
    detail_for,
    drawn_parts,
    finest_detail,
    ignores_light,
    shader_of,
    traits_of,
)
from engine.render.mesh_buffers import MeshBuffers
from engine.render.tables import ObjectTables, PoseTables
from engine.view import View
from engine.visuals import COARSE, Mesh

_MOST_CULLED = 4000  # moving items; with more, Python would spend what the GPU saves
_CHEAP_TRIANGLES = 300_000  # a graphics card draws so many in less time than Python takes to cull them
_ANY_SIZE = ~(PLAIN | UNLIT)
"""The traits that do not need small triangles."""
_revisions = count()


class MeshSet(Resources):
    """Draws the meshes of many nodes from one vertex buffer. Each frame: `upload`, `look`, and then draw."""

    def __init__(self, device: Device, nodes: Sequence[Node], still: bool) -> None:
        super().__init__()
        self._device, self.still = device, still
        self.casters_changed = False
        """A mesh has begun or ceased to cast a shadow. Whoever keeps a shadow map clears it."""
        self.revision = self._placed = next(_revisions)
        """Changes with any place or appearance."""
        self._batches, self._store = Batches(still), nodes[0].world.transforms
        self._tables = self.own(ObjectTables(device.gl, self._store))
        self._slots: dict[Node, list[int]] = {}
        self._details = np.zeros(0)
        self._own_traits = self._traits = np.zeros(0, int)
        """Each slot's traits, before and after allowing for the size of its triangles."""
        self._resting: Slots = np.zeros(0, np.intp)
        self._seen, self._looked = np.zeros(0, bool), object()
        self._masks: dict[tuple[int, int], culling.Mask | None] = {}
        self._draws: dict[object, tuple[bytes, list[Call]]] = {}
        self._in_view: dict[object, Any] = {}
        """The calls or the slots of each draw, for as long as the same items are in view."""
        self._shaded: dict[int, Node] = {}
        self._splits: list[int] | None = None
        self._skinned: dict[int, Node] = {}
        self._poses: PoseTables | None = None
        self._buffers = self.own(MeshBuffers(device, still))
        self._baked_for: object = None
        self._painted: tuple[list[Node] | None, Any] = None, ()
        self._is_settled, self._mirrored_at = False, -1
        details = {node: detail_for(node, device.quality.detail) for node in nodes}
        self._finest = finest_detail(details)
        self._replace((), details)

    @property
    def triangles(self) -> int:
        return self._batches.triangles

    def change(self, gone: Collection[Node], come: Collection[Node]) -> bool:
        """Drops some nodes, and then adds some. False if the set would be better made again."""
        if len(gone) * 2 > len(self._slots) or len(come) > len(self._slots):
            return False
        base, items = self._device.quality.detail, self._batches.items
        self._replace(gone, {node: detail_for(node, base) for node in come})
        # Those that have come nearer or gone farther take this chance to change their detail.
        self._tables.place()
        wanted = detail_at(self._tables.matrices.transpose(1, 2, 0), self._tables.surfaces["span"], base)
        wanted = np.minimum(wanted, self._finest)
        stale = ((wanted != self._details) & (self._details > 0)).nonzero()[0]
        self._details[stale] = wanted[stale]
        details = {items[slot].node: wanted.item(slot) for slot in stale.tolist()}
        if details := {node: level for node, level in details.items() if not self._has_parts_of(node)}:
            self._replace(details, details)
        return not (self._batches.is_untidy or (self.triangles > TRIANGLES.most and self._finest > COARSE))

    def repaint(self, node: Node) -> bool:
        """Takes a node's new appearance. False if its triangles changed, and it must be added again."""
        slots, batches = self._slots[node], self._batches
        if not self._has_parts_of(node) or shader_of(node) is not batches.items[slots[0]].shader:
            return False
        casts = self._tables.surfaces["casts_shadow"]
        for slot in slots:
            item, welded, before = batches.items[slot], batches.welded[slot], casts.item(slot)
            if welded and not ignores_light(item):
                return False
            self._tables.repaint(slot, item)
            self.casters_changed |= casts.item(slot) != before
            if (traits := traits_of(item, welded)) != self._own_traits[slot]:
                self._own_traits[slot], self.revision = traits, next(_revisions)
                self._traits[slot] = traits if self._fine[slot] else traits & _ANY_SIZE
                self._masks, self._in_view = {}, {}
        return True

    def paint(self, name: str, nodes: Iterable[Node]) -> list[Node]:
        """Takes one `PAINT` field of those of some nodes that it has. Returns any that need a `repaint`."""
        if (listed := list(nodes)) != self._painted[0]:  # the same ones tend to change frame after frame
            slots = chain.from_iterable(filter(None, map(self._slots.get, listed)))
            self._painted = listed, np.sort(np.fromiter(slots, np.intp))
        if not len(self._painted[1]):
            return []
        return [self._batches.items[slot].node for slot in self._tables.paint(name, self._painted[1])]

    def moved(self) -> list[Node]:
        """The nodes that have moved, appeared or vanished since the last upload."""
        return [self._batches.items[slot].node for slot in self._tables.moved()]

    def upload(self) -> None:
        repainted, moved = self._tables.upload(moves=not self.still)
        spheres = None
        if not self._is_settled:
            self._settle(spheres := self._batches.bounds.placed(self._tables.matrices))
        if len(self._shaded) > 1 or (self._shaded and self._splits is None):
            self._notice_uniforms()
        if moved and self._mirrored_at != self._store.mirrored_at:
            self._notice_mirrors()
        reaches = self._poses.upload() if self._poses else None
        if repainted or moved or self._poses:
            self.revision = next(_revisions)
        if moved or self._poses:
            self._placed = self.revision
            if self._culls:
                self._place_spheres(spheres, reaches)

    def states(self) -> Floats:
        """Gives a row for each slot, which is equal to an earlier one only if the item looks the same."""
        if self._is_host:
            return np.zeros((0, 0), np.float32)
        states = self._tables.states()
        states[self._traits & LIVELY > 0, 0] = states[list(self._skinned), 0] = np.nan
        return states

    def rest(self, slots: Slots) -> None:
        """Gives the trait `RESTING` to just these slots."""
        self._resting, self._masks, self._in_view = slots, {}, {}

    def look(self, view: View, smallest: float) -> None:
        """Finds what the draws that follow may show. See `culling.in_view`."""
        if self._looked != (looked := (view, smallest, self._placed)):
            self._looked, seen = looked, self._tables.shown
            if self._culls:
                seen = seen & culling.in_view(self._spheres, view, smallest)
            if seen is not self._seen and seen.tobytes() != self._seen.tobytes():
                self._seen, self._in_view = seen, {}

    def area(self, view: View, having: int) -> culling.Area | None:
        """The part of the picture that the items with some traits are in, if any are."""
        if not len(slots := self._slots_in_view(having, 0)):
            return None
        if self._culls:
            spheres = self._spheres.take(slots, 1).T.tolist()
            return culling.area_of([((x, y, z), radius) for x, y, z, _, radius in spheres], view)
        if self._is_host or self._poses:
            return -1, -1, 1, 1
        around, matrices, flutters = (
            self._batches.bounds.around_origin,
            self._tables.matrices,
            self._tables.flutters,
        )
        return culling.area_of([around(at, matrices[at], flutters.item(at)) for at in slots.tolist()], view)

    def draw_solids(self, having: int, lacking: int, plain: str) -> None:
        """Draws the solid items in view that have all of some traits, and none of some others.

        `plain` names a cheaper program, for those that can do with one.
        """
        if (calls := self._in_view.get(key := (having, lacking, plain))) is None:
            calls = self._in_view[key] = self._solid_calls(SOLID | having, lacking, plain)
        self._draw(calls)

    def draw_depth(self) -> None:
        """Draws every shadow, since what casts one may be out of view."""
        self._draw(self._kept("depth", (0, 0), self._tables.shown))

    def draw_see_through(self, view: View, having: int, lacking: int) -> None:
        """Draws lower layers first, and within a layer from far to near."""
        if not len(slots := self._slots_in_view(having := SEE_THROUGH | having, lacking)):
            return
        # A camera that only turns changes no distance, unless its rays are parallel.
        wanted, key = (view if view.orthographic else view.eye, self.revision), ("sorted", having, lacking)
        if (kept := self._in_view.get(key)) is None or kept[0] != wanted:
            if len(slots) > 1:
                nearness = culling.nearness(self._tables.matrices.take(slots, 0), view)
                slots = slots.take(np.lexsort((nearness, self._tables.surfaces["layer"][slots])))
            kept = self._in_view[key] = wanted, self._kept("mesh", (having, lacking), slots)
        self._draw(kept[1])

    def bake(self, lighting: object) -> None:
        """Lights every vertex once, for the `baked` program, unless it has been under this `lighting`."""
        if self._baked_for != (wanted := (lighting, self.revision)):
            self._baked_for = wanted
            self._draw([self._buffers.bake])

    def release(self) -> None:
        if self._poses:
            self._poses.release()
        super().release()

    def _place_spheres(self, placed: Floats | None, reaches: Floats | None) -> None:
        spheres = self._batches.bounds.placed(self._tables.matrices) if placed is None else placed
        self._spheres = spheres
        if self._poses and reaches is not None:
            slots, posed = self._poses.slots, self._tables.matrices[self._poses.slots, :3]
            spheres[:3, slots] = posed[:, :, 3].T
            spheres[culling.RADIUS, slots] = reaches * np.linalg.norm(posed[:, :, :3], axis=(1, 2))
        spheres[culling.RADIUS] += self._tables.flutters

    def _has_parts_of(self, node: Node) -> bool:
        slots, items = self._slots[node], self._batches.items
        parts = drawn_parts(node, self._details.item(slots[0]))
        return {part[0] for part in parts} == {items[slot].geometry for slot in slots}

    def _replace(self, gone: Iterable[Node], come: dict[Node, float]) -> None:
        """Frees the slots of some nodes, and gives slots to others, each at a detail."""
        batches, freed = self._batches, [slot for node in gone for slot in self._slots.pop(node)]
        reposed = not self._skinned.keys().isdisjoint(freed)
        for slot in freed:
            batches.free(slot)
            self._shaded.pop(slot, None)
            self._skinned.pop(slot, None)
        self._tables.free(freed)
        self._details[freed] = self._own_traits[freed] = 0
        levels = {node: min(level, self._finest) for node, level in come.items()}
        slots, packed = batches.add(
            [
                MeshItem(node, *part, shader_of(node))
                for node in come
                for part in drawn_parts(node, levels[node])
            ]
        )
        if packed:
            self._buffers.add(packed)
        if more := len(batches.items) - len(self._details):
            self._details = np.append(self._details, np.zeros(more))
            self._own_traits = np.append(self._own_traits, np.zeros(more, int))
        items = [batches.items[slot] for slot in slots]
        for slot, item in zip(slots, items, strict=True):
            self._slots.setdefault(item.node, []).append(slot)
            if item.shader:
                self._shaded[slot] = item.node
            if item.geometry.skin:
                self._skinned[slot], reposed = item.node, True
        if slots:
            self._tables.assign(slots, batches.items)
            self._details[slots] = [levels[item.node] for item in items]
            self._own_traits[slots] = list(map(traits_of, items, map(batches.welded.__getitem__, slots)))
        if reposed:
            self._make_poses()
        self._painted = None, ()
        self._is_settled, self._mirrored_at = False, -1

    def _make_poses(self) -> None:
        if self._poses:
            self._poses.release()
        self._poses = None
        if self._skinned:
            self._poses = PoseTables(self._device.gl, self._skinned, self._batches.morph_offsets)
            self._tables.surfaces["pose"][self._poses.slots] = self._poses.starts

    def _settle(self, spheres: Floats) -> None:
        """Works out again all that depends on which slots are filled."""
        self._fine, self._is_settled = self._batches.fine(spheres), True
        self._traits = np.where(self._fine, self._own_traits, self._own_traits & _ANY_SIZE)
        self._is_host = not self.still and len(self._traits) > _MOST_CULLED
        self._culls = not self._is_host and (self._device.is_software or self.triangles > _CHEAP_TRIANGLES)
        self._shaded, self._splits = dict(sorted(self._shaded.items())), None
        self._masks, self._draws, self._in_view = {}, {}, {}

    def _notice_uniforms(self) -> None:
        """Neighbours share a draw while their uniforms are equal. A dict tells no one that it has changed."""
        pairs = pairwise((slot, node[Mesh].uniforms) for slot, node in self._shaded.items())
        if (splits := [slot for (_, before), (slot, values) in pairs if values != before]) != self._splits:
            self._batches.split(splits)
            self._splits, self._draws, self._in_view = splits, {}, {}

    def _notice_mirrors(self) -> None:
        self._mirrored_at = self._store.mirrored_at
        # Most worlds have no negative scale, and this is far quicker than a determinant for each item.
        batches, mirrored = self._batches, mirrors(self._tables.matrices) if self._store.has_mirrors else None
        if mirrored is not batches.mirrored and not np.array_equal(mirrored, batches.mirrored):  # type: ignore[arg-type]
            batches.mirrored, self._draws, self._in_view = mirrored, {}, {}

    def _chosen(self, having: int, lacking: int) -> culling.Mask | None:
        """Finds the slots in view with some traits and without others. None if no slot at all has them."""
        if (key := (having, lacking)) not in self._masks:
            traits = self._traits.copy()
            traits[self._resting] |= RESTING
            mask = traits & (having | lacking) == having
            self._masks[key] = mask if mask.any() else None
        return None if (found := self._masks[key]) is None else found & self._seen

    def _slots_in_view(self, having: int, lacking: int) -> Any:
        if (slots := self._in_view.get(key := ("slots", having, lacking))) is None:
            chosen = self._chosen(having, lacking)
            slots = self._in_view[key] = () if chosen is None else chosen.nonzero()[0]
        return slots

    def _solid_calls(self, having: int, lacking: int, plain: str) -> list[Call]:
        if not plain:
            return self._calls("mesh", having, lacking) + self._calls("outline", OUTLINED | having, lacking)
        cheap = self._calls(plain, PLAIN | having, lacking) + self._calls("unlit", UNLIT | having, lacking)
        cheap += [self._device.flush] * self._device.is_software
        others = self._calls("mesh", having, lacking | PLAIN | UNLIT)
        return cheap + others + self._calls("outline", OUTLINED | having, lacking)

    def _calls(self, name: str, having: int, lacking: int) -> list[Call]:
        chosen = self._chosen(having, lacking)
        return [] if chosen is None else self._kept(name, (having, lacking), chosen)

    def _kept(self, name: str, traits: tuple[int, int], slots: NDArray[Any]) -> list[Call]:
        """Lists the calls that draw some slots, unless this draw had the same slots last time.

        The slots are a mask or, for see-through items, a list in the order to draw them in.
        """
        wanted, kept = slots.tobytes(), self._draws.get(key := (name, traits))
        if kept is None or kept[0] != wanted:
            see_through = bool(traits[0] & SEE_THROUGH)
            runs = self._batches.in_order(slots, slots) if see_through else self._batches.runs(slots)
            kept = self._draws[key] = wanted, self._buffers.calls(name, runs, see_through, self._is_host)
        return kept[1]

    def _draw(self, calls: list[Call]) -> None:
        if calls and self._device.bound is not self:
            self._device.bound = self
            self._tables.use()
            if self._poses:
                self._poses.use()
        for call in calls:
            call()
