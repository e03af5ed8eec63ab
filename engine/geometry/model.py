"""A model in memory: pieces of geometry, the limbs that carry them, and the clips that move those."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.errors import UserError, unknown
from engine.euler import angles_of
from engine.geometry.geometry import POSITION, Floats, Geometry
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


class Track(NamedTuple):
    """The keys of one field of one limb's `Transform`. A rotation's are quaternions."""

    limb: int
    field: str
    curve: str
    """As glTF names it. A CUBICSPLINE's key is three rows: the slope before, the value, the slope after."""
    times: Floats
    values: Floats

    def at(self, time: float) -> Vec3:
        value = self._value(time)
        return angles_of(rotation_rows(value)) if self.field == "rotation" else (value[0], value[1], value[2])

    def _value(self, time: float) -> list[float]:
        following = int(self.times.searchsorted(time, "right"))
        key, cubic = max(following - 1, 0), self.curve == "CUBICSPLINE"
        if self.curve == "STEP" or following in (0, len(self.times)):
            return list(self.values[3 * key + 1 if cubic else key].tolist())
        start, end = self.times[key : key + 2].tolist()
        t = min(max((time - start) / (end - start), 0), 1)
        if cubic:
            rise, span = t * t * (3 - 2 * t), end - start
            shares = 1 - rise, span * t * (1 - t) ** 2, span * t * t * (t - 1), rise
            return list(np.dot(shares, self.values[3 * key + 1 : 3 * key + 5]).tolist())
        before, after = self.values[key : key + 2].tolist()
        old, new = _arc_shares(before, after, t) if self.field == "rotation" else (1 - t, t)
        return [old * a + new * b for a, b in zip(before, after, strict=True)]


class Clip(NamedTuple):
    """One of a model's animations."""

    tracks: tuple[Track, ...]
    seconds: float


@dataclass(frozen=True, eq=False)
class Model:
    """What a model file comes to. Parents come before their children in `limbs`."""

    pieces: tuple[Piece, ...]
    limbs: tuple[Limb, ...]
    clips: Mapping[str, Clip]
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

    def clip(self, name: str) -> Clip:
        """Capitals and spaces do not matter. Raises UserError if there is none, or it cannot be played."""
        clip = self.clips.get(name) or {to_id(key): each for key, each in self.clips.items()}.get(to_id(name))
        if clip is None:
            raise UserError(unknown("clip", name, self.clips))
        if not clip.tracks:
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


def _arc_shares(before: Sequence[float], after: Sequence[float], t: float) -> tuple[float, float]:
    """How much of each quaternion makes an even turn, the short way round. The sum is not of unit length."""
    alike = sum(a * b for a, b in zip(before, after, strict=True))
    angle = max(math.acos(min(abs(alike), 1)), 1e-6)
    return math.sin((1 - t) * angle) / angle, math.copysign(math.sin(t * angle) / angle, alike)
