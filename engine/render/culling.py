"""Which of many shapes a camera can see, from a sphere around each."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.geometry.geometry import Floats, Geometry
from engine.view import View

Mask = NDArray[np.bool_]
Area = tuple[float, float, float, float]
"""Left, bottom, right and top, from -1 to 1."""


class Bounds:
    """A sphere around each of some shapes."""

    def __init__(self, shapes: Sequence[Geometry]) -> None:
        numbers = {shape: n for n, shape in enumerate(dict.fromkeys(shapes))}
        boxes = np.array([shape.bounds for shape in numbers]).reshape(-1, 2, 3)
        low, high = boxes[[numbers[shape] for shape in shapes]].swapaxes(0, 1)
        self._centres = np.ones((len(shapes), 4), np.float32)
        self._centres[:, :3] = (low + high) / 2
        self._halves = ((high - low) / 2).astype(np.float32)

    def extend(self, more: "Bounds", order: NDArray[np.intp]) -> None:
        """Adds the spheres of other shapes, in some order."""
        self._centres = np.concatenate([self._centres, more._centres[order]])
        self._halves = np.concatenate([self._halves, more._halves[order]])

    def placed(self, matrices: Floats) -> tuple[Floats, Floats]:
        """Gives their centres and radii in the world."""
        reach = np.einsum("nij,nj->ni", np.abs(matrices)[:, :3, :3], self._halves)
        return np.einsum("nij,nj->ni", matrices[:, :3], self._centres), np.sqrt(
            np.einsum("ni,ni->n", reach, reach)
        )


def in_view(centres: Floats, radii: Floats, view: View, smallest: float) -> Mask:
    """Leaves out too the spheres whose radius is under `smallest` of the picture's height."""
    planes = _planes(view, smallest)
    return np.asarray((planes[:, :3] @ centres.T + planes[:, 3:]).max(0) < radii)


@lru_cache(4)  # each set of meshes asks for the same
def _planes(view: View, smallest: float) -> Floats:
    """Each row gives the radius that a sphere needs: to reach in past one side of the view, or to be seen."""
    high = view.half_height
    wide = high * view.aspect
    if view.orthographic:
        box = (1, 0, 0, -wide), (-1, 0, 0, -wide), (0, 1, 0, -high), (0, -1, 0, -high), (0, 0, 1, 0)
        return np.asarray(np.array([*box, (0, 0, 0, 2 * high * smallest)]) @ view.basis.T, np.float32)
    x, y = (1 + wide * wide) ** -0.5, (1 + high * high) ** -0.5
    sides = (x, 0, wide * x), (-x, 0, wide * x), (0, y, high * y), (0, -y, high * y)
    return np.asarray(np.array([*sides, (0, 0, -2 * high * smallest)]) @ view.basis[:, :3].T, np.float32)


def area_of(centres: Floats, radii: Floats, view: View) -> Area:
    """A part of the picture that holds all of these spheres."""
    xs: list[float] = []
    ys: list[float] = []
    for across, up, ahead, radius in zip(*_from_the_eye(centres, view).tolist(), radii.tolist(), strict=True):
        if ahead - radius < view.near:
            return -1, -1, 1, 1
        for depth in (1,) if view.orthographic else (ahead - radius, ahead + radius):
            xs += (across - radius) / depth, (across + radius) / depth
            ys += (up - radius) / depth, (up + radius) / depth
    high = view.half_height
    wide = high * view.aspect
    return min(xs) / wide, min(ys) / high, max(xs) / wide, max(ys) / high


def _from_the_eye(points: Floats, view: View) -> Floats:
    """Three rows: how far each point is to the right, above and ahead."""
    basis = view.basis * (1, 1, -1, 0)
    return np.asarray(basis[:3, :3].T @ points.T + basis[3, :3, None])
