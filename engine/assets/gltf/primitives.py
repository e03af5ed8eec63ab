"""Turns one of glTF's primitives into geometry, in its own frame."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.assets.gltf.materials import Look, coordinates, srgb
from engine.assets.gltf.schema import Primitive
from engine.assets.gltf.source import Source, damaged
from engine.geometry.geometry import Floats, Geometry, build, faceted, unit
from engine.geometry.material import MATERIAL_VERTEX, Material, Shading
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
    source: Source, primitive: Primitive, look: Look, weights: Sequence[float], bones: Floats | None
) -> tuple[Geometry, Vec3]:
    """Reads a primitive and its colour. `weights` are its morph targets', and `bones` its skin's."""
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
    if bones is not None and "JOINTS_0" in attributes:
        blend = _blend(source, attributes, rows, bones)
        positions = np.einsum("nij,nj->ni", blend[:, :, :3], positions) + blend[:, :, 3]
        normals = np.einsum("nij,nj->ni", blend[:, :, :3], normals)
    shape = build(positions, unit(normals), positions[:, :2], triangles)
    material, color = _material(source, attributes, rows, look)
    shape = Geometry(shape.vertices, shape.triangles, material)
    return shape if normals.any() else faceted(shape), color


def _triangles(source: Source, primitive: Primitive) -> NDArray[Any]:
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


def _blend(source: Source, attributes: dict[str, int], rows: NDArray[Any], bones: Floats) -> Floats:
    """Each vertex's 3 by 4 matrix, mixed from those of its joints."""
    blend, total, number = np.zeros((len(rows), 3, 4), np.float32), np.zeros(len(rows), np.float32), 0
    while f"JOINTS_{number}" in attributes and f"WEIGHTS_{number}" in attributes:
        joints = source.numbers(attributes[f"JOINTS_{number}"], 4, rows=rows)
        shares = source.floats(attributes[f"WEIGHTS_{number}"], 4, rows=rows)
        joints = np.where(shares > 0, joints, 0).astype(np.intp)
        if joints.min() < 0 or joints.max() >= len(bones):
            raise damaged("a vertex follows a joint that its skin does not have")
        for joint, share in zip(joints.T, shares.T, strict=True):
            blend += bones[joint, :3] * share[:, None, None]
        total += shares.sum(1)
        number += 1
    blend[total <= 0], total[total <= 0] = bones[0, :3], 1
    return blend / total[:, None, None]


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
