"""The display font as a distance-field atlas, so that one small image is crisp at every size."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from engine.columns import Columns

GLYPH = Columns(centre=2, half_size=2, atlas=4)
"""`atlas` is the left, top, right and bottom of its picture there."""

ATLAS_SIZE = 1024
LINE_HEIGHT = 1.2
_EM = 56
_SPREAD = 9
FIELD_SPAN = 2 * _SPREAD / _EM
"""The distance, in ems, between the field's 0 and its 1."""
_MIDDLE = 0.35  # half a capital's height, so that a line is centred as the eye sees it


@dataclass(frozen=True)
class Text:
    """Laid-out glyphs in ems, y down, about the middle of the block."""

    glyphs: NDArray[np.float32]
    """A `GLYPH` row for each."""
    width: float
    height: float


def _distance_field(coverage: NDArray[np.float32]) -> NDArray[np.float32]:
    """0.5 on the outline, rising inward. Works on a doubled image, for edges finer than a texel."""
    reach = 2 * _SPREAD

    def distance_to(mask: NDArray[np.bool_]) -> NDArray[np.float32]:
        squared = np.where(mask, np.float32(0), np.float32(reach * reach))
        for _ in range(2):
            nearest = squared.copy()
            for step in range(1, reach):
                np.minimum(nearest[step:], squared[:-step] + step * step, out=nearest[step:])
                np.minimum(nearest[:-step], squared[step:] + step * step, out=nearest[:-step])
            squared = np.ascontiguousarray(nearest.T)
        return np.sqrt(squared)

    inside = coverage > 0.5
    signed = np.where(inside, distance_to(~inside) - 1.5, 0.5 - distance_to(inside)) + coverage
    height, width = signed.shape
    halved = signed.reshape(height // 2, 2, width // 2, 2).mean((1, 3))
    return np.asarray(np.clip(0.5 + halved / (2 * reach), 0, 1), np.float32)


class Font:
    """Draws the glyphs of the typeface into one distance-field atlas.

    Glyphs join the atlas when first used. Once it is full, new ones show as a question mark.
    """

    def __init__(self) -> None:
        file = BytesIO((files("font_fredoka_one") / "files/FredokaOne-Regular.ttf").read_bytes())
        self._face = ImageFont.truetype(file, 2 * _EM, layout_engine=ImageFont.Layout.BASIC)
        self.atlas = np.zeros((ATLAS_SIZE, ATLAS_SIZE), np.uint8)
        self._glyphs: dict[str, tuple[float, list[float]]] = {}
        self._cursor = (0, 0)
        self._shelf = 0
        self.prepare("?")

    def __len__(self) -> int:
        return len(self._glyphs)

    def prepare(self, characters: str) -> None:
        """Draws glyphs ahead of need, so that no frame waits for them."""
        for character in characters:
            self.glyph(character)

    def glyph(self, character: str) -> tuple[float, list[float]]:
        """A character's advance, and its row of `Text.glyphs` with the pen at the origin."""
        if character not in self._glyphs:
            self._glyphs[character] = self._draw(character)
        return self._glyphs[character]

    def _draw(self, character: str) -> tuple[float, list[float]]:
        left, top, right, bottom = (int(edge) // 2 for edge in self._face.getbbox(character, anchor="ls"))
        left, top = left - _SPREAD, top - _SPREAD
        width, height = right + _SPREAD + 1 - left, bottom + _SPREAD + 1 - top
        x, y = self._cursor if self._cursor[0] + width <= ATLAS_SIZE else (0, self._shelf)
        if y + height > ATLAS_SIZE:
            return self._glyphs["?"]
        image = Image.new("L", (2 * width, 2 * height))
        ImageDraw.Draw(image).text((-2 * left, -2 * top), character, 255, self._face, anchor="ls")
        field = _distance_field(np.asarray(image, np.float32) / np.float32(255))
        self.atlas[y : y + height, x : x + width] = np.rint(field * 255)
        self._cursor, self._shelf = (x + width, y), max(self._shelf, y + height)
        row = GLYPH.row(
            centre=((left + width / 2) / _EM, (top + height / 2) / _EM + _MIDDLE),
            half_size=(width / 2 / _EM, height / 2 / _EM),
            atlas=[edge / ATLAS_SIZE for edge in (x, y, x + width, y + height)],
        )
        return self._face.getlength(character) / (2 * _EM), row


@cache
def font() -> Font:
    return Font()


def _width(line: str) -> float:
    glyph = font().glyph
    return sum([glyph(character)[0] for character in line])


def _wrapped(paragraph: str, limit: float) -> list[str]:
    lines: list[str] = []
    for word in paragraph.split(" "):
        if lines and _width(f"{lines[-1]} {word}") <= limit:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(1024)
def lay_out(text: str, align: float = 0.5, wrap: float | None = None) -> Text:
    """`align` runs from 0 (left) to 1 (right). Lines longer than `wrap` ems break between words."""
    lines = normalize("NFC", text).expandtabs(4).splitlines() or [""]
    if wrap is not None:
        lines = [line for paragraph in lines for line in _wrapped(paragraph, wrap)]
    widths = [_width(line) for line in lines]
    width, rows, pens = max(widths), [], []
    for number, line in enumerate(lines):
        pen = (width - widths[number]) * align - width / 2
        middle = (number - (len(lines) - 1) / 2) * LINE_HEIGHT
        for character in line:
            advance, row = font().glyph(character)
            if not character.isspace():
                rows.append(row)
                pens.append((pen, middle))
            pen += advance
    glyphs = np.array(rows, np.float32).reshape(-1, GLYPH.width)
    glyphs[:, GLYPH["centre"]] += np.reshape(pens, (-1, 2))
    return Text(glyphs, width, len(lines) * LINE_HEIGHT)
