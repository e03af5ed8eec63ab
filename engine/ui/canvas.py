"""2D shapes as rows of numbers, one quad a row. shaders/ui.vert reads them."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import numpy as np

from engine.files.bitmap import Bitmap
from engine.geometry.geometry import triangulate
from engine.maths.columns import Columns, Rows
from engine.text.glyphs import FIELD_SPAN, GLYPH
from engine.text.layout import TextLayout, lay_out

Point = tuple[float, float]
"""An x and a y on a canvas."""
Rgb = tuple[float, float, float]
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
_NO_ROWS = QUAD.rows(0)
_LENGTHS = QUAD.rows(1, centre=1, half_size=1, radius=1, border=1, softness=1)
_OPACITIES = QUAD.rows(1, top=(0, 0, 0, 1), bottom=(0, 0, 0, 1), edge=(0, 0, 0, 1))
_UNSCALED = 1 - _LENGTHS - _OPACITIES


class Canvas:
    """Collects 2D shapes and text for a `Drawing`. Later shapes cover earlier ones, and y runs down."""

    def __init__(self) -> None:
        self._blocks: list[Rows] = []
        self._loose: list[list[float]] = []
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
        self._loose.append(
            QUAD.row(
                kind=KINDS["box"],
                centre=centre,
                half_size=(half_width, half_height),
                top=(*color, opacity),
                bottom=(*(bottom or color), opacity),
                edge=(*border_color, border_opacity),
                radius=min(radius, half_width, half_height),
                border=border,
                softness=softness,
                angle=angle,
            )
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
        self._loose.append(
            QUAD.row(
                kind=KINDS["picture"],
                centre=centre,
                half_size=(width / 2, height / 2),
                atlas=(0.5 - across, 0.5 - down, 0.5 + across, 0.5 + down),
                top=(1, 1, 1, opacity),
                bottom=(1, 1, 1, opacity),
                edge=(bitmap.number, 0, 0, 0),
                radius=min(radius, width / 2, height / 2),
            )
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
            others = (*points[b], *points[c])
            self._loose.append(
                QUAD.row(
                    kind=KINDS["triangle"],
                    centre=points[a],
                    atlas=others,
                    top=paint,
                    bottom=paint,
                    edge=paint,
                )
            )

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
        # A quad starts with a glyph's fields, so one product and one sum place and paint every letter.
        sized = QUAD.rows(len(glyphs))
        sized[:, : GLYPH.width] = glyphs * GLYPH.row(
            centre=(size, size), half_size=(size, size), atlas=(1,) * 4
        )

        def letters(**fields: object) -> None:
            shared = QUAD.row(kind=KINDS["glyph"], radius=size * FIELD_SPAN, **fields)
            self._add(sized + np.array(shared, np.float32))

        if outline is not None:
            # All the edges go first, or each letter's would bite into its neighbour.
            ink, dropped = (*outline, opacity**3), (centre[0], centre[1] + size * 0.03)
            letters(centre=dropped, top=ink, bottom=ink, edge=ink, border=size * 0.11)
        letters(centre=centre, top=(*color, opacity), bottom=(*(bottom or color), opacity))

    def paste(self, other: "Canvas", origin: Point, scale: float = 1, opacity: float = 1) -> None:
        """Adds all of another canvas."""
        rows = other.rows() * (_UNSCALED + _LENGTHS * float(scale) + _OPACITIES * float(opacity))
        self.bitmaps |= other.bitmaps
        quads = QUAD.named(rows)
        quads["centre"] += origin
        triangles = quads["kind"] == KINDS["triangle"]
        if triangles.any():
            quads["atlas"][triangles] = quads["atlas"][triangles] * scale + origin * 2
        self._add(rows)

    def scaled(self, scale: float) -> "Canvas":
        """Gives a copy, enlarged about the origin."""
        copy = Canvas()
        copy.paste(self, (0, 0), scale)
        return copy

    def rows(self) -> Rows:
        if self._loose or len(self._blocks) != 1:
            self._add(_NO_ROWS)
            self._blocks = [np.concatenate(self._blocks)]
        return self._blocks[0]

    def _add(self, rows: Rows) -> None:
        if self._loose:
            self._blocks.append(np.array(self._loose, np.float32))
            self._loose = []
        self._blocks.append(rows)
