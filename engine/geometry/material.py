"""What covers a surface beyond one colour: pictures, vertex colours and a glow of its own."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.files.bitmap import Bitmap
from engine.maths.columns import Columns, Rows
from engine.values import Vec3

MATERIAL_VERTEX = Columns(picture_at=2, emission_at=2, tint=4)
"""Places on the two pictures, from [0, 0] at top left to [1, 1], and a vertex's colour and opacity.

The colour is squared, so that it blends across a triangle much as light does."""

SOLID_FROM, FAINTEST = 0.98, 0.004
"""The least alpha that is drawn with the solids, which sort themselves, and the least that is blended."""

Wrap = Literal["clamp", "repeat", "mirror"]


class Texture(NamedTuple):
    """A picture, and how it is looked up."""

    bitmap: Bitmap
    wrap: tuple[Wrap, Wrap] = ("clamp", "clamp")
    """What lies beyond its sides, and beyond its top and bottom."""
    blocky: bool = False
    """Shows its pixels as squares."""


BLANK = Texture(Bitmap((1, 1), b"\xff" * 4))


class Shading(NamedTuple):
    """Holds the pictures and settings of a material. Triangles with equal shadings are drawn together."""

    picture: Texture | None = None
    alpha: Literal["opaque", "mask", "blend"] = "opaque"
    cutoff: float = 0.5
    """A mask is cut away below this alpha."""
    emission: Vec3 = (0, 0, 0)
    emission_picture: Texture | None = None
    unlit: bool = False


@dataclass(frozen=True, eq=False)
class Material:
    """Covers a geometry: a shading, and a `MATERIAL_VERTEX` row for each vertex."""

    shading: Shading
    vertices: Rows

    @property
    def tinted(self) -> bool:
        return bool(self.vertices[:, MATERIAL_VERTEX["tint"]][:, :3].min() != 1)
