"""Puts a glTF file's nodes, meshes and clips together as a `Model`."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.assets.gltf import limits
from engine.assets.gltf.hierarchy import Hierarchy
from engine.assets.gltf.materials import looks_of
from engine.assets.gltf.primitives import geometry_of, triangle_count
from engine.assets.gltf.rigging import FARTHEST, Rigging
from engine.assets.gltf.source import Source, damaged, pick
from engine.errors import UserError
from engine.geometry.geometry import Floats, Geometry, bent, copies, merge
from engine.geometry.material import Shading
from engine.geometry.model import Model, Piece
from engine.geometry.skeleton import ROOT, Numbers
from engine.geometry.skin import SKIN_VERTEX, Skin
from engine.values import Vec3

_BONES = SKIN_VERTEX["bones"]


class _Use(NamedTuple):
    """What the nodes that can share one reading of a mesh have in common."""

    mesh: int
    skin: int | None
    weights: tuple[float, ...]
    first_weight: int | None
    limb: int


def read_gltf(file: Path, note: Callable[[Path], None]) -> Model:
    """Reads a model, and tells `note` of each other file it needs. Raises UserError, naming the model."""
    try:
        with np.errstate(all="ignore"):  # what overflows is refused as too far away
            return _model(Source(file, note))
    except UserError as error:
        raise UserError(f"{file.name}: {error}") from None


def _model(source: Source) -> Model:
    tree = Hierarchy(source)
    rigging = Rigging(source, tree)
    if not (pieces := tuple(_pieces(source, tree, rigging))):
        raise UserError("the model has no triangles")
    lost, ignored = (tuple(dict.fromkeys(each)) for each in (source.lost_textures, source.ignored_extensions))
    model = Model(pieces, rigging.nodes(), rigging.skeleton(), rigging.clips(), lost, ignored)
    if not np.abs(model.bounds).max() < FARTHEST:
        raise damaged("a vertex is impossibly far away")
    return model


def _uses(source: Source, tree: Hierarchy, rigging: Rigging) -> dict[_Use, list[int]]:
    uses = defaultdict(list)
    for number in tree.shown:
        if (node := source.document.nodes[number]).mesh is not None:
            weights, first = rigging.weights(number), rigging.first_weights.get(number)
            uses[_Use(node.mesh, node.skin, weights, first, rigging.limbs.item(number))].append(number)
    return uses


def _pieces(source: Source, tree: Hierarchy, rigging: Rigging) -> Iterator[Piece]:
    """All that looks alike is one piece, or two if clips move only some of it."""
    uses = _uses(source, tree, rigging)
    primitives = {use: pick(source.document.meshes, use.mesh, "mesh").primitives for use in uses}
    limits.at_most(sum(map(len, primitives.values())), limits.MOST_PRIMITIVES, "primitives")
    counts = {use: [tree.copies(number) for number in numbers] for use, numbers in uses.items()}
    drawn = [
        (use, each, count)
        for use in uses
        for each in primitives[use]
        if (count := triangle_count(source, each))
    ]
    limits.at_most(
        sum(count * sum(counts[use]) for use, _, count in drawn), limits.MOST_TRIANGLES, "triangles"
    )
    looks = looks_of(source, dict.fromkeys(primitive.material for _, primitive, _ in drawn))
    in_order = np.argsort(tree.order)
    alike: dict[tuple[Vec3, bool, Shading | None, bool], list[tuple[Geometry, Numbers]]] = defaultdict(list)
    morph_offsets = 0
    for use, primitive, _ in drawn:
        look, numbers = looks[primitive.material], uses[use]
        joints = None if use.skin is None else rigging.joints(use.skin)
        shape, color = geometry_of(source, primitive, look, use.weights, use.first_weight, joints is not None)
        morph_offsets += len(shape.skin.offsets) if shape.skin else 0
        limits.at_most(morph_offsets, limits.MOST_MORPH_OFFSETS, "vertices or more in its morph targets")
        if joints is not None:  # they alone place it
            owners, placed = in_order[numbers[:1]], _on_joints(shape, rigging, *joints)
        else:
            places = np.concatenate([rigging.offsets[number] @ tree.places(number) for number in numbers])
            owners, placed = (
                np.repeat(in_order[numbers], counts[use]),
                _on_limb(shape, rigging, use.limb, places),
            )
        shading = shape.material.shading if shape.material else None
        kind = color, look.two_sided, shading, placed.skin is None
        alike[kind].append((placed, np.repeat(owners, len(shape.triangles))))
    for (color, two_sided, *_), found in alike.items():
        shapes, each_owner = zip(*found, strict=True)
        yield Piece(merge(shapes), color, two_sided, np.concatenate(each_owner))


def _on_limb(shape: Geometry, rigging: Rigging, limb: int, places: Floats) -> Geometry:
    if shape.skin:  # its morph offsets are in its own frame, so each copy needs a bone
        return merge([_on_joints(shape, rigging, np.array([limb]), place[None]) for place in places])
    placed = copies(shape, places)
    if limb == ROOT:
        return placed
    return replace(placed, skin=Skin.rigid(len(placed.vertices), rigging.bone(limb, np.eye(4))))


def _on_joints(shape: Geometry, rigging: Rigging, limbs: Numbers, offsets: Floats) -> Geometry:
    """Renumbers a skin's joints as the model's bones, or bends the shape for good if nothing moves it."""
    assert shape.skin
    used, renumbered = np.unique(shape.skin.vertices[:, _BONES].astype(np.intp).ravel(), return_inverse=True)
    if used[0] < 0 or used[-1] >= len(limbs):
        raise damaged("a vertex follows a joint that its skin does not have")
    if (limbs[used] == ROOT).all() and not len(shape.skin.offsets):
        return bent(shape, offsets)
    vertices = shape.skin.vertices.copy()
    bones = np.array([rigging.bone(limbs.item(joint), offsets[joint]) for joint in used.tolist()])
    vertices[:, _BONES] = bones[renumbered].reshape(-1, 4)
    return replace(shape, skin=Skin(vertices, shape.skin.offsets))
