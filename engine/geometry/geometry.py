"""Indexed triangles, and the ways to build them from grids and outlines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import mapbox_earcut
import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.geometry.material import Material
from engine.geometry.skin import SKIN_VERTEX, Skin
from engine.maths.columns import Columns

Floats = NDArray[np.floating[Any]]

VERTEX = Columns(position=3, normal=3, uv=2, sway=1, rim=1)
"""`uv` is the pattern's coordinates in metres, `sway` how freely the vertex flutters (0 to 1), and `rim` how
near it is to a flat shape's edge (0 to 1, or -1 on a solid)."""
POSITION, NORMAL, UV, SWAY, RIM = (VERTEX[name] for name in ("position", "normal", "uv", "sway", "rim"))
_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


@dataclass(frozen=True, eq=False)
class Geometry:
    """A shape as triangles, for a `Surface`. Its vertices are `VERTEX` rows, wound anticlockwise."""

    vertices: NDArray[np.float32]
    triangles: NDArray[np.uint32]
    material: Material | None = None
    """Its pictures and vertex colours, if it has any."""
    skin: Skin | None = None
    """The bones that it follows, if it is a moving part of a model."""

    @cached_property
    def bounds(self) -> Floats:
        """The lowest and the highest corner."""
        axes = self.vertices[:, POSITION].T.copy()  # NumPy reduces along rows many times as fast
        return np.array([axes.min(1), axes.max(1)])


NOTHING = Geometry(VERTEX.rows(1), np.zeros((1, 3), np.uint32))
"""One triangle of no size."""


def unit(vectors: Floats) -> Floats:
    lengths = np.sqrt((vectors * vectors).sum(-1, keepdims=True))
    return np.asarray(vectors / np.maximum(lengths, 1e-12))


def cross(a: Floats, b: Floats) -> Floats:
    """NumPy's own takes several times as long over a few rows."""
    return np.asarray(a.take(_NEXT, -1) * b.take(_LAST, -1) - a.take(_LAST, -1) * b.take(_NEXT, -1))


def with_axis(pairs: Floats, axis: int, values: ArrayLike) -> Floats:
    """Makes 3D points of 2D ones, with `values` on one axis. `np.insert` takes several times as long."""
    points = np.empty((*pairs.shape[:-1], 3))
    points[..., :axis], points[..., axis] = pairs[..., :axis], values
    points[..., axis + 1 :] = pairs[..., axis:]
    return points


def build(positions: ArrayLike, normals: ArrayLike, uv: ArrayLike, triangles: ArrayLike) -> Geometry:
    points = np.reshape(positions, (-1, 3))
    vertices = VERTEX.rows(
        len(points), position=points, normal=np.reshape(normals, (-1, 3)), uv=np.reshape(uv, (-1, 2)), rim=-1
    )
    return Geometry(vertices, np.asarray(triangles, np.uint32).reshape(-1, 3))


def grid(positions: Floats, normals: Floats, uv: Floats) -> Geometry:
    """Joins (rows, columns, 3) points. From the front, columns run rightward and rows upward."""
    triangles, edges = _joins(*positions.shape[:2])
    corners = positions.reshape(-1, 3).T.take(edges, 1)
    # Poles and creases repeat their points, and the triangles between those have no area.
    has_area = np.abs(corners[:, 1:] - corners[:, :-1]).max(0).min(0) > 1e-9
    has_area[0] |= not has_area.any()  # so that a shape too small to see is still a shape
    return build(positions, normals, uv, triangles.compress(has_area, 0))


@lru_cache(32)
def _joins(rows: int, columns: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """A grid's triangles, and in four rows the way round each, back to its first corner."""
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    triangles = (corner + np.array([0, 1, columns + 1, 0, columns + 1, columns])).reshape(-1, 3)
    return triangles, triangles.T[[0, 1, 2, 0]]


def merge(parts: Sequence[Geometry]) -> Geometry:
    """Joins geometries into one. They must be alike in shading, and in having a material or a skin."""
    starts = np.cumsum([0, *(len(part.vertices) for part in parts[:-1])], dtype=np.uint32)
    triangles = [part.triangles + start for part, start in zip(parts, starts, strict=True)]
    materials = [part.material for part in parts if part.material]
    material = (
        Material(materials[0].shading, np.concatenate([each.vertices for each in materials]))
        if materials
        else None
    )
    skin = Skin.joined([part.skin for part in parts if part.skin]) if parts[0].skin else None
    vertices = np.concatenate([part.vertices for part in parts])
    return Geometry(vertices, np.concatenate(triangles), material, skin)


def picked(source: Geometry, rows: NDArray[Any], triangles: NDArray[Any]) -> Geometry:
    """Makes new triangles of some of a geometry's vertices, which keep all that they had."""
    material, skin = source.material, source.skin
    return Geometry(
        source.vertices[rows],
        triangles.astype(np.uint32).reshape(-1, 3),
        material and Material(material.shading, material.vertices[rows]),
        skin and Skin(skin.vertices[rows], skin.offsets),
    )


def unshared(source: Geometry) -> Geometry:
    """Gives each triangle three vertices of its own."""
    return picked(source, source.triangles.ravel(), np.arange(source.triangles.size))


def bent(source: Geometry, bones: Floats) -> Geometry:
    """Puts a skinned geometry where some bones' matrices have it, as the shaders do. It loses its skin."""
    assert source.skin
    rows, vertices = SKIN_VERTEX.named(source.skin.vertices), source.vertices.copy()
    blend = np.zeros((len(rows), 3, 4), np.float32)
    for bone, share in zip(rows["bones"].T.astype(np.intp), rows["shares"].T, strict=True):
        blend += bones[bone, :3] * share[:, None, None]
    axes = blend[:, :, :3].swapaxes(1, 2)
    across, mirrors = _normal_axes(axes)
    vertices[:, POSITION] = np.einsum("ni,nij->nj", vertices[:, POSITION], axes) + blend[:, :, 3]
    vertices[:, NORMAL] = unit(np.einsum("ni,nij->nj", vertices[:, NORMAL], across))
    triangles = np.where(mirrors[source.triangles[:, 0], 0], source.triangles[:, ::-1], source.triangles)
    return Geometry(vertices, triangles, source.material)


def _normal_axes(axes: Floats) -> tuple[Floats, NDArray[np.bool_]]:
    """For each three axes: those that turn normals, even under a scale of zero, and whether they mirror."""
    across = np.cross(axes[:, [1, 2, 0]], axes[:, [2, 0, 1]]).astype(float)
    mirrors = (across[:, 0] * axes[:, 0]).sum(1)[:, None, None] < 0
    across /= np.maximum(np.abs(across).max((1, 2), keepdims=True), 1e-300) * np.where(mirrors, -1, 1)
    return across, mirrors


def copies(source: Geometry, matrices: Floats) -> Geometry:
    """A copy at each of some 4 by 4 matrices. One that mirrors is wound again, so that it still faces out."""
    count, axes = len(matrices), matrices[:, :3, :3].transpose(0, 2, 1)
    across, mirrors = _normal_axes(axes)
    vertices = np.tile(source.vertices, (count, 1, 1))
    vertices[..., POSITION] = source.vertices[:, POSITION] @ axes + matrices[:, None, :3, 3]
    vertices[..., NORMAL] = unit(source.vertices[:, NORMAL] @ across.astype(np.float32))
    triangles = np.where(mirrors, source.triangles[:, ::-1], source.triangles)
    triangles += np.arange(count, dtype=np.uint32)[:, None, None] * len(source.vertices)
    material = source.material
    if material and count > 1:
        material = Material(material.shading, np.tile(material.vertices, (count, 1)))
    return Geometry(vertices.reshape(-1, VERTEX.width), triangles.reshape(-1, 3), material)


def inside_out(source: Geometry) -> Geometry:
    """The other side of the same surface."""
    vertices = source.vertices.copy()
    vertices[:, NORMAL] *= -1
    return replace(source, vertices=vertices, triangles=source.triangles[:, ::-1].copy())


def triangulate(outline: Floats) -> NDArray[np.uint32]:
    """Fills a simple polygon with anticlockwise triangles."""
    ends = np.array([len(outline)], np.uint32)
    found = mapbox_earcut.triangulate_float64(np.ascontiguousarray(outline, np.float64), ends)
    triangles = np.array(found, np.uint32).reshape(-1, 3)
    a, b, c = outline[triangles].transpose(1, 0, 2)
    clockwise = (b - a)[:, 0] * (c - a)[:, 1] < (b - a)[:, 1] * (c - a)[:, 0]
    triangles[clockwise] = triangles[clockwise, ::-1]
    return triangles


def floor(outline: ArrayLike) -> Geometry:
    """A level polygon that faces up, from (x, z) points."""
    points = np.asarray(outline, float)
    positions = with_axis(points, 1, 0)
    return build(positions, (0, 1, 0), points, triangulate(points)[:, ::-1])


def faceted(source: Geometry) -> Geometry:
    """Returns a surface with a flat normal for each triangle."""
    shape = unshared(source)
    corners = shape.vertices.reshape(-1, 3, VERTEX.width)
    a, b, c = corners[:, :, POSITION].transpose(1, 0, 2)
    corners[:, :, NORMAL] = unit(cross(b - a, c - a))[:, None]
    return shape


def stretched(source: Geometry, factors: ArrayLike) -> Geometry:
    scale = np.maximum(np.asarray(factors, np.float32), 1e-6)
    vertices = source.vertices.copy()
    vertices[:, POSITION] *= scale
    vertices[:, NORMAL] = unit(vertices[:, NORMAL] / scale)
    vertices[:, UV] *= (scale[0] + scale[2]) / 2, scale[1]
    return Geometry(vertices, source.triangles, source.material)
