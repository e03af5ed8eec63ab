"""A model in memory: pieces of geometry, the limbs that carry them, and the clips that move those."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.errors import UserError, unknown
from engine.geometry.geometry import POSITION, Floats, Geometry
from engine.maths.easing import linear, step
from engine.maths.euler import angles_of
from engine.maths.track import Track
from engine.values import Vec3, to_id

ROOT = -1
"""In place of a limb: the model itself."""


class Piece(NamedTuple):
    """Triangles that look alike and move together, in the frame of their limb."""

    geometry: Geometry
    color: Vec3
    two_sided: bool
    limb: int


class Limb(NamedTuple):
    """A node of the model that a clip moves, or one above such a node."""

    parent: int
    rest: tuple[float, ...]
    """Its position, rotation and scale in its parent, as a `Transform` has them."""
    matrix: Floats
    """Its place in the model at rest."""


@dataclass(frozen=True, eq=False)
class LimbChannel:
    """Moves one field of one limb's `Transform`. A rotation's values are quaternions."""

    limb: int
    field: str
    curve: str
    """As glTF names it. A CUBICSPLINE's key is three rows: the slope before, the value, the slope after."""
    times: Floats
    values: Floats

    @cached_property
    def track(self) -> Track:
        """Samples its keys. It is made when first played, since most of a model's clips never are."""
        times, values = self.times.astype(float), self.values.astype(float)
        if self.curve == "CUBICSPLINE":
            return Track.sloped(times, values[1::3], values[2:-1:3], values[3::3])
        if self.curve == "LINEAR" and self.field == "rotation":
            return Track.turning(times, values)
        return Track.eased(times, values, [step if self.curve == "STEP" else linear] * (len(times) - 1))

    def at(self, time: float) -> Vec3:
        """Gives the field's value at a time of its clip."""
        row = self.track.at(time).tolist()
        return angles_of(rotation_rows(row)) if self.field == "rotation" else (row[0], row[1], row[2])


class ModelClip(NamedTuple):
    """One of a model's animations."""

    channels: tuple[LimbChannel, ...]
    seconds: float


@dataclass(frozen=True, eq=False)
class Model:
    """Holds a model file as it is drawn. Parents come before their children in `limbs`."""

    pieces: tuple[Piece, ...]
    limbs: tuple[Limb, ...]
    clips: Mapping[str, ModelClip]
    lost_textures: tuple[str, ...] = ()
    """The files that it names and is drawn without."""

    def matrix(self, limb: int) -> Floats:
        return np.eye(4) if limb == ROOT else self.limbs[limb].matrix

    @cached_property
    def bounds(self) -> Floats:
        """The lowest and the highest corner, at rest."""
        corners = []
        for piece in self.pieces:
            matrix = self.matrix(piece.limb)
            points = piece.geometry.vertices[:, POSITION] @ matrix[:3, :3].T + matrix[:3, 3]
            corners += [points.min(0), points.max(0)]
        return np.array([np.min(corners, 0), np.max(corners, 0)])

    @property
    def flat(self) -> bool:
        """Whether it has no height to speak of."""
        size = self.bounds[1] - self.bounds[0]
        return bool(size[1] <= 1e-6 * size.max())

    @cached_property
    def triangles(self) -> int:
        """As drawn, with each side of a two-sided face."""
        return sum(len(piece.geometry.triangles) * (1 + piece.two_sided) for piece in self.pieces)

    def clip(self, name: str) -> ModelClip:
        """Capitals and spaces do not matter. Raises UserError if there is none, or it cannot be played."""
        clip = self.clips.get(name) or {to_id(key): each for key, each in self.clips.items()}.get(to_id(name))
        if clip is None:
            raise UserError(unknown("clip", name, self.clips))
        if not clip.channels:
            raise UserError(f"the clip '{name}' only bends a skin or morphs; clips can only move rigid parts")
        return clip


def rotation_rows(quaternion: Sequence[float]) -> tuple[Vec3, Vec3, Vec3]:
    """The matrix of an (x, y, z, w) quaternion of any length."""
    x, y, z, w = quaternion
    s = 2 / (x * x + y * y + z * z + w * w or 1)
    return (
        (1 - s * (y * y + z * z), s * (x * y - z * w), s * (x * z + y * w)),
        (s * (x * y + z * w), 1 - s * (x * x + z * z), s * (y * z - x * w)),
        (s * (x * z - y * w), s * (y * z + x * w), 1 - s * (x * x + y * y)),
    )
