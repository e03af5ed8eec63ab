"""Tells what kind of recording some bytes are, and whether all of it is there.

miniaudio plays what it can of a cut file without a word, so this reads the sizes that each format states.
"""

import struct
import zlib
from typing import Literal

Kind = Literal["wav", "vorbis", "flac", "mp3"]

CUT_SHORT, DAMAGED = "is cut short", "is damaged"

_UNSTATED = 0x7FFF0000
"""A WAV that was written to a pipe gives this size, or a larger one."""
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def whole_kind(data: bytes) -> Kind:
    """Goes by the content, since many a file has the wrong suffix. Raises ValueError."""
    try:
        start = _past_tag(data)
        if data.startswith((b"RIFF", b"RF64")) and data[8:12] == b"WAVE":
            _check_wav(data)
            return "wav"
        if data.startswith(b"OggS"):
            _check_ogg(data)
            return "vorbis"
        if data.startswith(b"fLaC", start):
            return "flac"
        if start or data[:4096].lstrip(b"\0")[:2] >= b"\xff\xe2":
            _check_mp3(data, start)
            return "mp3"
    except struct.error:
        raise ValueError(CUT_SHORT) from None
    raise ValueError("is not a WAV, Ogg Vorbis, MP3 or FLAC file" if data else "is empty")


def _past_tag(data: bytes) -> int:
    """An ID3 tag gives its size in four digits of seven bits."""
    digits = struct.unpack_from("4B", data, 6) if data.startswith(b"ID3") else ()
    return 10 + sum(digit << 7 * place for place, digit in enumerate(digits[::-1])) if digits else 0


def _check_wav(data: bytes) -> None:
    at = 12
    for _ in range(1000):
        name, size = struct.unpack_from("<4sI", data, at)
        if name == b"data":
            if len(data) - at - 8 < size < _UNSTATED:
                raise ValueError(CUT_SHORT)
            return
        at += 8 + size + size % 2
    raise ValueError(DAMAGED)


def _check_ogg(data: bytes) -> None:
    if b"OpusHead" in data[:64]:
        raise ValueError("is Opus; save it as Ogg Vorbis")
    at, ended = 0, False
    while not ended:
        mark, flags, checksum, count = struct.unpack_from("<4sxB16xIB", data, at)
        end = at + 27 + count + sum(data[at + 27 : at + 27 + count])
        if mark == b"OggS" and end > len(data):
            raise ValueError(CUT_SHORT)
        if mark != b"OggS" or _ogg_checksum(data[at : at + 22] + bytes(4) + data[at + 26 : end]) != checksum:
            raise ValueError(DAMAGED)
        # Some programs never flag the last page.
        at, ended = end, flags & 4 or (end == len(data) and at > 0)


def _ogg_checksum(page: bytes) -> int:
    """It is zlib's, with the bits in the other order and nothing inverted."""
    mirrored = zlib.crc32(page.translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int(f"{mirrored:032b}"[::-1], 2)


def _check_mp3(data: bytes, start: int) -> None:
    """Most encoders state the size in the first frame. Without that, a cut cannot be told from an end."""
    if start >= len(data):
        raise ValueError(CUT_SHORT)
    if (at := max(data.find(mark, start, start + 44) for mark in (b"Xing", b"Info"))) >= 0:
        flags, _, size = struct.unpack_from(">III", data, at + 4)
        if flags & 3 == 3 and size > len(data):
            raise ValueError(CUT_SHORT)
