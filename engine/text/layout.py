"""Lays text out as quads of one distance-field atlas, so that one small image is crisp at every size.

What draws a letter that is not ready-made is imported late, since a start needs none of it.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.text.breaks import pieces_of
from engine.text.direction import Levels, levels_of
from engine.text.glyphs import GLYPH, Glyphs, Row

if TYPE_CHECKING:
    from engine.text.typeface import Typeface

LINE_HEIGHT = 1.2


@dataclass(frozen=True)
class TextLayout:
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


def lay_out(text: str, align: float = 0.5, wrap: float | None = None, font: Path | None = None) -> TextLayout:
    """Lays out text. `align` runs from 0 (left) to 1 (right), and lines break between words at `wrap` ems.

    A `font` is tried before the game's own. Raises UserError if it cannot be read.
    """
    if font is None:
        return _lay_out(text, align, wrap, None)
    from engine.text.font_file import read_font

    return _lay_out(text, align, wrap, read_font(Path(font)))


@lru_cache(1024)
def _lay_out(text: str, align: float, wrap: float | None, own: Typeface | None) -> TextLayout:
    paragraphs = text.expandtabs(4).splitlines() or [""]
    lines = [line for paragraph in paragraphs for line in _lines(paragraph, wrap, own)]
    widths = [sum([advance for _, advance in line]) for line in lines]
    width, numbers = max(widths), array("f")
    for number, line in enumerate(lines):
        pen = (width - widths[number]) * align - width / 2
        middle = (number - (len(lines) - 1) / 2) * LINE_HEIGHT
        for row, advance in line:
            if row:
                numbers.extend((row[0] + pen, row[1] + middle, *row[2:]))  # it starts with its centre
            pen += advance
    quads = np.frombuffer(numbers, np.float32).reshape(-1, GLYPH.width)
    return TextLayout(quads, width, len(lines) * LINE_HEIGHT, own is not None or not text.isascii())


def _lines(paragraph: str, wrap: float | None, own: Typeface | None) -> Iterator[list[tuple[Row, float]]]:
    """Directions are found for the whole paragraph, and each line is put in order after it is broken off."""
    levels, end = levels_of(paragraph), 0
    for line in [paragraph] if wrap is None else _wrapped(paragraph, wrap, own):
        start = paragraph.index(line, end)
        end = start + len(line)
        yield _set(line, levels[start:end], own)


@lru_cache(256)
def _set(line: str, levels: Levels, own: Typeface | None) -> list[tuple[Row, float]]:
    """Each glyph's row and advance, from left to right."""
    ready = glyphs().ready
    if own is None and not levels and ready.keys() >= set(line):
        return [ready[letter] for letter in line]
    from engine.text.shaping import shaped

    return list(shaped(line, levels, own, glyphs()))


def _width(line: str, own: Typeface | None) -> float:
    return sum([advance for _, advance in _set(line, levels_of(line), own)])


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
