"""A model in memory: pieces of geometry, the named nodes that own them, and a skeleton with its clips."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.errors import UserError, unknown_of_many
from engine.geometry.geometry import POSITION, Floats, Geometry, bent
from engine.geometry.skeleton import ModelClip, Numbers, Skeleton
from engine.geometry.skin import MORPH_OFFSET, SKIN_VERTEX
from engine.values import Vec3, to_id

T = TypeVar("T")


class Piece(NamedTuple):
    """Triangles that look alike. If no clip moves them, they have no skin and are in the model's frame."""

    geometry: Geometry
    color: Vec3
    two_sided: bool
    owners: Numbers
    """The node of each triangle."""


class ModelNode(NamedTuple):
    """One of a model's bones or parts."""

    name: str
    parent: int
    """An earlier node, or -1."""
    limb: int
    offset: Floats
    """Its place in that limb."""


@dataclass(frozen=True, eq=False)
class Model:
    """Holds a model file as it is drawn."""

    pieces: tuple[Piece, ...]
    nodes: tuple[ModelNode, ...]
    skeleton: Skeleton
    clips: Mapping[str, ModelClip]
    lost_textures: tuple[str, ...] = ()
    """The files that it names and is drawn without."""
    ignored_extensions: tuple[str, ...] = ()
    """Those that would have changed its look."""

    @cached_property
    def resting(self) -> tuple[Geometry, ...]:
        """Each piece at rest, in the model's frame."""
        bones = self._resting_bones
        return tuple(bent(shape, bones) if shape.skin else shape for shape, *_ in self.pieces)

    @cached_property
    def bounds(self) -> Floats:
        """The lowest and the highest corner, at rest."""
        corners = np.concatenate([shape.bounds for shape in self.resting], dtype=float)
        return np.array([corners.min(0), corners.max(0)])

    @cached_property
    def bone_boxes(self) -> tuple[Floats, Floats]:
        """The centre and the half size of a box round the vertices that each bone moves, morphed or not."""
        low = np.full((len(self.skeleton.bone_limbs), 3), np.inf, np.float32)
        high = -low
        for shape, *_ in self.pieces:
            if skin := shape.skin:
                rows, points = SKIN_VERTEX.named(skin.vertices), shape.vertices[:, POSITION]
                morphed = abs(skin.offsets[:, MORPH_OFFSET["position"]]).max(initial=0) * rows["offsets"]
                for bones in rows["bones"].T.astype(np.intp):
                    np.minimum.at(low, bones, points - morphed[:, None])
                    np.maximum.at(high, bones, points + morphed[:, None])
        return np.insert((low + high) / 2, 3, 1, axis=1), np.insert((high - low) / 2, 3, 0, axis=1)

    @cached_property
    def mirrors(self) -> bool:
        """Whether a bone is ever a mirror image, which turns its triangles inside out."""
        keyed = (each for clip in self.clips.values() for each in clip.channels if each.path == "scale")
        flips = any(
            (each.values[1::3] if each.curve == "CUBICSPLINE" else each.values).min() < 0 for each in keyed
        )
        return flips or bool((np.linalg.det(self._resting_bones) < 0).any())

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
        """Finds a clip by its name. Raises UserError if there is none, or it cannot be played."""
        if (clip := _named("clip", name, self.clips)).fault:
            raise UserError(f"the clip '{name}' cannot be played: {clip.fault}")
        return clip

    def node(self, name: str) -> ModelNode:
        """Finds the first bone or part of a name. Raises UserError."""
        return self.nodes[_named("bone", name, self._numbers)[0]]

    def shown(self, hidden: Iterable[str]) -> list[NDArray[np.bool_]]:
        """Marks each piece's triangles that are not at or below some named parts. Raises UserError."""
        gone = np.zeros(len(self.nodes) + 1, bool)  # the last stands for no parent
        for name in hidden:
            gone[_named("part", name, self._numbers)] = True
        for number, node in enumerate(self.nodes if gone.any() else ()):
            gone[number] |= gone[node.parent]
        kept = [~gone[piece.owners] for piece in self.pieces]
        if not any(each.any() for each in kept):
            raise UserError("this hides all of the model: give the entity `visible: false` instead")
        return kept

    @cached_property
    def _resting_bones(self) -> Floats:
        skeleton = self.skeleton
        return skeleton.bones(skeleton.limbs(skeleton.rest[None], np.eye(4)))[:, 0]

    @cached_property
    def _numbers(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for number, node in enumerate(self.nodes):
            if node.name:
                numbers.setdefault(node.name, []).append(number)
        return numbers


def _named(kind: str, name: str, things: Mapping[str, T]) -> T:
    """Capitals and spaces do not matter."""
    if name in things:
        return things[name]
    for each, thing in things.items():
        if to_id(each) == to_id(name):
            return thing
    nearest_first = get_close_matches(name, things, len(things) or 1, 0)
    raise UserError(unknown_of_many(kind, name, nearest_first))
