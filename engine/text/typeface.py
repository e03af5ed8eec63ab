"""One font, as HarfBuzz reads it: which letters it has, where their glyphs go, and what they cover."""

from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple
from unicodedata import category, normalize

import numpy as np
import uharfbuzz as hb
from numpy.typing import NDArray

_LARGEST_GLYPH = 4
"""In ems. A damaged font could otherwise ask for a picture of any size."""
_BOLD, _THICKENING = 600, 0.015


class PlacedGlyph(NamedTuple):
    """A glyph in a line. Lengths are in ems, and y runs down."""

    glyph: int
    x: float
    y: float
    advance: float


class Typeface:
    """A font that can shape and draw text. A file that is no font makes one with no letters."""

    def __init__(
        self,
        file: Path,
        data: bytes | None = None,
        *,
        weight: int | None = None,
        scale: float = 1,
        kerned: bool = True,
    ) -> None:
        """With a `weight`, a variable font is set to it, and any other light font is thickened."""
        self.file = file
        self.size = len(data or b"")
        """The bytes that it holds in memory."""
        self.key: Hashable = file, hash(data)
        """Equal for two readings of the same font."""
        face = hb.Face(hb.Blob.from_file_path(file) if data is None else hb.Blob(data))
        self._font, self._em = hb.Font(face), face.upem / scale
        self._features = {"kern": kerned, "liga": kerned}
        if weight is not None:
            self._font.set_variations({"wght": weight})
            if self._font.get_style_value(hb.StyleTag.WEIGHT) < _BOLD:
                self._font.synthetic_bold = _THICKENING

    @property
    def characters(self) -> list[str]:
        """The characters that the font claims to have."""
        return [chr(code) for code in self._font.face.unicodes]

    def has(self, letter: str) -> bool:
        """Whether it can show a character with its accents. Many fonts claim ones that they leave blank."""
        first = letter[0]
        blank = first.isspace() or category(first) == "Cf" or "\ufe00" <= first <= "\ufe0f"
        # Hundreds of fonts may be asked, so most must say no without shaping.
        claims = self._font.get_nominal_glyph
        if not (claims(ord(first)) or claims(ord(normalize("NFD", first)[0])) or blank):
            return False
        glyphs = [placed.glyph for placed in self.shape(letter)]
        return all(glyphs) and (blank or any(self.draw(glyph, 16) for glyph in glyphs))

    def shape(self, text: str, leftward: bool | None = None) -> list[PlacedGlyph]:
        """The glyphs of some text, from left to right. Glyph 0 stands for a letter that it lacks.

        Text that runs `leftward` has its brackets mirrored. By default its script decides.
        """
        line = hb.Buffer()
        line.add_codepoints([*map(ord, text)])
        line.guess_segment_properties()
        if leftward is not None:
            line.direction = "rtl" if leftward else "ltr"
        hb.shape(self._font, line, self._features)
        em = self._em
        return [
            PlacedGlyph(info.codepoint, place.x_offset / em, -place.y_offset / em, place.x_advance / em)
            for info, place in zip(line.glyph_infos, line.glyph_positions, strict=True)
        ]

    def draw(self, glyph: int, em: int) -> tuple[NDArray[np.uint8], int, int] | None:
        """Rasterises a glyph at `em` pixels, with its left and top from the pen. A blank one gives None."""
        extents = self._font.get_glyph_extents(glyph)
        if extents is None or max(map(abs, extents)) > _LARGEST_GLYPH * self._em:
            return None
        raster = hb.RasterDraw()
        raster.transform = em / self._em, 0, 0, -em / self._em, 0, 0
        if not raster.set_glyph_extents(extents):
            return None
        raster.draw_glyph(self._font, glyph)
        image = raster.render()
        if image is None or not (pixels := np.frombuffer(image.buffer, np.uint8)).any():
            return None
        area = image.extents
        return pixels.reshape(area.height, area.stride)[:, : area.width], area.x_origin, area.y_origin
