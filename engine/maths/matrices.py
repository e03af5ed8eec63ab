"""Converts between 4x4 matrices and the positions, rotations and scales that make them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.maths.euler import angles_of, rotated_axes

_SINES, _SCALES, _COSINES, _ONE = 3, 6, 9, 12
"""Where each starts in the table that `compose` makes, after the positions."""


def _terms() -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """Multiplies out a matrix into terms: the four rows of the table in each, and what it adds to each cell.

    A term has at most one of each angle's sine and cosine, so setting those to 0 or 1 finds them all.
    """
    choice = np.indices((3, 3, 3))  # for each angle: neither, its sine or its cosine
    signs: NDArray[np.int64] = np.array(rotated_axes(1 * (choice == 1), 1 * (choice == 2)))
    for angle in (2, 3, 4):
        signs.swapaxes(0, angle)[1:] -= signs.swapaxes(0, angle)[0]
    terms = [((row if row < 3 else _ONE, _ONE, _ONE, _ONE), 4 * row + 3, 1) for row in range(4)]
    for column, row, *chosen in np.argwhere(signs).tolist():
        x, y, z = ((_ONE, _SINES + angle, _COSINES + angle)[each] for angle, each in enumerate(chosen))
        terms.append(((x, y, z, _SCALES + column), 4 * row + column, signs[column, row, *chosen]))
    factors, cells, weights = map(np.array, zip(*terms, strict=True))
    return factors.T.copy(), (np.eye(16)[cells] * weights[:, None]).astype(np.float32)


_FACTORS, _CELLS = _terms()


def compose(local: NDArray[np.float64]) -> NDArray[np.float32]:
    """Makes 4x4 matrices, for column vectors, from all the positions, then the rotations, then the scales.

    It makes every term at once, since a frame spends its time on calling NumPy and not on arithmetic.
    """
    table = np.empty((_ONE + 1, count := local.shape[1]), np.float32)
    table[:_COSINES].reshape(3, 3, count)[...], table[_ONE] = local.transpose(0, 2, 1), 1
    angles = np.radians(table[_SINES:_SCALES])
    np.sin(angles, table[_SINES:_SCALES])
    np.cos(angles, table[_COSINES:_ONE])
    terms, *others = table.take(_FACTORS, 0)
    for each in others:
        terms *= each
    matrices: NDArray[np.float32] = terms.T.dot(_CELLS)
    return matrices.reshape(count, 4, 4)


def mirrors(matrices: NDArray[Any]) -> NDArray[np.bool_]:
    """Whether each matrix makes a mirror image, which reverses the winding of every triangle."""
    axes = matrices[..., :3, :3].T
    (a, b, c), (d, e, f), (g, h, i) = axes.tolist() if axes.ndim == 2 else axes.astype(float)
    return np.asarray(a * (e * i - f * h) + b * (f * g - d * i) + c * (d * h - e * g) < 0)


def decompose(matrix: NDArray[Any]) -> NDArray[np.float64]:
    """The position, rotation and scale that make this matrix. They cannot hold a shear, so that is lost."""
    scale = np.linalg.norm(matrix[:3, :3], axis=0)
    scale[0] *= -1 if mirrors(matrix) else 1
    turn = matrix[:3, :3] / np.where(scale, scale, 1)
    return np.array([matrix[:3, 3], angles_of(turn.tolist()), scale])
