"""A font that a scene brings."""

import struct
from pathlib import Path
from unicodedata import category

import numpy as np

from engine.errors import UserError
from engine.files.cache import FileCache, read_bytes
from engine.files.paths import beside_game
from engine.text.typeface import Typeface

MOST_BYTES = 64_000_000
"""The largest Chinese fonts have about 40 MB."""

_KINDS = (b"\0\1\0\0", b"OTTO", b"true")
_OUTLINES = (b"glyf", b"CFF ", b"CFF2")
_UNSEEN = ("Cc", "Cf", "Zs")
_fonts = FileCache[Typeface](lambda face: face.size)


def read_font(file: Path, strict: bool = False) -> Typeface:
    """A file's font, read again only once the file has changed. Raises UserError.

    Unless it is `strict`, a file that has gone bad gives the font that it had.
    """
    file = beside_game(file)
    return _fonts.get(file, lambda _: _read(file), strict)


def _read(file: Path) -> Typeface:
    try:
        return _checked(file, read_bytes(file, MOST_BYTES))
    except struct.error:
        raise UserError(f"'{file.name}' is cut short") from None
    except ValueError as error:
        raise UserError(f"'{file.name}' {error}") from None


def _checked(file: Path, data: bytes) -> Typeface:
    adds_up, face = _outlines_add_up(data), Typeface(file, data)
    letters = face.characters
    # Some sound fonts have careless checksums, and others leave letters blank. Both together mean damage.
    if not any(face.has(each) for each in letters if category(each) not in _UNSEEN) or not (
        adds_up or all(face.has(each) for each in letters if each.isalnum())
    ):
        raise ValueError("is damaged: its letters cannot be drawn")
    return face


def _outlines_add_up(data: bytes) -> bool:
    """Reads the list of tables, since HarfBuzz takes a cut file without a word. Raises ValueError."""
    if data.startswith((b"wOFF", b"wOF2")):
        raise ValueError("is a web font; use the font's .ttf or .otf file")
    start = struct.unpack_from(">I", data, 12)[0] if data.startswith(b"ttcf") else 0
    if not data.startswith(_KINDS, start):
        raise ValueError("is not a TrueType or OpenType font")
    (count,) = struct.unpack_from(">H", data, start + 4)
    tables = [struct.unpack_from(">4sIII", data, start + 12 + 16 * place) for place in range(count)]
    if any(offset + length > len(data) for _, _, offset, length in tables):
        raise ValueError("is cut short")
    for tag, checksum, offset, length in tables:
        if tag in _OUTLINES:
            words = np.frombuffer(data[offset : offset + length] + bytes(-length % 4), ">u4")
            return bool(words.sum(dtype=np.uint32) == checksum)
    raise ValueError("has no outlines, only pictures; use a font that can be scaled")
