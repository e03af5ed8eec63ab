"""Lays text out as quads of one distance-field atlas, so that one small image is crisp at every size.

What draws a letter that is not ready-made is imported late, since a start needs none of it.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.letters.breaks import pieces_of
from engine.letters.glyphs import FIELD_SPAN, GLYPH, Glyphs, Row

if TYPE_CHECKING:
    from engine.letters.typeface import Typeface

__all__ = ["FIELD_SPAN", "GLYPH", "LINE_HEIGHT", "Text", "glyphs", "lay_out"]

LINE_HEIGHT = 1.2


@dataclass(frozen=True)
class Text:
    """Laid-out glyphs in ems, y down, about the middle of the block."""

    glyphs: NDArray[np.float32]
    """A `GLYPH` row for each."""
    width: float
    height: float
    tight: bool = False
    """Whether its glyphs may touch, as accents and the letters of other fonts do."""


@cache
def glyphs() -> Glyphs:
    return Glyphs()


def lay_out(text: str, align: float = 0.5, wrap: float | None = None, font: Path | None = None) -> Text:
    """`align` runs from 0 (left) to 1 (right). Lines longer than `wrap` ems break between words.

    A `font` is tried before the game's own. Raises UserError if it cannot be read.
    """
    if font is None:
        return _lay_out(text, align, wrap, None)
    from engine.letters.font_file import read_font

    return _lay_out(text, align, wrap, read_font(Path(font)))


@lru_cache(1024)
def _lay_out(text: str, align: float, wrap: float | None, own: Typeface | None) -> Text:
    lines = text.expandtabs(4).splitlines() or [""]
    if wrap is not None:
        lines = [line for paragraph in lines for line in _wrapped(paragraph, wrap, own)]
    widths = [_width(line, own) for line in lines]
    width, rows, pens = max(widths), [], []
    for number, line in enumerate(lines):
        pen = (width - widths[number]) * align - width / 2
        middle = (number - (len(lines) - 1) / 2) * LINE_HEIGHT
        for row, advance in _set(line, own):
            if row:
                rows.append(row)
                pens.append((pen, middle))
            pen += advance
    quads = np.array(rows, np.float32).reshape(-1, GLYPH.width)
    quads[:, GLYPH["centre"]] += np.reshape(pens, (-1, 2))
    return Text(quads, width, len(lines) * LINE_HEIGHT, own is not None or not text.isascii())


@lru_cache(256)
def _set(line: str, own: Typeface | None) -> list[tuple[Row, float]]:
    """Each glyph's row and advance."""
    ready = glyphs().ready
    if own is None and ready.keys() >= set(line):
        return [ready[letter] for letter in line]
    from engine.letters.shaping import shaped

    return list(shaped(line, own, glyphs()))


def _width(line: str, own: Typeface | None) -> float:
    return sum([advance for _, advance in _set(line, own)])


def _wrapped(paragraph: str, limit: float, own: Typeface | None) -> list[str]:
    lines: list[str] = []
    for word in paragraph.split(" "):
        for place, piece in enumerate(pieces_of(word)):
            joined = piece if place else f" {piece}"
            if lines and _width(lines[-1] + joined, own) <= limit:
                lines[-1] += joined
            else:
                lines.append(piece)
    return lines
