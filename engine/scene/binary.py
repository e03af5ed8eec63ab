"""Says what a file is, when it turns out not to be text."""

import re

_KINDS = {
    rb"\x89PNG": "a PNG picture",
    rb"\xff\xd8\xff": "a JPEG picture",
    rb"GIF8[79]a": "a GIF picture",
    rb"glTF[\x01\x02]\0": "a glTF model",
    rb"OggS\0": "an Ogg sound",
    rb"RIFF....WAVE": "a WAV sound",
    rb"fLaC[\0\x80]": "a FLAC sound",
    rb"ID3[\x02-\x04]|\xff[\xf2\xf3\xfa\xfb]": "an MP3 sound",
    rb"PK\x03\x04.*(\[Content_Types\]|xl/|docProps/|opendocument)|\xd0\xcf\x11\xe0": "an office document",
    rb"PK(\x03\x04|\x05\x06)": "a zip archive",
    rb"\x1f\x8b": "a gzip archive",
    rb"%PDF-\d": "a PDF document",
    rb"\0\x01\0\0\0|OTTO\0|ttcf\0|wOF[F2]": "a font",
}
_WIDE_TEXT = rb"\xff\xfe|\xfe\xff|\0\0\xfe\xff|([^\0]\0){4}|(\0[^\0]){4}"
_CONTROLS = rb"[\0-\x08\x0e-\x19]"


def binary_kind(start: bytes) -> str | None:
    """Such as `a binary file (a PNG picture)`, from its first bytes. None for text in any encoding."""
    if kind := next((kind for mark, kind in _KINDS.items() if re.match(mark, start, re.DOTALL)), None):
        return f"a binary file ({kind})"
    is_binary = not re.match(_WIDE_TEXT, start) and len(re.findall(_CONTROLS, start)) * 50 > len(start) + 50
    return "a binary file" if is_binary else None
