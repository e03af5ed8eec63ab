"""Fits a `Mesh`'s model to the size, the height and the picture that the mesh asks for."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from engine.assets.fields import read_model
from engine.geometry.geometry import POSITION, SWAY, Floats, Geometry, copies, faceted, inside_out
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
    faceted: bool = False
    texture: Texture | None = None
    repeat: Vec2 = (1, 1)

    @classmethod
    def of(cls, mesh: Mesh, texture: Texture | None = None) -> "Fitting":
        assert mesh.file is not None
        model = read_model(mesh.file)
        return cls(model, mesh.size, mesh.height, mesh.stand, mesh.faceted, texture, mesh.image_repeat)

    @property
    def placing(self) -> tuple[Floats, Floats]:
        """The model's position and scale in its node."""
        low, high = self.model.bounds
        fitted = self.height / (high[1] - low[1]) if self.height and not self.model.flat else 1
        scale, foot = np.multiply(self.size, fitted), np.zeros(3)
        if self.stand:
            astray = (low[::2] > 0).any() or (high[::2] < 0).any()
            foot[::2], foot[1] = (low + high)[::2] / 2 * astray, low[1]
        return -foot * scale, scale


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
    return [
        part
        for piece, shape in zip(fitting.model.pieces, outer_shapes(fitting), strict=True)
        for part in dressed(piece._replace(geometry=shape), fitting)
    ]


@kept_with_the_model
def outer_shapes(fitting: Fitting) -> tuple[Geometry, ...]:
    """The model at rest, without the backs of its two-sided faces: what a collider takes."""
    model, (position, scale), frame = fitting.model, fitting.placing, np.eye(4)
    frame[:3] = np.column_stack([np.diag(scale), position])
    low, high = model.bounds[:, 1] * scale[1] + position[1]
    shapes = tuple(copies(piece.geometry, (frame @ model.matrix(piece.limb))[None]) for piece in model.pieces)
    for shape in shapes:
        shape.vertices[:, SWAY] = np.square((shape.vertices[:, POSITION][:, 1] - low) / max(high - low, 1e-6))
    return shapes


def dressed(piece: Piece, fitting: Fitting) -> list[Part]:
    """Gives a piece its own picture or the mesh's. A back is more triangles, so no shader knows of it."""
    shape, material = piece.geometry, piece.geometry.material
    if (texture := fitting.texture) is not None:
        if material is not None and material.vertices[:, MATERIAL_VERTEX["picture_at"]].any():
            shape = Geometry(shape.vertices, shape.triangles, _repainted(material, texture, fitting.repeat))
        else:
            shape = pictured(shape, texture, "faces", fitting.repeat)
    elif material and material.shading == Shading() and not material.tinted:
        shape = Geometry(shape.vertices, shape.triangles)
    shape = faceted(shape) if fitting.faceted else shape
    return [(side, piece.color) for side in ([inside_out(shape), shape] if piece.two_sided else [shape])]


def _repainted(material: Material, texture: Texture, repeat: Vec2) -> Material:
    vertices = material.vertices.copy()
    vertices[:, MATERIAL_VERTEX["picture_at"]] *= repeat
    shading, picture = material.shading, texture._replace(wrap=("repeat", "repeat"))
    alpha = "blend" if shading.alpha == "opaque" and not texture.bitmap.solid else shading.alpha
    return Material(shading._replace(picture=picture, alpha=alpha), vertices)
