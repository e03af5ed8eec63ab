"""Lays a picture on a shape, so that it is upright and reads forward from wherever it can be seen."""

from dataclasses import replace
from typing import Literal

import numpy as np

from engine.geometry.geometry import POSITION, UV, Floats, Geometry, unit, unshared
from engine.geometry.material import MATERIAL_VERTEX, Material, Shading, Texture
from engine.geometry.shapes import FACES
from engine.values import Vec2

Wrapping = Literal["faces", "around", "along"]
"""A whole picture from each of six sides; one round the y axis; or one along the pattern's own lines."""

_LEVEL = 0.9999
_BOARD = 0.15  # its thickness, at most, as a share of its breadth


def pictured(shape: Geometry, texture: Texture, how: Wrapping, repeat: Vec2 = (1, 1)) -> Geometry:
    """The shape in a picture. Level ends always get a whole one, whose top is toward -z."""
    corners = shape.vertices[shape.triangles]
    points = corners[..., POSITION]
    normals = unit(np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0]))
    low, high = shape.bounds
    face = np.asarray(normals @ FACES[:, 2].T + _preference(high - low)).argmax(1)
    centred = (points - (low + high) / 2) / np.maximum(high - low, 1e-9)
    at = np.einsum("nij,nkj->nki", FACES[face, :2], centred) + 0.5
    if how != "faces" and (sides := np.abs(normals[:, 1]) < _LEVEL).any():
        at[sides] = _unrolled(corners[sides], how)
    at[..., 1] = 1 - at[..., 1]
    shading = Shading(texture, "opaque" if texture.bitmap.solid else "blend")
    rows = MATERIAL_VERTEX.rows(shape.triangles.size, picture_at=at.reshape(-1, 2) * repeat, tint=1)
    return replace(unshared(shape), material=Material(shading, rows))


def _unrolled(corners: Floats, how: Wrapping) -> Floats:
    at = corners[..., UV].copy()
    if how == "around":
        at[..., 1] = corners[..., POSITION][..., 1]
    low, high = at.min((0, 1)), at.max((0, 1))
    at = (at - low) / np.maximum(high - low, 1e-9)
    first, second = at[:, 1] - at[:, 0], at[:, 2] - at[:, 0]
    mirrored = first[:, 0] * second[:, 1] < first[:, 1] * second[:, 0]  # such as the inside of a bowl
    at[mirrored, :, 0] = 1 - at[mirrored, :, 0]
    return np.asarray(at)


def _preference(size: Floats) -> Floats:
    """For each face. A board has the picture on its two broad ones, whose rims run on over its edges."""
    thinnest, middle, _ = np.sort(size)
    broad = np.abs(FACES[:, 2, size.argmin()]) * (thinnest < _BOARD * middle)
    return np.asarray(broad * 3 - np.arange(len(FACES)) * 1e-3)
