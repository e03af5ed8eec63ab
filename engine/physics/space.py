"""Many solids as one value, behind a broad phase. It needs no world, and always answers alike."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from engine.physics.solid import Contact, Solid
from engine.physics.tree import Bounds, BoxTree
from engine.values import Vec3

_STRIDE = 8
"""Moves of a path that the broad phase first looks at as one."""


class Space:
    """Solids that stand still. Its answers name them by their index in `solids`."""

    def __init__(self, solids: Iterable[Solid]) -> None:
        self.solids = tuple(solids)
        self.tree = BoxTree([solid.bounds for solid in self.solids])

    def sweep(
        self, start: Vec3, end: Vec3, radius: float = 0, counts: Callable[[int], bool] = lambda _: True
    ) -> tuple[int, Contact] | None:
        """The first solid that a ball touches, or with no radius a ray, among those that `counts` takes."""
        first, limit = None, 1.0
        for index in self.tree.along(start, end, radius):
            if counts(index) and (contact := self.solids[index].sweep(start, end, radius, limit)):
                first, limit = (index, contact), contact.share
        return first

    def near(self, paths: NDArray[np.float64], radius: float) -> list[tuple[int, int, int]]:
        """For points by step, axis and path: each (path, move, solid) that may be a touch, in order."""
        return near_paths(self.tree, [solid.bounds for solid in self.solids], paths, radius)


def near_paths(
    tree: BoxTree, boxes: list[Bounds], paths: NDArray[np.float64], radius: float
) -> list[tuple[int, int, int]]:
    """Each (path, move, box) where a move's bounds meet one of a tree's boxes, in order."""
    return sorted(row for rows in _near(tree, boxes, paths, radius) for row in rows)


def _near(
    tree: BoxTree, boxes: list[Bounds], paths: NDArray[np.float64], radius: float
) -> Iterator[Iterable[tuple[int, int, int]]]:
    moves, count = len(paths) - 1, paths.shape[2]
    runs = [paths[first : first + _STRIDE + 1] for first in range(0, moves, _STRIDE)]
    low, high = np.hstack([run.min(0) for run in runs]), np.hstack([run.max(0) for run in runs])
    for index, columns in tree.among(np.vstack([low - radius, high + radius])):
        run, path = np.divmod(columns, count)
        steps = run[:, None] * _STRIDE + np.arange(_STRIDE + 1)
        points = paths[np.minimum(steps, moves), :, path[:, None]]
        under, over = (
            points < np.subtract(boxes[index][:3], radius),
            points > np.add(boxes[index][3:], radius),
        )
        clear = ((under[:, 1:] & under[:, :-1]) | (over[:, 1:] & over[:, :-1])).any(2)
        rows, offsets = np.nonzero(~clear & (steps[:, :-1] < moves))
        yield zip(path[rows].tolist(), steps[rows, offsets].tolist(), [index] * len(rows), strict=True)
