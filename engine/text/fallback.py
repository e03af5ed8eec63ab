"""Which font shows a letter: the scene's own, then the three that come with the game, then the machine's."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from unicodedata import name

import uharfbuzz as hb

from engine.text.breaks import letters_of
from engine.text.system_fonts import installed_fonts
from engine.text.typeface import Typeface

_CAPITALS = 0.733
"""Their height in Fredoka One, in ems. The other two are scaled to match."""


def _packaged(package: str, file: str) -> Path:
    return Path(str(files(package)), "files", file)


@cache
def default_face() -> Typeface:
    """The default typeface, Fredoka One. It is not kerned, or a sign's outlines would overlap."""
    file = _packaged("font_fredoka_one", "FredokaOne-Regular.ttf")
    return Typeface(file, file.read_bytes(), kerned=False)


@cache
def _rounded_face() -> Typeface:
    """Nunito is much like Fredoka One, and has the accents and the Cyrillic of most languages."""
    file = _packaged("fontpkg_nunito", "Nunito[wght].ttf")
    return Typeface(file, weight=940, scale=_CAPITALS / 0.705, kerned=False)


@cache
def _complete_face() -> Typeface:
    """Noto Sans has all of Latin, Greek and Cyrillic."""
    file = _packaged("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf")
    return Typeface(file, weight=850, scale=_CAPITALS / 0.714, kerned=False)


@cache
def _installed_face(file: Path) -> Typeface | None:
    with suppress(hb.HarfBuzzError):  # it cannot be opened
        return Typeface(file, weight=800)
    return None


def _faces(own: Typeface | None) -> Iterator[Typeface | None]:
    """Each is opened only when those before it have failed."""
    yield own
    yield default_face()
    yield _rounded_face()
    yield _complete_face()
    yield from map(_installed_face, installed_fonts())


@lru_cache(1 << 15)
def face_for(letter: str, own: Typeface | None = None) -> Typeface | None:
    """The first font that has a letter, if any has."""
    return next((face for face in _faces(own) if face and face.has(letter)), None)


def missing_glyphs(text: str, own: Typeface | None = None) -> str | None:
    """Names the letters of some text that no font has, if there are any."""
    lines = text.expandtabs().splitlines()
    letters = dict.fromkeys(letter for line in lines for letter in letters_of(line))
    lacking = [letter for letter in letters if face_for(letter, own) is None]
    if not lacking:
        return None
    first = " + ".join(f"U+{ord(each):04X} {name(each, '')}".strip() for each in lacking[0])
    more = f" and {len(lacking) - 1} more" if lacking[1:] else ""
    return f"no font on this machine has {first}{more}, so {'each' if more else 'it'} shows as a box"
