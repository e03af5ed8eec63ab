"""Packs many meshes into one vertex buffer and a few draws. Plain NumPy: `meshes.py` does the GL."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from engine.geometry.coat import Finish
from engine.geometry.geometry import VERTEX, Floats, Geometry
from engine.mesh_parts import Part, parts_of
from engine.node import Node
from engine.render.columns import MESH
from engine.values import Vec3
from engine.visuals import Mesh, Surface

_INSTANCE_FROM = 48  # copies; fewer are cheaper to merge than to give a draw of their own
_ALWAYS_MERGED = 24  # vertices, a box's; software GL spends more on starting each instance than on so few
_SECTORS = 24
_CORNERS = np.array(list(product((0, 1), repeat=3)))


class Item(NamedTuple):
    """One geometry of one node: a row of the object tables."""

    node: Node
    geometry: Geometry
    tint: Vec3


class Draw(NamedTuple):
    """One draw call: a run of indices, and the objects to draw it for."""

    first: int
    count: int  # type: ignore[assignment]
    first_object: int = 0
    instances: int = 1
    finish: Finish | None = None


@dataclass
class Batches:
    """Many meshes packed for the GPU, with the draws that show them."""

    items: list[Item]
    vertices: Floats
    """`MESH` rows."""
    coats: Floats | None
    """`COAT` rows for the first vertices, which are those of the items that have a coat."""
    indices: np.ndarray
    alone: list[Draw]
    """The draw for each item by itself."""
    chunks: list[Draw]
    """Draws that together cover every item."""
    outlined: list[Draw]
    corners: Floats
    """The eight corners of each chunk's bounds, where it stood when packed."""


def parts_for(node: Node, detail: float) -> list[Part]:
    surface = node.get(Surface)
    return parts_of(node[Mesh], detail, surface.geometry if surface else None)


def detail_for(node: Node, base: float) -> float:
    """Fewer segments for what is small and far from the origin, more for what is large or near."""
    matrix, mesh = node.world.transforms.matrices[node.row], node[Mesh]
    (x_x, _, _, x), (y_x, _, _, y), (z_x, _, _, z) = matrix[:3].tolist()
    size = max(mesh.size[0], mesh.size[2]) * math.hypot(x_x, y_x, z_x) * (3 if mesh.points else 1)
    apparent = size / (math.hypot(x, y, z) + 1)
    return base * (0.5 if apparent < 0.015 else 0.75 if apparent < 0.05 else 1 if apparent < 0.2 else 1.5)


def _bounds(items: Sequence[Item]) -> tuple[Floats, Floats]:
    """Each item's lowest and highest corner in the world."""
    matrices = items[0].node.world.transforms.matrices[[item.node.row for item in items]]
    local = np.array([item.geometry.bounds for item in items])
    centre = np.einsum("nij,nj->ni", matrices[:, :3, :3], local.mean(1)) + matrices[:, :3, 3]
    reach = np.einsum("nij,nj->ni", np.abs(matrices[:, :3, :3]), (local[:, 1] - local[:, 0]) / 2) + 1
    return centre - reach, centre + reach


def pack(items: Sequence[Item], still: bool) -> Batches:
    """Still items are merged by direction from the origin, so that what is out of view is skipped.
    Moving items are merged too, except that many copies of one detailed shape are instanced."""
    low, high = _bounds(items)
    centre = (low + high) / 2
    distance = np.hypot(centre[:, 0], centre[:, 2])
    sector = ((np.arctan2(centre[:, 0], centre[:, 2]) / math.tau + 0.5) * _SECTORS).astype(int)
    sector[(high - low).max(1) > distance] = (
        _SECTORS + 1
    )  # around the origin: floors, drawn after what hides them
    copies = Counter(item.geometry for item in items)
    instanced = {
        shape: n
        for n, (shape, count) in enumerate(copies.items())
        if count >= _INSTANCE_FROM and len(shape.vertices) > _ALWAYS_MERGED and not still
    }
    finishes = [item.geometry.coat.finish if item.geometry.coat else None for item in items]
    coated = {finish: -n for n, finish in enumerate(dict.fromkeys(filter(None, finishes)), 1)}
    keys = [
        (
            coated[finish] if finish else 0,
            instanced.get(item.geometry, -1),
            item.node[Mesh].outline > 0,
            place if still else 0,
        )
        for item, finish, place in zip(items, finishes, sector.tolist(), strict=True)
    ]
    # Top layers and near things first, so that the depth test spares the pixels behind them.
    nearness = distance.tolist()
    order = sorted(range(len(items)), key=lambda n: (keys[n], -items[n].node[Mesh].layer, nearness[n]))

    stored: list[tuple[Geometry, int]] = []
    alone: list[Draw] = []
    chunks, outlined, corners = [], [], []
    cursor = 0
    for (_, shape, has_outline, _), run in groupby(order, keys.__getitem__):
        members, start, first_object = list(run), cursor, len(alone)
        finish = finishes[members[0]]
        if shape < 0:
            for member in members:
                geometry = items[member].geometry
                stored.append((geometry, len(alone)))
                alone.append(Draw(cursor, geometry.triangles.size, finish=finish))
                cursor += geometry.triangles.size
            chunks.append(Draw(start, cursor - start, finish=finish))
        else:
            geometry = items[members[0]].geometry
            stored.append((geometry, 0))
            cursor += geometry.triangles.size
            alone += [Draw(start, cursor - start, first_object + n, 1, finish) for n in range(len(members))]
            chunks.append(Draw(start, cursor - start, first_object, len(members), finish))
        if has_outline:
            outlined.append(chunks[-1])
        corners.append(np.where(_CORNERS, high[members].max(0), low[members].min(0)))

    sizes = np.array([len(geometry.vertices) for geometry, _ in stored])
    vertices = np.empty((sizes.sum(), MESH.width), np.float32)
    np.concatenate([geometry.vertices for geometry, _ in stored], out=vertices[:, : VERTEX.width])
    MESH.named(vertices)["object"] = np.repeat([row for _, row in stored], sizes)
    indices = np.concatenate([geometry.triangles for geometry, _ in stored])
    starts = (np.cumsum(sizes) - sizes).astype(np.uint32)
    indices += np.repeat(starts, [len(geometry.triangles) for geometry, _ in stored])[:, None]
    boxes = np.insert(np.array(corners), 3, 1, axis=2)
    coats = np.concatenate([each.coat.vertices for each, _ in stored if each.coat]) if coated else None
    return Batches([items[n] for n in order], vertices, coats, indices, alone, chunks, outlined, boxes)
