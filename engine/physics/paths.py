"""The broad phase for arrays of whole paths: which of their moves come near which boxes."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.physics.broad_phase import BoxTree

STRIDE = 8
"""Moves of a path that the broad phase first looks at as one."""

Sieve = Callable[[int, NDArray[np.float64], NDArray[np.intp], NDArray[np.intp]], Any]
"""Picks the runs worth a closer look, given a box's index and their bounds, paths and first moves."""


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
    """Yields each box that a path meets in its first `ends` moves, with the paths and moves that do."""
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
