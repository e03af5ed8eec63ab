"""Converts between 4x4 matrices and the positions, rotations and scales that make them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.maths.euler import angles_of, rotated_axes


def compose(local: NDArray[np.float64]) -> NDArray[np.float32]:
    """Makes 4x4 matrices, for column vectors, from all the positions, then the rotations, then the scales."""
    angles = np.radians(local[1].T.astype(np.float32, order="C"))
    out = np.zeros((4, 4, local.shape[1]), np.float32)
    axes: NDArray[np.float32] = np.array(rotated_axes(np.sin(angles), np.cos(angles)))
    np.multiply(axes.swapaxes(0, 1), local[2].T.astype(np.float32, order="C"), out=out[:3, :3])
    out[:3, 3] = local[0].T
    out[3, 3] = 1
    return out.transpose(2, 0, 1)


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
