"""What covers a surface beyond one colour: pictures, vertex colours and a glow of its own."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.files.bitmap import Bitmap
from engine.maths.columns import Columns, Rows
from engine.values import Vec3

COAT = Columns(picture_at=2, emission_at=2, tint=4)
"""Places on the two pictures, from [0, 0] at top left to [1, 1], and a vertex's colour and opacity.

The colour is squared, so that it blends across a triangle much as light does."""

Wrap = Literal["clamp", "repeat", "mirror"]


class Texture(NamedTuple):
    """A picture, and how it is looked up."""

    bitmap: Bitmap
    wrap: tuple[Wrap, Wrap] = ("clamp", "clamp")
    """What lies beyond its sides, and beyond its top and bottom."""
    blocky: bool = False
    """Shows its pixels as squares."""


class Finish(NamedTuple):
    """What a coat's triangles share. Those with equal finishes are drawn together."""

    picture: Texture | None = None
    alpha: Literal["opaque", "mask", "blend"] = "opaque"
    cutoff: float = 0.5
    """A mask is cut away below this alpha."""
    emission: Vec3 = (0, 0, 0)
    emission_picture: Texture | None = None
    unlit: bool = False


@dataclass(frozen=True, eq=False)
class Coat:
    """A finish, and a `COAT` row for each vertex of a geometry."""

    finish: Finish
    vertices: Rows
