"""Geometry that follows a line on the ground: fences, rails, roads."""

import numpy as np
from numpy.typing import ArrayLike

from engine.geometry.geometry import Floats, Geometry, cross, grid, merge, unit, with_axis


def inward(line: Floats) -> Floats:
    """Gives the level normals of (x, z) points, toward whoever sees the points run left to right."""
    return unit(np.gradient(line, axis=0)[:, ::-1] * (-1, 1))


def walked(line: Floats) -> Floats:
    """The distance along a line to each of its points."""
    return np.append(0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1)))


def raised(line: Floats, heights: ArrayLike) -> Floats:
    return with_axis(np.asarray(line), 1, heights)


def ribbon(near: Floats, far: Floats) -> Geometry:
    """The surface between two 3D lines. Seen from its front, they run rightward and `far` is the upper."""
    along, across = walked((near + far) / 2), np.linalg.norm(far - near, axis=1)
    normals = unit(cross(np.gradient(near + far, axis=0), far - near))
    uv = np.array([[along, across * 0], [along, across]]).swapaxes(1, 2)
    return grid(np.array([near, far]), np.array([normals] * 2), uv)


def slab(line: Floats, low: ArrayLike, high: ArrayLike, front: float, back: float) -> Geometry:
    """An upright solid between two heights, from `front` before a line of (x, z) points to `back` behind."""
    normals = inward(line)
    before, behind = line + normals * front, line - normals * back
    loop = [raised(before, low), raised(before, high), raised(behind, high), raised(behind, low)]
    ends = [
        ribbon(np.array([loop[3][0], loop[0][0]]), np.array([loop[2][0], loop[1][0]])),
        ribbon(np.array([loop[0][-1], loop[3][-1]]), np.array([loop[1][-1], loop[2][-1]])),
    ]
    return merge([ribbon(*loop[:2]), ribbon(*loop[1:3]), ribbon(loop[3][::-1], loop[2][::-1]), *ends])
