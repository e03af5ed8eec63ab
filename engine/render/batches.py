"""Packs many meshes into one vertex buffer, and finds the runs that draw some of them. Plain NumPy."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.assets.scene_shader import SceneShader
from engine.geometry.geometry import POSITION, VERTEX, Floats, Geometry
from engine.geometry.material import Shading
from engine.geometry.skin import Skin
from engine.render.columns import MESH
from engine.render.culling import Bounds, Mask
from engine.render.items import MeshItem, ignores_light
from engine.transform import mirrors
from engine.visuals import Mesh

_MANY = 48  # copies; fewer are cheaper to merge than to give a draw of their own
_ALWAYS_MERGED = 24  # vertices, a box's; software GL spends more on starting each instance than on so few
_SECTORS = 24
_PIECE, _MOST_PIECES = 2000, 8
"""A host of items is drawn in pieces, so that software GL can fill one while it places the next."""
_FINE_M, _FINE_SHARE = 2.2, 0.04
"""Triangles under this size, or this share of their distance, are lit well enough at their corners."""

Slots = NDArray[np.intp]


class Runs(NamedTuple):
    """Stretches of the index buffer that share a shading, for one call to draw."""

    item: MeshItem
    """The first. The others have its shading, its shader and its uniforms."""
    offsets: NDArray[np.intp]
    """In bytes."""
    counts: NDArray[np.int32]
    copies: list[tuple[int, int]]
    """For a shape that is instanced: the first object and the number of them, for each stretch."""
    mirrored: bool
    """Their matrices reverse their winding."""


class Packed(NamedTuple):
    """Holds the arrays that go to the GPU."""

    vertices: Floats
    """`MESH` rows."""
    materials: Floats | None
    """`MATERIAL_VERTEX` rows for the first vertices, which are those of the items that have a material."""
    indices: NDArray[np.uint32]
    skin: Skin | None
    """For every vertex, if any item has one."""


class _Kind(NamedTuple):
    """What must be equal within a draw."""

    shading: Shading | None
    skinned: bool
    shader: SceneShader | None
    instanced: Geometry | None


class Batches:
    """Puts items in the order in which they are best drawn. An item's place in that order is its slot.

    Items are merged, except that many moving copies of one detailed shape are instanced. With `welds`, many
    moving copies of an unlit shape lose the vertices that differ only in their normals.
    """

    def __init__(self, items: Sequence[MeshItem], still: bool, welds: bool) -> None:
        copies = Counter(item.geometry for item in items)
        many = {shape: n for n, (shape, count) in enumerate(copies.items()) if count >= _MANY and not still}
        welded = np.array([welds and item.geometry in many and ignores_light(item) for item in items])
        bare = {shape: _welded(shape) for shape in many} if welded.any() else {}
        shapes = [
            bare[item.geometry] if weld else item.geometry for item, weld in zip(items, welded, strict=True)
        ]
        kinds: dict[_Kind, int] = {}
        groups = np.array(
            [
                kinds.setdefault(_kind(shape, item.shader, item.geometry in many), len(kinds))
                for item, shape in zip(items, shapes, strict=True)
            ]
        )
        self._kinds = list(kinds)

        matrices = items[0].node.world.transforms.matrices[[item.node.row for item in items]]
        centres, radii = Bounds(shapes).placed(matrices)
        counts = np.array([shape.triangles.size for shape in shapes])
        distance = np.hypot(centres[:, 0], centres[:, 2])
        fine = radii < np.maximum(_FINE_M, _FINE_SHARE * (distance - radii)) * np.sqrt(counts / 3)
        sector = ((np.arctan2(centres[:, 0], centres[:, 2]) / math.tau + 0.5) * _SECTORS).astype(int) * still
        sector[2 * radii > distance] = (_SECTORS + 1) * still  # floors, drawn after what hides them
        layers = np.array([item.node[Mesh].layer for item in items])
        plain = np.array([kind.shading is None for kind in kinds])[groups]
        # Top layers and near things first, so that the depth test spares the pixels behind them.
        order = np.lexsort((distance, -layers, sector, ~fine, mirrors(matrices), groups, plain))

        self.items = [items[n] for n in order.tolist()]
        self.fine: Mask = fine[order]
        self.welded: Mask = welded[order]
        self.mirrored: Mask | None = None
        """The slots whose matrices mirror them, if any do. Whoever moves them keeps it up to date."""
        self._shapes = [shapes[n] for n in order.tolist()]
        self.bounds = Bounds(self._shapes)
        self.triangles = int(counts.sum()) // 3
        self._groups, counts = groups[order], counts[order]
        alike = self._groups[1:] == self._groups[:-1]
        piece = max(_PIECE, len(items) // _MOST_PIECES)
        self._first_of_draw = np.append(False, ~alike) | (np.arange(len(items)) % piece == 0)
        self.split([])
        self._instanced = np.array([kind.instanced is not None for kind in kinds])[self._groups]
        self._stored = ~(self._instanced & np.append(False, alike))
        self._ends = np.cumsum(counts * self._stored).astype(np.int32)
        self._offsets = (self._ends - counts).astype(np.intp) * 4
        self._starts = (self._ends - counts).astype(np.int32)

    def split(self, slots: list[int]) -> None:
        """Starts a new draw at each of these slots, in place of any that it was given before."""
        firsts = self._first_of_draw.copy()
        firsts[slots] = True
        self._draws, self._continues = np.cumsum(firsts), ~firsts[1:]

    def packed(self) -> Packed:
        slots = np.flatnonzero(self._stored)
        shapes = [self._shapes[slot] for slot in slots.tolist()]
        sizes = np.array([len(shape.vertices) for shape in shapes])
        vertices = np.empty((sizes.sum(), MESH.width), np.float32)
        np.concatenate([shape.vertices for shape in shapes], out=vertices[:, : VERTEX.width])
        MESH.named(vertices)["object"] = np.repeat(slots * ~self._instanced[slots], sizes)
        indices = np.concatenate([shape.triangles for shape in shapes])
        starts = (np.cumsum(sizes) - sizes).astype(np.uint32)
        indices += np.repeat(starts, [len(shape.triangles) for shape in shapes])[:, None]
        materials = [shape.material.vertices for shape in shapes if shape.material]
        skin = None
        if any(kind.skinned for kind in self._kinds):
            skin = Skin.joined([shape.skin or Skin.rigid(len(shape.vertices)) for shape in shapes])
        return Packed(vertices, np.concatenate(materials) if materials else None, indices, skin)

    def runs(self, chosen: Mask) -> list[Runs]:
        """Finds the fewest runs that draw just these slots."""
        if self.mirrored is None:
            return self._joined(chosen)
        return self._joined(chosen & ~self.mirrored) + self._joined(chosen & self.mirrored)

    def _joined(self, chosen: Mask) -> list[Runs]:
        apart = ~(chosen[1:] & chosen[:-1] & self._continues)
        firsts, lasts = chosen.copy(), chosen.copy()
        firsts[1:] &= apart
        lasts[:-1] &= apart
        return self.in_order(firsts.nonzero()[0], lasts.nonzero()[0])

    def in_order(self, firsts: Slots, lasts: Slots) -> list[Runs]:
        """Finds the runs that draw from each first slot to its last, one after another."""
        if not len(firsts):
            return []
        offsets, cuts = self._offsets[firsts], []
        counts = self._ends[lasts] - self._starts[firsts]
        if self._draws[-1] > 1 or self.mirrored is not None:
            draws = self._draws[firsts] * 2 + (0 if self.mirrored is None else self.mirrored[firsts])
            cuts = (np.diff(draws).nonzero()[0] + 1).tolist()
        found = []
        for start, end in pairwise([0, *cuts, len(firsts)]):
            item, instanced = self.items[firsts[start]], self._instanced[firsts[start]]
            objects = (
                zip(firsts[start:end].tolist(), lasts[start:end].tolist(), strict=True) if instanced else ()
            )
            copies = [(first, last + 1 - first) for first, last in objects]
            mirrored = self.mirrored is not None and self.mirrored.item(firsts[start])
            found.append(Runs(item, offsets[start:end], counts[start:end], copies, mirrored))
        return found


def _kind(shape: Geometry, shader: SceneShader | None, many: bool) -> _Kind:
    shading = shape.material.shading if shape.material else None
    return _Kind(
        shading, bool(shape.skin), shader, shape if many and len(shape.vertices) > _ALWAYS_MERGED else None
    )


def _welded(shape: Geometry) -> Geometry:
    _, kept, renumbered = np.unique(shape.vertices[:, POSITION], True, True, axis=0)
    return Geometry(shape.vertices[kept], renumbered.ravel().astype(np.uint32)[shape.triangles])
