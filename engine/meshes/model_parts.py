"""Fits a `Mesh`'s model to the size, the height and the picture that the mesh asks for."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from engine.assets.fields import read_model
from engine.geometry.geometry import POSITION, SWAY, Floats, Geometry, copies, faceted, inside_out, picked
from engine.geometry.material import MATERIAL_VERTEX, Material, Shading, Texture
from engine.geometry.model import Model, Piece
from engine.geometry.wrapping import pictured
from engine.values import Vec2, Vec3
from engine.visuals import Mesh

Part = tuple[Geometry, Vec3]
"""Geometry, and a colour that multiplies the mesh's own."""

T = TypeVar("T")

_MOST_KEPT = 256


class Fitting(NamedTuple):
    """The fields of a mesh that decide its model's triangles."""

    model: Model
    size: Vec3
    height: float | None
    stand: bool
    hide: tuple[str, ...] = ()
    faceted: bool = False
    texture: Texture | None = None
    repeat: Vec2 = (1, 1)

    @classmethod
    def of(cls, mesh: Mesh, texture: Texture | None = None) -> "Fitting":
        assert mesh.file is not None
        model, hide = read_model(mesh.file), (mesh.hide,) if isinstance(mesh.hide, str) else tuple(mesh.hide)
        return cls(model, mesh.size, mesh.height, mesh.stand, hide, mesh.faceted, texture, mesh.image_repeat)

    @property
    def frame(self) -> Floats:
        """The model's matrix in its node. Hidden parts count, so that hiding one moves no other."""
        low, high = self.model.bounds
        fitted = self.height / (high[1] - low[1]) if self.height and not self.model.flat else 1
        scale, foot = np.multiply(self.size, fitted), np.zeros(3)
        if self.stand:
            astray = (low[::2] > 0).any() or (high[::2] < 0).any()
            foot[::2], foot[1] = (low + high)[::2] / 2 * astray, low[1]
        return np.vstack([np.column_stack([np.diag(scale), -foot * scale]), (0, 0, 0, 1)])


def kept_with_the_model(make: Callable[[Fitting], T]) -> Callable[[Fitting], T]:
    """A cache that lets go of what was made from a model when the model goes, as on a reload."""
    kept: WeakKeyDictionary[Model, dict[object, T]] = WeakKeyDictionary()

    def find(fitting: Fitting) -> T:
        made = kept.setdefault(fitting.model, {})
        if (key := fitting[1:]) not in made:
            if len(made) >= _MOST_KEPT:
                del made[next(iter(made))]
            made[key] = make(fitting)
        return made[key]

    return find


@kept_with_the_model
def standing_parts(fitting: Fitting) -> list[Part]:
    """The model at rest, as it is drawn."""
    return [part for piece in _pieces(fitting) for part in _dressed(piece, fitting)]


@kept_with_the_model
def moving_parts(fitting: Fitting) -> list[Part]:
    """The model as it is drawn in a pose. The parts that have a skin are for its bones to place."""
    return [part for piece in _pieces(fitting, moving=True) for part in _dressed(piece, fitting)]


@kept_with_the_model
def outer_shapes(fitting: Fitting) -> tuple[Geometry, ...]:
    """The model at rest, without the backs of its two-sided faces: what a collider takes."""
    return tuple(piece.geometry for piece in _pieces(fitting))


def _pieces(fitting: Fitting, moving: bool = False) -> Iterator[Piece]:
    model, frame = fitting.model, fitting.frame
    low, high = model.bounds[:, 1] * frame[1, 1] + frame[1, 3]
    for piece, resting, shown in zip(model.pieces, model.resting, model.shown(fitting.hide), strict=True):
        shape, two_sided = copies(resting, frame[None]), piece.two_sided
        sway = np.square((shape.vertices[:, POSITION][:, 1] - low) / max(high - low, 1e-6))
        if moving and piece.geometry.skin:
            shape = replace(piece.geometry, vertices=piece.geometry.vertices.copy())
            two_sided |= model.mirrors
        shape.vertices[:, SWAY] = sway
        if shown.any():
            shape = (
                shape
                if shown.all()
                else picked(shape, *np.unique(shape.triangles[shown], return_inverse=True))
            )
            yield piece._replace(geometry=shape, two_sided=two_sided)


def _dressed(piece: Piece, fitting: Fitting) -> list[Part]:
    """Gives a piece its own picture or the mesh's. A back is more triangles, so no shader knows of it."""
    shape, material = piece.geometry, piece.geometry.material
    if (texture := fitting.texture) is not None:
        if material is not None and material.vertices[:, MATERIAL_VERTEX["picture_at"]].any():
            shape = replace(shape, material=_repainted(material, texture, fitting.repeat))
        else:
            shape = pictured(shape, texture, "faces", fitting.repeat)
    elif material and material.shading == Shading() and not material.tinted:
        shape = replace(shape, material=None)
    shape = faceted(shape) if fitting.faceted else shape
    return [(side, piece.color) for side in ([inside_out(shape), shape] if piece.two_sided else [shape])]


def _repainted(material: Material, texture: Texture, repeat: Vec2) -> Material:
    vertices = material.vertices.copy()
    vertices[:, MATERIAL_VERTEX["picture_at"]] *= repeat
    shading, picture = material.shading, texture._replace(wrap=("repeat", "repeat"))
    alpha = "blend" if shading.alpha == "opaque" and not texture.bitmap.solid else shading.alpha
    return Material(shading._replace(picture=picture, alpha=alpha), vertices)
