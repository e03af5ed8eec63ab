"""Makes matplotlib show every letter that the game can."""

from functools import cache
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.font_manager import FontEntry, fontManager
from matplotlib.text import Text

from engine.text.breaks import letters_of
from engine.text.fallback import default_face, face_for
from engine.text.shaping import warn_of_missing_glyphs

_PLAIN = "DejaVu Sans"
"""matplotlib's own. It has a true bold, whereas matplotlib draws a variable font at its lightest."""


@cache
def family_of(file: Path) -> str:
    """Tells matplotlib of a font, under a name that no installed font has."""
    name = f"beanball {file.stem}"
    fontManager.ttflist += [FontEntry(fname=str(file), name=name, weight=weight) for weight in (400, 700)]
    return name


def default_families() -> list[str]:
    return [family_of(default_face().file), _PLAIN]


def add_fallbacks(figure: Figure) -> None:
    """Gives each text that needs them the fonts in which the game finds its letters."""
    for text in figure.findobj(Text):
        if not text.get_text().isascii():
            letters = letters_of(text.get_text())
            text.set_text("".join(letters))
            files = dict.fromkeys(face.file for face in map(face_for, letters) if face)
            text.set_fontfamily([*text.get_fontfamily(), *map(family_of, files)])
            warn_of_missing_glyphs(text.get_text())
