"""Puts a glTF file's nodes, meshes and clips together as a `Model`."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.assets.gltf import limits, schema
from engine.assets.gltf.hierarchy import Hierarchy
from engine.assets.gltf.materials import looks_of
from engine.assets.gltf.primitives import geometry_of, triangle_count
from engine.assets.gltf.source import Source, damaged, pick
from engine.errors import UserError
from engine.geometry.geometry import Geometry, copies, merge
from engine.geometry.material import Shading
from engine.geometry.model import ROOT, Limb, LimbChannel, Model, ModelClip, Piece
from engine.transform import decompose
from engine.values import Vec3

_FIELDS = {"translation": "position", "rotation": "rotation", "scale": "scale"}
_FARTHEST = 1e9


class _Use(NamedTuple):
    """What the nodes that can share one reading of a mesh have in common."""

    mesh: int
    skin: int | None
    weights: tuple[float, ...]
    limb: int


def read_gltf(file: Path, note: Callable[[Path], None]) -> Model:
    """Reads a model, and tells `note` of each other file it needs. Raises UserError, naming the model."""
    try:
        with np.errstate(all="ignore"):  # what overflows is refused as too far away
            return _model(Source(file, note))
    except UserError as error:
        raise UserError(f"{file.name}: {error}") from None


def _model(source: Source) -> Model:
    tree, document = Hierarchy(source), source.document
    # A skin stands in its rest pose, so its joints must too, or what they hold would float away.
    joints = {joint for skin in document.skins for joint in skin.joints}
    movable = set(tree.shown) - joints
    moving = {
        channel.target.node
        for animation in document.animations
        for channel in animation.channels
        if channel.target.node in movable and channel.target.path in _FIELDS
    }
    for number in reversed(tree.order):
        if number in moving and number in tree.parents:
            moving.add(tree.parents[number])
    limits.at_most(len(moving), limits.MOST_MOVING, "nodes that its clips move")
    limbs: list[Limb] = []
    limb_of: dict[int, int] = {}
    for number in tree.order:
        limb_of[number] = above = limb_of.get(tree.parents.get(number, -1), ROOT)
        if number in moving:
            if not np.abs(tree.world[number]).max() < _FARTHEST:
                raise damaged(f"node {number} is impossibly far away")
            limb_of[number] = len(limbs)
            rest = tuple(decompose(tree.local[number]).ravel().tolist())
            limbs.append(Limb(above, rest, tree.world[number]))
    keyed = {number: limb_of[number] for number in movable if number in moving}
    clips = {
        animation.name or str(number): _clip(source, animation, keyed)
        for number, animation in enumerate(document.animations)
    }
    model = Model(
        tuple(_pieces(source, tree, limbs, limb_of)),
        tuple(limbs),
        clips,
        tuple(dict.fromkeys(source.lost_textures)),
    )
    if not model.pieces:
        raise UserError("the model has no triangles")
    if not np.abs(model.bounds).max() < _FARTHEST:
        raise damaged("a vertex is impossibly far away")
    return model


def _uses(source: Source, tree: Hierarchy, limb_of: dict[int, int]) -> dict[_Use, list[int]]:
    uses, document = defaultdict(list), source.document
    for number in tree.shown:
        if (node := document.nodes[number]).mesh is not None:
            mesh = pick(document.meshes, node.mesh, "mesh")
            holder = number if node.skin is None else pick(document.skins, node.skin, "skin").joints[0]
            uses[_Use(node.mesh, node.skin, node.weights or mesh.weights, limb_of.get(holder, ROOT))].append(
                number
            )
    return uses


def _pieces(source: Source, tree: Hierarchy, limbs: list[Limb], limb_of: dict[int, int]) -> Iterator[Piece]:
    """All that looks alike and moves together is one piece."""
    uses, meshes = _uses(source, tree, limb_of), source.document.meshes
    limits.at_most(
        sum(len(meshes[use.mesh].primitives) for use in uses), limits.MOST_PRIMITIVES, "primitives"
    )
    drawn = [
        (use, primitive, count)
        for use in uses
        for primitive in meshes[use.mesh].primitives
        if (count := triangle_count(source, primitive))
    ]
    limits.at_most(sum(count * len(uses[use]) for use, _, count in drawn), limits.MOST_TRIANGLES, "triangles")
    looks = looks_of(source, dict.fromkeys(primitive.material for _, primitive, _ in drawn))
    in_limb = tree.local.copy()
    for number in tree.order:
        if limb_of[number] != limb_of.get(parent := tree.parents.get(number, -1), ROOT):
            in_limb[number] = np.eye(4)
        elif parent >= 0:
            in_limb[number] = in_limb[parent] @ tree.local[number]
    alike: dict[tuple[int, Vec3, bool, Shading | None], list[Geometry]] = defaultdict(list)
    for use, primitive, _ in drawn:
        look, bones, places = looks[primitive.material], None, in_limb[uses[use]]
        if use.skin is not None:  # its joints alone place it
            frame = np.eye(4) if use.limb == ROOT else np.linalg.pinv(limbs[use.limb].matrix)
            bones, places = tree.bones(use.skin), frame[None]
        shape, color = geometry_of(source, primitive, look, use.weights, bones)
        shading = shape.material.shading if shape.material else None
        alike[use.limb, color, look.two_sided, shading].append(copies(shape, places))
    for (limb, color, two_sided, _), shapes in alike.items():
        yield Piece(merge(shapes), color, two_sided, limb)


def _clip(source: Source, animation: schema.GltfAnimation, limb_of: dict[int, int]) -> ModelClip:
    channels = []
    for channel in animation.channels:
        node, path = channel.target.node, channel.target.path
        if node is not None and node in limb_of and path in _FIELDS:
            curve = pick(animation.samplers, channel.sampler, "animation sampler")
            times = source.floats(curve.input, 1)[:, 0]
            values = source.floats(curve.output, 4 if path == "rotation" else 3)
            each = 3 if curve.interpolation == "CUBICSPLINE" else 1
            if len(values) != len(times) * each or (np.diff(times) < 0).any():
                raise damaged(f"the keys of the clip '{animation.name[:60]}' do not match their times")
            channels.append(LimbChannel(limb_of[node], _FIELDS[path], curve.interpolation, times, values))
    return ModelClip(tuple(channels), max((float(each.times[-1]) for each in channels), default=0))
