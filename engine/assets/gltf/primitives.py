"""Turns one of glTF's primitives into geometry, in its own frame."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.assets.gltf import limits
from engine.assets.gltf.draco import unpack
from engine.assets.gltf.materials import Look, coordinates, srgb
from engine.assets.gltf.schema import Primitive
from engine.assets.gltf.source import Source, damaged
from engine.geometry.geometry import Floats, Geometry, build, faceted, unit
from engine.geometry.material import MATERIAL_VERTEX, Material, Shading
from engine.geometry.skin import MORPH_OFFSET, SKIN_VERTEX, Skin
from engine.values import Vec3

_TRIANGLES, _STRIP, _FAN = 4, 5, 6


def triangle_count(source: Source, primitive: Primitive) -> int:
    """Counts a primitive's triangles without reading them. Points and lines have none."""
    if "POSITION" not in primitive.attributes or primitive.mode < _TRIANGLES:
        return 0
    corners = source.count(
        primitive.attributes["POSITION"] if primitive.indices is None else primitive.indices
    )
    return corners // 3 if primitive.mode == _TRIANGLES else max(corners - 2, 0)


def geometry_of(
    source: Source,
    primitive: Primitive,
    look: Look,
    weights: Sequence[float],
    first_weight: int | None,
    skinned: bool,
) -> tuple[Geometry, Vec3]:
    """Reads a primitive and its colour, morphed by its default `weights`.

    It has a skin, which numbers joints as the file's skin does, if it is `skinned` or a clip morphs it.
    """
    # Primitives may share one long list of vertices, so each takes only those that it uses.
    rows, triangles = np.unique(_triangles(source, primitive).ravel(), return_inverse=True)
    attributes = primitive.attributes
    positions = source.floats(attributes["POSITION"], 3, rows=rows)
    normals = np.zeros_like(positions)
    if "NORMAL" in attributes:
        normals += np.nan_to_num(source.numbers(attributes["NORMAL"], 3, rows=rows), posinf=0, neginf=0)
    for target, weight in zip(primitive.targets, weights, strict=False):
        for name, values in (("POSITION", positions), ("NORMAL", normals)):
            if weight and name in target:
                values += weight * source.floats(target[name], 3, rows=rows)
    skin = Skin.rigid(len(rows)) if skinned or first_weight is not None else None
    if skin and skinned:
        _follow_joints(source, attributes, rows, skin)
    if skin and first_weight is not None:
        skin = _with_morphs(source, primitive.targets[: len(weights)], rows, skin, first_weight)
    shape = build(positions, unit(normals), positions[:, :2], triangles)
    material, color = _material(source, attributes, rows, look)
    shape = Geometry(shape.vertices, shape.triangles, material, skin)
    return shape if normals.any() else faceted(shape), color


def _triangles(source: Source, primitive: Primitive) -> NDArray[Any]:
    if (faces := unpack(source, primitive)) is not None:
        return faces
    if primitive.indices is None:
        order = np.arange(source.count(primitive.attributes["POSITION"]))
    elif (order := source.numbers(primitive.indices, 1)[:, 0]).dtype.kind != "u":
        raise damaged(f"accessor {primitive.indices} does not hold indices")
    if primitive.mode == _TRIANGLES:
        return order[: len(order) // 3 * 3].reshape(-1, 3)
    first = np.full(len(order) - 2, order[0]) if primitive.mode == _FAN else order[:-2]
    triangles = np.stack([first, order[1:-1], order[2:]], 1)
    if primitive.mode == _STRIP:
        triangles[1::2] = triangles[1::2, ::-1]
    return triangles


def _follow_joints(source: Source, attributes: dict[str, int], rows: NDArray[Any], skin: Skin) -> None:
    """Fills in each vertex's four strongest joints. A weight that is not a number counts for nothing."""
    joints, shares = list[Floats](), list[Floats]()
    while f"JOINTS_{len(joints)}" in attributes and f"WEIGHTS_{len(joints)}" in attributes:
        shares.append(source.numbers(attributes[f"WEIGHTS_{len(joints)}"], 4, rows=rows).astype(np.float32))
        joints.append(source.floats(attributes[f"JOINTS_{len(joints)}"], 4, rows=rows))
    if not joints:
        return
    every = np.nan_to_num(np.hstack(shares), posinf=0, neginf=0).clip(0, 1e6)
    strongest = np.argsort(-every, axis=1, kind="stable")[:, :4]
    bones, kept = (np.take_along_axis(each, strongest, 1) for each in (np.hstack(joints), every))
    lost = kept[:, 0] == 0  # with no weight at all, it follows the first joint that it names, if others do
    kept[lost, 0], bones[lost, 0] = 1, bones[lost, 0] * np.isin(bones[lost, 0], bones[kept > 0])
    skin.vertices[:, SKIN_VERTEX["bones"]] = np.where(kept > 0, bones, bones[:, :1])
    skin.vertices[:, SKIN_VERTEX["shares"]] = kept / kept.sum(1, keepdims=True)


def _with_morphs(
    source: Source, targets: Sequence[dict[str, int]], rows: NDArray[Any], skin: Skin, first_weight: int
) -> Skin:
    """Keeps, for each vertex, an offset for each target that moves it. Most targets move few."""
    moved, tables, total = [np.zeros(0, np.intp)], [skin.offsets], 0
    for weight, target in enumerate(targets, first_weight):
        read = {
            name: source.floats(target[name], 3, rows=rows)
            for name in ("POSITION", "NORMAL")
            if name in target
        }
        offsets = MORPH_OFFSET.rows(len(rows), **{name.lower(): values for name, values in read.items()})
        moved.append(np.flatnonzero(offsets.any(1)))
        total += len(moved[-1])
        limits.at_most(total, limits.MOST_MORPH_OFFSETS, "vertices or more in its morph targets")
        offsets[:, MORPH_OFFSET["weight"]] = weight
        tables.append(offsets[moved[-1]])
    counts = np.bincount(vertices := np.concatenate(moved), minlength=len(rows))
    skin.vertices[:, SKIN_VERTEX["first_offset"]] = np.cumsum(counts) - counts
    skin.vertices[:, SKIN_VERTEX["offsets"]] = counts
    return Skin(skin.vertices, np.concatenate(tables)[np.argsort(vertices, kind="stable")])


def _material(
    source: Source, attributes: dict[str, int], rows: NDArray[Any], look: Look
) -> tuple[Material | None, Vec3]:
    """Texture coordinates are kept even with no texture, for a `Mesh` that brings its own `image`."""
    factor, vertices, mapped = np.clip(look.factor, 0, 1), MATERIAL_VERTEX.rows(len(rows), tint=1), False
    for field, use in zip(("picture_at", "emission_at"), look.uses, strict=True):
        name, matrix = coordinates(use)
        if name in attributes and (use or field == "picture_at"):
            places = np.nan_to_num(source.numbers(attributes[name], 2, rows=rows), posinf=0, neginf=0)
            vertices[:, MATERIAL_VERTEX[field]], mapped = places @ matrix[:2] + matrix[2], True
    tint, color = vertices[:, MATERIAL_VERTEX["tint"]], srgb(factor[:3])
    if "COLOR_0" in attributes:
        own = np.clip(source.floats(attributes["COLOR_0"], 3, 4, rows=rows), 0, 1)
        tint[:, : own.shape[1]] = own
        if own[:, :3].min() < 1:
            tint[:, :3], color = np.square(srgb(tint[:, :3] * factor[:3])), np.ones(3)
    tint[:, 3] *= factor[3]
    red, green, blue = color.tolist()
    needed = mapped or look.shading != Shading() or tint[:, :3].min() < 1
    return Material(look.shading, vertices) if needed else None, (red, green, blue)
