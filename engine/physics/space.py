"""Many solids as one value, behind a broad phase. It needs no world, and always answers alike."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.physics.solid import Contact, Solid
from engine.physics.tree import BoxTree
from engine.values import Vec3

STRIDE = 8
"""Moves of a path that the broad phase first looks at as one."""

Sieve = Callable[[int, NDArray[np.float64], NDArray[np.intp], NDArray[np.intp]], Any]
"""Picks the runs worth a closer look, given a box's index and their bounds, paths and first moves."""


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
        ends = np.full(paths.shape[2], len(paths) - 1)
        return sorted(
            (path, move, index)
            for index, found, moves in near_paths(self.tree, paths, runs_of(paths), ends, radius)
            for path, move in zip(found.tolist(), moves.tolist(), strict=True)
        )


def runs_of(paths: NDArray[np.float64]) -> NDArray[np.float64]:
    """The bounds of each run of a few moves, as six rows. Column `run * paths + path` is that path's run."""
    runs = [paths[first : first + STRIDE + 1] for first in range(0, len(paths) - 1, STRIDE)]
    return np.vstack([np.hstack([run.min(0) for run in runs]), np.hstack([run.max(0) for run in runs])])


def near_paths(
    tree: BoxTree,
    paths: NDArray[np.float64],
    runs: NDArray[np.float64],
    ends: NDArray[np.intp],
    radius: float = 0,
    sift: Sieve | None = None,
) -> Iterator[tuple[int, NDArray[np.intp], NDArray[np.intp]]]:
    """Each box that a path meets in its first `ends` moves, with the paths and the moves that meet it."""
    wanted = np.flatnonzero(np.arange(0, len(paths) - 1, STRIDE)[:, None] < ends)
    room = np.repeat([-radius, radius], 3)
    for index, box, columns in tree.among(runs.take(wanted, axis=1) + room[:, None]):
        run, path = np.divmod(wanted[columns], len(ends))
        if sift is not None:
            kept = sift(index, runs.take(wanted[columns], axis=1), path, run * STRIDE)
            run, path = run[kept], path[kept]
        steps = run[:, None] * STRIDE + np.arange(STRIDE + 1)
        points, grown = paths[np.minimum(steps, len(paths) - 1), :, path[:, None]], box + room
        under, over = points < grown[:3], points > grown[3:]
        clear = ((under[:, 1:] & under[:, :-1]) | (over[:, 1:] & over[:, :-1])).any(2)
        rows, offsets = np.nonzero(~clear & (steps[:, :-1] < ends[path, None]))
        if len(rows):
            yield index, path[rows], steps[rows, offsets]
