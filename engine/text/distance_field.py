"""Turns a glyph's coverage into a distance field, which is crisp at every size."""

import numpy as np
from numpy.typing import NDArray


def distance_field(coverage: NDArray[np.uint8], reach: int) -> NDArray[np.uint8]:
    """Makes a half-size distance field: 128 on the outline, and 0 at `reach` pixels outside it.

    The picture needs even sides, and an empty margin of `reach`.
    """
    inside = coverage > 127
    signed = coverage * np.float32(1 / 255) - inside * np.float32(2) - _distance_to(inside, reach)
    near = slice(reach - 1, 1 - reach)
    signed[near, near] += _distance_to(~inside[near, near], reach)
    rows = signed[::2] + signed[1::2]
    halved = (rows[:, ::2] + rows[:, 1::2]) / 4 + 0.5
    return np.asarray(np.clip(128 + halved * (255 / (2 * reach)), 0, 255), np.uint8)


def _distance_to(mask: NDArray[np.bool_], reach: int) -> NDArray[np.float32]:
    # As one flat row of small integers, each step is a quick call. The margins keep the rows apart.
    squared = np.multiply(~mask, reach * reach, dtype=np.int16).ravel()
    for stride in (1, mask.shape[1]):
        before, middle, after = squared[: -2 * stride], squared[stride:-stride], squared[2 * stride :]
        # A square is a sum of odd numbers, so the nth step outward costs the nth of those.
        for cost in np.arange(1, 2 * reach - 1, 2, dtype=np.int16):
            nearer = np.minimum(before, after)
            nearer += cost
            np.minimum(middle, nearer, out=middle)
    return np.sqrt(squared, dtype=np.float32).reshape(mask.shape)
