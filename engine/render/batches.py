"""Packs many meshes into one vertex buffer, and finds the runs that draw some of them. Plain NumPy."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.assets.scene_shader import SceneShader
from engine.geometry.geometry import POSITION, VERTEX, Floats, Geometry
from engine.geometry.material import Shading
from engine.geometry.skin import MORPH_OFFSET, SKIN_VERTEX, Skin
from engine.maths.matrices import mirrors
from engine.render.columns import MESH
from engine.render.culling import Bounds, Mask
from engine.render.items import MeshItem, ignores_light
from engine.visuals import Mesh

_MANY = 48  # copies; fewer are cheaper to merge than to give a draw of their own
_ALWAYS_MERGED = 24  # vertices, a box's; software GL spends more on starting each instance than on so few
_SECTORS = 24
_PIECE, _MOST_PIECES = 2000, 8
"""A host of items is drawn in pieces, so that software GL can fill one while it places the next."""
_FINE_M, _FINE_SHARE = 2.2, 0.04
"""Triangles under this size, or this share of their distance, are lit well enough at their corners."""
_SLOT_COST, _SPARE_COST = 300, 100_000
"""What a slot costs beyond its own indices, and how much disorder even a small set may have, in indices."""

Slots = NDArray[np.intp]


class Runs(NamedTuple):
    """Stretches of the index buffer that share a shading, for one call to draw."""

    item: MeshItem
    """The first. The others have its shading, its shader and its uniforms."""
    count_and_first: tuple[int, int]
    """The indices of the first stretch."""
    more: tuple[bytes, bytes, int]
    """The others, as OpenGL takes them: their counts, their offsets in bytes, and how many they are."""
    copies: list[tuple[int, int]]
    """For a shape that is instanced: the first object and the number of them, for each stretch."""
    mirrored: bool
    """Their matrices reverse their winding."""


class Packed(NamedTuple):
    """Holds the arrays that go at the ends of the GPU's buffers."""

    first_vertex: int
    first_index: int
    vertices: dict[str, Floats]
    """`mesh` rows, `material` rows for the first of them if any has one, and `skin` rows if any has one."""
    indices: NDArray[np.uint32]


class _Kind(NamedTuple):
    """What must be equal within a draw."""

    shading: Shading | None
    skin_switches: tuple[str, ...]
    shader: SceneShader | None
    instanced: Geometry | None


class Batches:
    """Gives each item a slot, in the order in which they are best drawn.

    Items are merged, except that many moving copies of one detailed shape are instanced. Many moving copies
    of an unlit shape lose the vertices that differ only in their normals. A later item takes a slot that
    its shape has left free, or else one at the end.
    """

    def __init__(self, still: bool) -> None:
        self.items: list[MeshItem] = []
        """By slot. A free slot keeps its last."""
        self.welded: list[bool] = []
        self.bounds = Bounds([])
        self.mirrored: Mask | None = None
        """The slots whose matrices mirror them, if any do. Whoever moves them keeps it up to date."""
        self.morph_offsets = MORPH_OFFSET.rows(0)
        self.triangles = 0
        self._still, self._copies = still, Counter[Geometry]()
        self._free: dict[object, list[int]] = defaultdict(list)
        self._bare: dict[Geometry, Geometry] = {}
        self._kinds: dict[_Kind, int] = {}
        self._instanced: dict[int, int] = {}
        """For each group that is instanced, the slot whose triangles are stored."""
        self._groups, self._counts, self._starts = np.zeros(0, np.intp), *np.zeros((2, 0), np.int32)
        self._vertices = self._indices = 0
        self._tidy_cost = self._untidy_cost = 0
        self._scattered = False

    @property
    def is_untidy(self) -> bool:
        """Whether so much has been freed, or added out of order, that it pays to start again."""
        return self._untidy_cost > self._tidy_cost + _SPARE_COST

    def free(self, slot: int) -> None:
        item = self.items[slot]
        self._free[item.geometry, item.shader, self.welded[slot]].append(slot)
        self._copies[item.geometry] -= 1
        self._account(slot, -1)

    def add(self, items: Sequence[MeshItem]) -> tuple[list[int], Packed | None]:
        """Takes in items. Returns their slots, in any order, and whatever the buffers need for them."""
        self._copies.update(item.geometry for item in items)
        slots, others = [], []
        for item in items:
            many = not self._still and self._copies[item.geometry] >= _MANY
            welded = many and ignores_light(item)
            if free := self._free.get((item.geometry, item.shader, welded)):
                slots.append(slot := free.pop())
                self.items[slot] = item
                self._account(slot, 1)
            else:
                others.append((item, many, welded))
        first = len(self.items)
        packed = self._append(*zip(*others, strict=True)) if others else None
        return [*slots, *range(first, len(self.items))], packed

    def fine(self, spheres: Floats) -> Mask:
        """Which slots' triangles are small enough to be lit at their corners, given their bounds."""
        x, _, z, _, radii = spheres
        return _fine(np.sqrt(x * x + z * z), radii, self._counts)

    def split(self, slots: list[int]) -> None:
        """Starts a new draw at each of these slots, in place of any that it was given before."""
        firsts = np.zeros(count := len(self.items), bool)
        firsts[:: max(_PIECE, count // _MOST_PIECES)] = firsts[slots] = True
        self._draws = self._groups * (count + 1) + np.cumsum(firsts)
        self._continues = self._draws[1:] == self._draws[:-1]
        self._is_one_draw = bool(self._continues.all())

    def _account(self, slot: int, sign: int) -> None:
        count = self._counts.item(slot)
        self.triangles += sign * count // 3
        self._untidy_cost -= (
            2 * sign * (_SLOT_COST + count * (self._groups.item(slot) not in self._instanced))
        )

    def _append(
        self, items: Sequence[MeshItem], many: Sequence[bool], welded: Sequence[bool]
    ) -> Packed | None:
        shapes = [
            self._welded(item.geometry) if weld else item.geometry
            for item, weld in zip(items, welded, strict=True)
        ]
        kinds = list(map(_kind, shapes, (item.shader for item in items), many))
        numbers = {kind: self._number(kind) for kind in dict.fromkeys(kinds)}
        groups, bounds = np.array([numbers[kind] for kind in kinds]), Bounds(shapes)
        counts = np.array([shape.triangles.size for shape in shapes], np.int32)
        order = self._best_order(items, bounds, groups, counts)
        groups, counts, shapes = groups[order], counts[order], [shapes[n] for n in order.tolist()]

        slots = np.arange(len(items)) + len(self.items)
        sources = slots.copy()
        for group in (number for kind, number in numbers.items() if kind.instanced):
            sources[groups == group] = self._instanced.setdefault(group, int(slots[groups == group][0]))
        stored = sources == slots
        objects = slots * ~np.isin(groups, list(self._instanced))
        starts = np.append(self._starts, self._indices + np.cumsum(counts * stored) - counts)
        starts[slots] = starts[sources]
        self._starts, self._offsets = starts.astype(np.int32), starts.astype(np.intp) * 4
        self._counts, self._groups = np.append(self._counts, counts), np.append(self._groups, groups)
        self._ends = self._starts + self._counts
        cost = _SLOT_COST * len(items) + int(counts[stored].sum())
        if self.items:
            self._untidy_cost, self._scattered = self._untidy_cost + cost, True
        else:
            self._tidy_cost = cost
        self.items += [items[n] for n in order.tolist()]
        self.welded += [welded[n] for n in order.tolist()]
        self.bounds.extend(bounds, order)
        self.triangles += int(counts.sum()) // 3
        self.mirrored = None
        self.split([])
        return self._packed([*compress(shapes, stored.tolist())], objects[stored])

    def _number(self, kind: _Kind) -> int:
        """Numbers a kind's group. Those with materials come first, and so do their vertices."""
        return self._kinds.setdefault(kind, len(self._kinds) + (kind.shading is None) * 2**24)

    def _best_order(self, items: Sequence[MeshItem], bounds: Bounds, groups: Slots, counts: Any) -> Slots:
        matrices = items[0].node.world.transforms.matrices[[item.node.row for item in items]]
        (x, _, z, _, radii), still = bounds.placed(matrices), self._still
        distance = np.hypot(x, z)
        sector = ((np.arctan2(x, z) / math.tau + 0.5) * _SECTORS).astype(int) * still
        sector[2 * radii > distance] = (_SECTORS + 1) * still  # floors, drawn after what hides them
        layers, fine = np.array([item.node[Mesh].layer for item in items]), _fine(distance, radii, counts)
        # Top layers and near things first, so that the depth test spares the pixels behind them.
        return np.lexsort((distance, -layers, sector, ~fine, mirrors(matrices), groups))

    def _welded(self, shape: Geometry) -> Geometry:
        if shape not in self._bare:
            _, kept, renumbered = np.unique(shape.vertices[:, POSITION], True, True, axis=0)
            triangles = renumbered.ravel().astype(np.uint32)[shape.triangles]
            self._bare[shape] = Geometry(shape.vertices[kept], triangles)
        return self._bare[shape]

    def _packed(self, shapes: list[Geometry], objects: Slots) -> Packed | None:
        if not shapes:
            return None
        sizes = np.array([len(shape.vertices) for shape in shapes])
        vertices = {"mesh": np.empty((sizes.sum(), MESH.width), np.float32)}
        np.concatenate([shape.vertices for shape in shapes], out=vertices["mesh"][:, : VERTEX.width])
        MESH.named(vertices["mesh"])["object"] = np.repeat(objects, sizes)
        indices = np.concatenate([shape.triangles for shape in shapes])
        starts = (np.cumsum(sizes) - sizes + self._vertices).astype(np.uint32)
        indices += np.repeat(starts, [len(shape.triangles) for shape in shapes])[:, None]
        if materials := [shape.material.vertices for shape in shapes if shape.material]:
            vertices["material"] = np.concatenate(materials)
        if any(shape.skin for shape in shapes):
            skin = Skin.joined([shape.skin or Skin.rigid(len(shape.vertices)) for shape in shapes])
            skin.vertices[:, SKIN_VERTEX["first_offset"]] += len(self.morph_offsets)
            vertices["skin"] = skin.vertices
            self.morph_offsets = np.concatenate([self.morph_offsets, skin.offsets])
        packed = Packed(self._vertices, self._indices, vertices, indices)
        self._vertices, self._indices = self._vertices + int(sizes.sum()), self._indices + indices.size
        return packed

    def runs(self, chosen: Mask) -> list[Runs]:
        """Finds the fewest runs that draw just these slots."""
        if self.mirrored is None:
            return self._joined(chosen)
        return self._joined(chosen & ~self.mirrored) + self._joined(chosen & self.mirrored)

    def _joined(self, chosen: Mask) -> list[Runs]:
        joined = chosen[1:] & chosen[:-1] & self._continues
        firsts, lasts = chosen.copy(), chosen.copy()
        firsts[1:] ^= joined
        lasts[:-1] ^= joined
        first, last = firsts.nonzero()[0], lasts.nonzero()[0]
        if self._scattered:
            order = self._draws[first].argsort(kind="stable")
            first, last = first[order], last[order]
        return self.in_order(first, last)

    def in_order(self, firsts: Slots, lasts: Slots) -> list[Runs]:
        """Finds the runs that draw from each first slot to its last, one after another."""
        if not len(firsts):
            return []
        offsets, cuts = self._offsets[firsts], []
        counts = self._ends[lasts] - self._starts[firsts]
        if not self._is_one_draw or self.mirrored is not None:
            draws = self._draws[firsts]
            draws = draws if self.mirrored is None else draws * 2 + self.mirrored[firsts]
            cuts = ((draws[1:] != draws[:-1]).nonzero()[0] + 1).tolist()
        found = []
        for start, end in pairwise([0, *cuts, len(firsts)]):
            slot, copies = firsts.item(start), []
            if self._groups.item(slot) in self._instanced:
                stretches = zip(firsts[start:end].tolist(), lasts[start:end].tolist(), strict=True)
                copies = [(one, last + 1 - one) for one, last in stretches]
            mirrored = self.mirrored is not None and self.mirrored.item(slot)
            more = counts[start + 1 : end].tobytes(), offsets[start + 1 : end].tobytes(), end - start - 1
            first = counts.item(start), offsets.item(start) // 4
            found.append(Runs(self.items[slot], first, more, copies, mirrored))
        return found


def _kind(shape: Geometry, shader: SceneShader | None, many: bool) -> _Kind:
    shading = shape.material.shading if shape.material else None
    instanced = shape if many and len(shape.vertices) > _ALWAYS_MERGED else None
    return _Kind(shading, shape.skin.switches if shape.skin else (), shader, instanced)


def _fine(distance: Floats, radii: Floats, counts: Any) -> Mask:
    return np.asarray(radii < np.maximum(_FINE_M, _FINE_SHARE * (distance - radii)) * np.sqrt(counts / 3))
