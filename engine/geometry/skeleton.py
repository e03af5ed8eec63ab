"""The moving nodes of a model, and the clips that pose them. Everything here handles many poses at once.

A pose is one row of numbers: a `LIMB` for each limb, and then each morph weight less its default.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.geometry.geometry import Floats, unit
from engine.maths.columns import Columns
from engine.maths.easing import linear, step
from engine.maths.track import Track

LIMB = Columns(translation=3, rotation=4, scale=3)
"""A node's place in its parent. The rotation is an (x, y, z, w) quaternion of any length."""
ROOT = 0
"""The limb that is the model itself."""

Numbers = NDArray[np.intp]


def limb_matrices(limbs: Floats) -> Floats:
    """Makes a 4 by 4 matrix of each `LIMB` row."""
    *shift, x, y, z, w, wide, high, deep = np.ascontiguousarray(np.moveaxis(limbs, -1, 0))
    s = 2 / np.maximum(x * x + y * y + z * z + w * w, 1e-30)
    out = np.zeros((4, 4, *x.shape), limbs.dtype)
    out[:3, 0] = np.array([1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)]) * wide
    out[:3, 1] = np.array([s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)]) * high
    out[:3, 2] = np.array([s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)]) * deep
    out[:3, 3], out[3, 3] = shift, 1
    return np.ascontiguousarray(np.moveaxis(out, (0, 1), (-2, -1)))


class Channel(NamedTuple):
    """Keys for some neighbouring numbers of a pose."""

    first: int
    """The first of those numbers."""
    path: str
    curve: str
    """Both as glTF names them. A CUBICSPLINE's key is three rows: slope before, value, slope after."""
    times: Floats
    values: Floats


@dataclass(frozen=True, eq=False)
class ModelClip:
    """One of a model's animations."""

    channels: tuple[Channel, ...]
    fault: str = ""
    """Why it cannot be played, if its keys are damaged."""

    @cached_property
    def seconds(self) -> float:
        return max((float(each.times[-1]) for each in self.channels), default=0)

    def sample(self, rest: Floats, times: Floats) -> Floats:
        """Gives a pose for each time. What the clip has no keys for stays as in `rest`."""
        poses = np.tile(rest, (len(times), 1))
        for columns, track in self._tracks:
            poses[:, columns] = track.at(times)
        return poses

    @cached_property
    def _tracks(self) -> list[tuple[Numbers, Track]]:
        """Channels that are keyed alike share a track. Most clips are never played, so these come late."""
        alike = defaultdict(list)
        for each in self.channels:
            alike[each.curve, each.path == "rotation", each.times.tobytes()].append(each)
        tracks = []
        for (curve, turns, _), channels in alike.items():
            times = channels[0].times.astype(float)
            values = np.hstack([each.values for each in channels], dtype=float)
            if curve == "CUBICSPLINE":
                track = Track.sloped(times, values[1::3], values[2:-1:3], values[3::3])
            elif curve == "LINEAR" and turns:
                track = Track.turning(times, values)
            else:
                track = Track.eased(times, values, [step if curve == "STEP" else linear] * (len(times) - 1))
            columns = np.concatenate([each.first + np.arange(each.values.shape[1]) for each in channels])
            tracks.append((columns, track))
        return tracks


@dataclass(frozen=True, eq=False)
class Skeleton:
    """Turns poses into matrices. A limb is a node that a clip moves, and vertices follow bones on those."""

    parents: Numbers
    """The nearest limb above each limb. Parents come first."""
    between: Floats
    """For each limb, the matrix of the still nodes between it and that parent."""
    rest: Floats
    """The pose that the model has when no clip plays."""
    bone_limbs: Numbers
    bone_offsets: Floats
    """Each bone's limb, and the matrix that takes its vertices into that limb's frame."""

    @property
    def size(self) -> int:
        """How many matrices and weights a pose takes."""
        return max(len(self.parents) - 1, len(self.bone_limbs)) + self.weights

    @property
    def weights(self) -> int:
        return len(self.rest) - len(self.parents) * LIMB.width

    def limbs_in(self, poses: Floats) -> Floats:
        """Views the `LIMB` rows of each pose."""
        return poses[:, : len(self.parents) * LIMB.width].reshape(len(poses), -1, LIMB.width)

    def mixed(self, start: Floats, end: Floats, shares: Floats) -> Floats:
        """Goes a share of the way from each pose to another. Limbs turn the short way round."""
        start, end = start.copy(), end.copy()
        before, after = (self.limbs_in(poses)[..., LIMB["rotation"]] for poses in (start, end))
        before[:], after[:] = unit(before), unit(after)
        after *= np.copysign(1, (before * after).sum(-1, keepdims=True))
        return np.asarray(start + (end - start) * shares[:, None], np.float32)

    def limbs(self, poses: Floats, frames: Floats) -> Floats:
        """Gives each limb's matrix for each pose, with the model itself at that pose's matrix in `frames`."""
        matrices = self.between[:, None] @ limb_matrices(self.limbs_in(poses).swapaxes(0, 1))
        matrices[ROOT] = frames
        for level, parents in self._levels:
            matrices[level] = matrices[parents] @ matrices[level]
        return matrices

    def bones(self, limbs: Floats) -> Floats:
        """Gives each bone's matrix for each pose, from the limbs'."""
        return np.asarray(limbs[self.bone_limbs] @ self.bone_offsets[:, None])

    @cached_property
    def _levels(self) -> list[tuple[Numbers, Numbers]]:
        depths = np.zeros_like(self.parents)
        for limb in range(1, len(depths)):
            depths[limb] = depths[self.parents[limb]] + 1
        levels = [np.flatnonzero(depths == depth) for depth in range(1, depths.max() + 1)]
        return [(level, self.parents[level]) for level in levels]
