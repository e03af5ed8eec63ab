"""Sets a line in whichever fonts have its letters."""

import logging
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from engine.text.breaks import letters_of
from engine.text.direction import Levels, runs_of
from engine.text.fallback import default_face, face_for, missing_glyphs
from engine.text.glyphs import Glyphs, Row
from engine.text.typeface import Typeface


def shaped(line: str, levels: Levels, own: Typeface | None, glyphs: Glyphs) -> Iterator[tuple[Row, float]]:
    """Shapes a line, yielding each glyph's row and advance from left to right."""
    for face, letters, leftward in _runs(line, levels, own):
        if face is None:
            warn_of_missing_glyphs("".join(letters), own)
            yield from [glyphs.box] * len(letters)
        elif face is default_face() and not leftward and all(letter in glyphs.ready for letter in letters):
            yield from (glyphs.ready[letter] for letter in letters)
        else:
            for glyph, x, y, advance in face.shape("".join(letters), leftward):
                row = glyphs.row(face, glyph)
                yield row and [row[0] + x, row[1] + y, *row[2:]], advance
    if glyphs.full:
        _warn("there is no room for more letters, so new ones show as boxes")


def _runs(
    line: str, levels: Levels, own: Typeface | None
) -> Iterator[tuple[Typeface | None, list[str], bool]]:
    """The letters that are shaped together, having one font and one direction."""
    for text, leftward in runs_of(line, levels):
        by_font = groupby(letters_of(text), lambda letter: face_for(letter, own))
        runs = [(face, list(letters), leftward) for face, letters in by_font]
        yield from reversed(runs) if leftward else runs


def warn_of_missing_glyphs(text: str, own: Typeface | None = None) -> None:
    if lack := missing_glyphs(text, own):
        _warn(lack)


@lru_cache(256)
def _warn(message: str) -> None:
    """Once, and not in every frame that shows the text."""
    logging.getLogger(__name__).warning("warning: %s", message)
