"""2D shapes as rows of numbers, one quad a row. shaders/ui.vert reads them."""

import math
from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, Literal

import numpy as np

from engine.files.bitmap import Bitmap
from engine.geometry.geometry import triangulate
from engine.maths.columns import Columns, Rows
from engine.text.glyphs import FIELD_SPAN, GLYPH
from engine.text.layout import TextLayout, lay_out

Point = tuple[float, float]
"""An x and a y on a canvas."""
Rgb = tuple[float, float, float]
Rgba = tuple[float, ...]
Fit = Literal["contain", "cover", "stretch"]

QUAD = Columns(
    **GLYPH.widths,
    top=4, bottom=4, edge=4,  # colours, each with its opacity
    kind=1, radius=1, border=1, softness=1,
    angle=1,
)  # fmt: skip
"""A glyph's `radius` is the span of its distance field. A triangle's points are `centre` and `atlas`.
A picture's `edge` starts with the number of its bitmap."""

KINDS = {"box": 0, "glyph": 1, "triangle": 2, "picture": 3}
_LENGTHS = QUAD.rows(1, centre=1, half_size=1, radius=1, border=1, softness=1)
_OPACITIES = QUAD.rows(1, top=(0, 0, 0, 1), bottom=(0, 0, 0, 1), edge=(0, 0, 0, 1))
_UNSCALED = 1 - _LENGTHS - _OPACITIES
_ZEROS = 0, 0, 0, 0


def _quad(
    kind: str,
    centre: Point,
    top: Rgba,
    bottom: Rgba,
    edge: Rgba = _ZEROS,
    *,
    half_size: Point = (0, 0),
    atlas: Rgba = _ZEROS,
    radius: float = 0,
    border: float = 0,
    softness: float = 0,
    angle: float = 0,
) -> "array[float]":
    """Makes a `QUAD` row. A HUD makes some in most frames, and `Columns.row` takes four times as long."""
    row = array(
        "f", (*centre, *half_size, *atlas, *top, *bottom, *edge, KINDS[kind], radius, border, softness, angle)
    )
    if len(row) != QUAD.width:
        raise ValueError("a point has two numbers, and a colour has three")
    return row


def _as_rows(numbers: Any) -> Rows:
    return np.frombuffer(numbers, np.float32).reshape(-1, QUAD.width)


@lru_cache(64)
def _spread(size: float) -> Rows:
    """Gives the matrix that makes quads of glyphs, at a size. A quad starts with a glyph's fields."""
    factors = GLYPH.row(centre=(size, size), half_size=(size, size), atlas=(1,) * 4)
    return np.eye(GLYPH.width, QUAD.width, dtype=np.float32) * np.array(factors, np.float32)[:, None]


class Canvas:
    """Collects 2D shapes and text for a `Drawing`. Later shapes cover earlier ones, and y runs down."""

    def __init__(self) -> None:
        self.numbers = bytearray()
        """Its `QUAD` rows."""
        self._rows: Rows | None = None
        self._has_triangles = False
        self.bitmaps: dict[int, Bitmap] = {}
        """Those of its pictures, by number."""

    def box(
        self,
        centre: Point,
        size: Point,
        color: Rgb,
        opacity: float = 1,
        *,
        radius: float = 0,
        bottom: Rgb | None = None,
        border: float = 0,
        border_color: Rgb = (1, 1, 1),
        border_opacity: float = 1,
        softness: float = 0,
        angle: float = 0,
    ) -> None:
        """A rounded rectangle, turned clockwise by `angle` radians."""
        half_width, half_height = size[0] / 2, size[1] / 2
        self.numbers += _quad(
            "box",
            centre,
            (*color, opacity),
            (*(bottom or color), opacity),
            (*border_color, border_opacity),
            half_size=(half_width, half_height),
            radius=min(radius, half_width, half_height),
            border=border,
            softness=softness,
            angle=angle,
        )

    def picture(
        self,
        bitmap: Bitmap,
        centre: Point,
        size: Point,
        opacity: float = 1,
        *,
        fit: Fit = "contain",
        radius: float = 0,
    ) -> None:
        """A picture in a rectangle: whole inside it, cropped to cover it, or stretched."""
        (width, height), across, down = size, 0.5, 0.5
        if min(size) <= 0:
            return
        wider = bitmap.aspect * height / width
        if fit == "contain":
            width, height = width * min(wider, 1), height / max(wider, 1)
        elif fit == "cover":
            across, down = across / max(wider, 1), down * min(wider, 1)
        self.bitmaps[bitmap.number] = bitmap
        self.numbers += _quad(
            "picture",
            centre,
            (1, 1, 1, opacity),
            (1, 1, 1, opacity),
            (bitmap.number, 0, 0, 0),
            half_size=(width / 2, height / 2),
            atlas=(0.5 - across, 0.5 - down, 0.5 + across, 0.5 + down),
            radius=min(radius, width / 2, height / 2),
        )

    def circle(self, centre: Point, radius: float, color: Rgb, opacity: float = 1) -> None:
        self.box(centre, (2 * radius, 2 * radius), color, opacity, radius=radius)

    def ring(
        self, centre: Point, radius: float, width: float, color: Rgb, opacity: float = 1, softness: float = 0
    ) -> None:
        size = (2 * radius + width,) * 2
        self.box(
            centre,
            size,
            color,
            0,
            radius=size[0],
            border=width,
            border_color=color,
            border_opacity=opacity,
            softness=softness,
        )

    def line(self, points: Sequence[Point], width: float, color: Rgb, opacity: float = 1) -> None:
        for (x0, y0), (x1, y1) in pairwise(points):
            size, angle = (math.hypot(x1 - x0, y1 - y0) + width, width), math.atan2(y1 - y0, x1 - x0)
            self.box(((x0 + x1) / 2, (y0 + y1) / 2), size, color, opacity, radius=width, angle=angle)

    def polygon(self, points: Sequence[Point], color: Rgb, opacity: float = 1) -> None:
        """Fills a polygon. Its edges are not smoothed: draw a line around it where they show."""
        paint = (*color, opacity)
        for a, b, c in triangulate(np.array(points, float)).tolist():
            self.numbers += _quad("triangle", points[a], paint, paint, paint, atlas=(*points[b], *points[c]))
        self._has_triangles = True

    def text(
        self,
        text: str | TextLayout,
        centre: Point,
        size: float,
        color: Rgb,
        opacity: float = 1,
        *,
        bottom: Rgb | None = None,
        outline: Rgb | None = None,
    ) -> None:
        glyphs = (lay_out(text) if isinstance(text, str) else text).glyphs
        span = size * FIELD_SPAN
        coats = _quad("glyph", centre, (*color, opacity), (*(bottom or color), opacity), radius=span)
        if outline is not None:
            # All the edges go first, or each letter's would bite into its neighbour.
            ink, dropped = (*outline, opacity**3), (centre[0], centre[1] + size * 0.03)
            coats = _quad("glyph", dropped, ink, ink, ink, radius=span, border=size * 0.11) + coats
        self.numbers += (glyphs.dot(_spread(size)) + _as_rows(coats)[:, None]).tobytes()

    def paste(self, other: "Canvas", origin: Point, scale: float = 1, opacity: float = 1) -> None:
        """Adds all of another canvas."""
        rows = other.rows()
        if scale != 1 or opacity != 1:
            rows = rows * (_UNSCALED + _LENGTHS * float(scale) + _OPACITIES * float(opacity))
        rows = rows + _quad("box", origin, _ZEROS, _ZEROS)  # which is zero but for its centre
        if other._has_triangles:
            self._has_triangles, triangles = True, rows[:, QUAD["kind"]] == KINDS["triangle"]
            rows[triangles, QUAD["atlas"]] = rows[triangles, QUAD["atlas"]] * scale + (*origin, *origin)
        self.bitmaps |= other.bitmaps
        self.numbers += rows.tobytes()

    def scaled(self, scale: float) -> "Canvas":
        """Gives a copy, enlarged about the origin."""
        copy = Canvas()
        copy.paste(self, (0, 0), scale)
        return copy

    def rows(self) -> Rows:
        """Gives the same array until more is drawn."""
        if self._rows is None or self._rows.nbytes != len(self.numbers):
            self._rows = _as_rows(bytes(self.numbers))
        return self._rows


def rows_of(canvases: Iterable[Canvas]) -> Rows:
    """Joins some canvases' quads, end to end."""
    return _as_rows(b"".join([each.numbers for each in canvases]))
