"""2D shapes as rows of numbers, one quad a row. shaders/ui.vert reads them."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from engine.font import FIELD_SPAN, Text, lay_out
from engine.geometry.geometry import triangulate

Point = tuple[float, float]
Rgb = tuple[float, float, float]
Rows = NDArray[np.float32]

QUAD_LAYOUT = (
    "4f 4f 4f 4f 4f 4f 1f",
    "in_box",
    "in_atlas",
    "in_top",
    "in_bottom",
    "in_edge",
    "in_form",
    "in_angle",
)
_WIDTH = 25
_BOX, _GLYPH, _TRIANGLE = 0, 1, 2
_NO_ROWS = np.zeros((0, _WIDTH), np.float32)


class Canvas:
    """Later shapes cover earlier ones. y runs down."""

    def __init__(self) -> None:
        self._blocks: list[Rows] = []
        self._loose: list[tuple[float, ...]] = []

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
        self._loose.append((
            *centre, half_width, half_height, 0, 0, 0, 0,
            *color, opacity, *(bottom or color), opacity, *border_color, border_opacity,
            _BOX, min(radius, half_width, half_height), border, softness, angle,
        ))  # fmt: skip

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
        """Its edges are not smoothed: draw a line around it where they show."""
        for a, b, c in triangulate(np.array(points, float)).tolist():
            self._loose.append(
                (*points[a], 0, 0, *points[b], *points[c], *(*color, opacity) * 3, _TRIANGLE, 0, 0, 0, 0)
            )

    def text(
        self,
        text: str | Text,
        centre: Point,
        size: float,
        color: Rgb,
        opacity: float = 1,
        *,
        bottom: Rgb | None = None,
        outline: Rgb | None = None,
    ) -> None:
        glyphs = (lay_out(text) if isinstance(text, str) else text).glyphs
        rows = np.empty((len(glyphs), _WIDTH), np.float32)
        rows[:, :8] = glyphs * (size, size, size, size, 1, 1, 1, 1) + (*centre, 0, 0, 0, 0, 0, 0)
        if outline is not None:
            # All the edges go first, or each letter's would bite into its neighbour.
            edge = rows.copy()
            edge[:, 1] += size * 0.03
            edge[:, 8:] = *(*outline, opacity**3) * 3, _GLYPH, size * FIELD_SPAN, size * 0.11, 0, 0
            self._add(edge)
        rows[:, 8:] = (
            *color,
            opacity,
            *(bottom or color),
            opacity,
            0,
            0,
            0,
            0,
            _GLYPH,
            size * FIELD_SPAN,
            0,
            0,
            0,
        )
        self._add(rows)

    def paste(self, other: "Canvas", origin: Point, scale: float = 1, opacity: float = 1) -> None:
        rows = other.rows() * np.array(
            (*[scale] * 4, 1, 1, 1, 1, *(1, 1, 1, opacity) * 3, 1, scale, scale, scale, 1), np.float32
        )
        rows[:, :2] += origin
        triangles = rows[:, 20] == _TRIANGLE
        if triangles.any():
            rows[triangles, 4:8] = rows[triangles, 4:8] * scale + origin * 2
        self._add(rows)

    def rows(self) -> Rows:
        self._add(_NO_ROWS)
        self._blocks = [np.concatenate(self._blocks)]
        return self._blocks[0]

    def _add(self, rows: Rows) -> None:
        if self._loose:
            self._blocks.append(np.array(self._loose, np.float32))
            self._loose = []
        self._blocks.append(rows)
