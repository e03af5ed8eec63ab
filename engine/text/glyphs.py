"""The glyphs' pictures in the atlas, and the quads that show them."""

from __future__ import annotations

from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.maths.columns import Columns
from engine.text.atlas import Atlas
from engine.text.distance_field import distance_field

if TYPE_CHECKING:
    from engine.text.typeface import Typeface

GLYPH = Columns(centre=2, half_size=2, atlas=4)
"""`atlas` is the left, top, right and bottom of its picture there, in texels."""

_EM = 56
_SPREAD = 9
FIELD_SPAN = 2 * _SPREAD / _EM
"""The distance, in ems, between the field's 0 and its 1."""
_MIDDLE = 0.35  # half a capital's height, so that a line is centred as the eye sees it

READY_MADE = Path(__file__).with_name("ready_made.npz")
"""The glyphs of the game's own words. Drawing them, and loading HarfBuzz to do it, would delay the start."""

Row = list[float]
"""A `GLYPH` row, with the pen at the origin. It is empty for a glyph with no ink."""


class Glyphs:
    """Draws the glyphs of every typeface into one atlas, each when it is first used."""

    def __init__(self, ready_made: bool = True) -> None:
        self.atlas = Atlas()
        self.ready: dict[str, tuple[Row, float]] = {}
        """The row and the advance of each ready-made letter."""
        self.full = False
        """Whether a glyph has found no room, and so shows as a box."""
        self._rows: dict[tuple[Hashable, int], Row] = {}
        if ready_made:
            with np.load(READY_MADE) as stored:
                self.atlas.start_with(stored["pixels"])
                for letter, (*row, advance) in zip(stored["letters"], stored["rows"].tolist(), strict=True):
                    self.ready[str(letter)] = row if any(row) else [], advance
        frame = np.pad(np.zeros((62, 40), np.uint8), 10, constant_values=255)
        self.box: tuple[Row, float] = self._add(frame, 8, -82), 0.68
        """Stands for a letter that no font has."""

    def row(self, face: Typeface, glyph: int) -> Row:
        if (key := (face.key, glyph)) not in self._rows:
            drawn = face.draw(glyph, 2 * _EM)
            self._rows[key] = self._add(*drawn) if drawn else []
        return self._rows[key]

    def _add(self, coverage: NDArray[np.uint8], left: int, top: int) -> Row:
        """Takes a picture of twice the atlas's scale."""
        (rows, columns), margin = coverage.shape, 2 * _SPREAD
        padded = np.zeros((rows + rows % 2 + 2 * margin, columns + columns % 2 + 2 * margin), np.uint8)
        padded[margin : margin + rows, margin : margin + columns] = coverage
        if (area := self.atlas.add(distance_field(padded, margin))) is None:
            self.full = True
            return self.box[0]
        across, down = padded.shape[1] / (4 * _EM), padded.shape[0] / (4 * _EM)
        return GLYPH.row(
            centre=((left - margin) / (2 * _EM) + across, (top - margin) / (2 * _EM) + down + _MIDDLE),
            half_size=(across, down),
            atlas=area,
        )
