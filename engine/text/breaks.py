"""Finds where text may be divided: between letters, and between lines."""

from collections.abc import Iterator
from itertools import pairwise
from unicodedata import category, east_asian_width, name, normalize

_CLOSING = frozenset(["Pe", "Pf", "Po", "Pd", "Lm", "Mn", "Mc", "Me", "Cf"])
"""Kinds of character that no line starts with: stops, closing brackets, length marks and accents."""
_OPENING = frozenset(["Ps", "Pi"])


def letters_of(text: str) -> list[str]:
    """Splits text into characters, each composed with the accents and joiners that follow it."""
    letters: list[str] = []
    for character in normalize("NFC", text):
        if letters and category(character) in ("Mn", "Mc", "Me", "Cf"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def pieces_of(word: str) -> Iterator[str]:
    """Splits a word where a line may break: between most Chinese and Japanese letters, and nowhere else."""
    start = 0
    for end, (before, after) in enumerate(() if word.isascii() else pairwise(word), 1):
        held = category(before) in _OPENING or category(after) in _CLOSING or " SMALL " in name(after, "")
        if not held and (_stands_alone(before) or _stands_alone(after)):
            yield word[start:end]
            start = end
    yield word[start:]


def _stands_alone(character: str) -> bool:
    return east_asian_width(character) in "WF" and not name(character, "").startswith("HANGUL")
