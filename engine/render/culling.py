"""Which of many shapes a camera can see, from a sphere around each."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.geometry.geometry import Floats, Geometry
from engine.values import Vec3
from engine.view import View

Mask = NDArray[np.bool_]
Area = tuple[float, float, float, float]
"""Left, bottom, right and top, from -1 to 1."""
Sphere = tuple[Vec3, float]
RADIUS = 4
_SUMS = np.eye(5, 4, dtype=np.float32).repeat(4, 1)
"""Adds up each row of a flat matrix."""


class Bounds:
    """A sphere around each of some shapes."""

    def __init__(self, shapes: Sequence[Geometry]) -> None:
        numbers = {shape: n for n, shape in enumerate(dict.fromkeys(shapes))}
        boxes = np.array([shape.bounds for shape in numbers]).reshape(-1, 2, 3)
        low, high = boxes[[numbers[shape] for shape in shapes]].swapaxes(0, 1)
        # Each is laid out as a flat matrix, to multiply with one item by item. NumPy is quickest at that.
        centres, halves = np.zeros((2, len(shapes), 4, 4), np.float32)
        centres[:, :3, :3], centres[:, :3, 3] = (low + high)[:, None] / 2, 1
        halves[:, :3, :3] = (high - low)[:, None] / 2
        self._centres, self._halves = centres.reshape(-1, 16), halves.reshape(-1, 16)
        self._reaches = np.linalg.norm(np.maximum(high, -low), axis=1)

    def extend(self, more: "Bounds", order: NDArray[np.intp]) -> None:
        """Adds the spheres of other shapes, in some order."""
        self._centres = np.concatenate([self._centres, more._centres[order]])
        self._halves = np.concatenate([self._halves, more._halves[order]])
        self._reaches = np.append(self._reaches, more._reaches[order])

    def placed(self, matrices: Floats) -> Floats:
        """Gives them in the world, as rows of x, y, z, 1 and the radius, for one product to test."""
        flat = matrices.reshape(-1, 16)
        placed, reach = _SUMS.dot((flat * self._centres).T), _SUMS.dot(abs(flat * self._halves).T)
        placed[3] = 1
        reach *= reach
        np.sqrt(np.add.reduce(reach), out=placed[RADIUS])
        return np.asarray(placed)

    def around_origin(self, number: int, matrix: Floats, margin: float) -> Sphere:
        """Gives a looser sphere for one shape, which is quicker than placing them all."""
        (a, b, c, x), (d, e, f, y), (g, h, i, z), _ = matrix.tolist()
        return (x, y, z), self._reaches.item(number) * math.hypot(a, b, c, d, e, f, g, h, i) + margin


def far_off(offsets: Floats, radii: Floats) -> Floats:
    """Lays out spheres that keep their offsets from the eye, as `Bounds.placed` does those of the world."""
    return np.vstack([offsets.T, np.zeros(len(radii)), radii], dtype=np.float32)


def in_view(spheres: Floats, view: View, smallest: float) -> Mask:
    """Leaves out too the spheres whose radius is under `smallest` of the picture's height."""
    return np.asarray(np.maximum.reduce(_planes(view, smallest).dot(spheres)) < 0)


@lru_cache(4)  # each set of meshes asks for the same
def _planes(view: View, smallest: float) -> Floats:
    """Each row gives the radius that a sphere lacks: to reach in past one side of the view, or to be seen."""
    high = view.half_height
    wide = high * view.aspect
    if view.orthographic:
        sides = (1.0, 0, 0, -wide), (-1, 0, 0, -wide), (0, 1, 0, -high), (0, -1, 0, -high)
        ends: list[tuple[float, ...]] = [(0, 0, 1, 0), (0, 0, 0, 2 * high * smallest)]
    else:
        x, y = (1 + wide * wide) ** -0.5, (1 + high * high) ** -0.5
        sides = (x, 0, wide * x, 0), (-x, 0, wide * x, 0), (0, y, high * y, 0), (0, -y, high * y, 0)
        ends = [(0, 0, -2 * high * smallest, 0)]
    planes = np.array([(*plane, -1) for plane in (*sides, *ends)], np.float32)
    planes[:, :RADIUS] = planes[:, :RADIUS].dot(view.basis.T)
    return planes


def nearness(matrices: Floats, view: View) -> Floats:
    """Gives each matrix a number that is larger, the nearer its origin is along its line of sight."""
    seen = matrices[:, :, 3].dot(view.basis)
    return np.asarray(seen[:, 2] if view.orthographic else -np.vecdot(seen, seen))


def area_of(spheres: Iterable[Sphere], view: View) -> Area:
    """A part of the picture that holds all of these spheres."""
    xs: list[float] = []
    ys: list[float] = []
    for centre, radius in spheres:
        across, up, ahead = view.seen(centre)
        if ahead - radius < view.near:
            return -1, -1, 1, 1
        near, far = (1, 1) if view.orthographic else (ahead - radius, ahead + radius)
        left, right, bottom, top = across - radius, across + radius, up - radius, up + radius
        xs += left / (far if left > 0 else near), right / (near if right > 0 else far)
        ys += bottom / (far if bottom > 0 else near), top / (near if top > 0 else far)
    high = view.half_height
    wide = high * view.aspect
    return min(xs) / wide, min(ys) / high, max(xs) / wide, max(ys) / high
