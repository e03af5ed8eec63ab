"""A font that a scene brings."""

import struct
from functools import lru_cache
from pathlib import Path
from unicodedata import category

import numpy as np

from engine.errors import UserError
from engine.letters.typeface import Typeface

MOST_MEGABYTES = 64
"""The largest Chinese fonts have about 40."""

_KINDS = (b"\0\1\0\0", b"OTTO", b"true")
_OUTLINES = (b"glyf", b"CFF ", b"CFF2")
_UNSEEN = ("Cc", "Cf", "Zs")


def read_font(file: Path) -> Typeface:
    """Reads it again only if it has changed. Raises UserError."""
    try:
        status = file.stat()
        if status.st_size > MOST_MEGABYTES << 20:
            raise ValueError(f"has {status.st_size / 2**20:,.0f} MB, and a font may have {MOST_MEGABYTES}")
        return _read(file, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise UserError(f"'{file.name}' cannot be read: {error.strerror}") from None
    except struct.error:
        raise UserError(f"'{file.name}' is cut short") from None
    except ValueError as error:
        raise UserError(f"'{file.name}' {error}") from None


@lru_cache(16)
def _read(file: Path, *stamp: int) -> Typeface:
    data = file.read_bytes()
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
