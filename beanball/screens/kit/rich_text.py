"""A blurb, with its feet, multipliers and coins each in their own colour."""

import re
from functools import lru_cache

from components.palette import FEET, GOLD, MULT
from engine import Canvas, Point, Vec3, lay_out, rgb
from engine.text.breaks import pieces_of
from engine.text.direction import levels_of
from engine.text.layout import LINE_HEIGHT

_NUMBER = r"\d(?:[\d.,]*\d)?"
_WORDS = re.compile(
    rf"(?P<feet>(?:\+|(?<=scores )){_NUMBER} (?:feet|m)\b\S*)"
    rf"|(?P<mult>[-+x]{_NUMBER}%? (?:Mult|MULT)\S*|x{_NUMBER}\S*)"
    rf"|(?P<coins>(?:{_NUMBER}(?: more)?|a) coin\S*)"
    r"|\S+|\n"
)
"""An amount is one word with its unit, so that no line ends between them."""
_COLORS: dict[str | None, Vec3] = {"feet": FEET, "mult": MULT, "coins": GOLD, None: rgb("#e2e8ff")}
_SPACE = 0.27
_SMALLEST = 8

_Word = tuple[str, Vec3, float]
"""A word, its colour, and how many ems into its line it ends."""


@lru_cache(128)
def rich_text(text: str, box: Point, size: float, align: float = 0.5) -> tuple[Canvas, float]:
    """Wraps it to the box, in smaller type if need be, and gives its height too.

    `align` is 0 for the top left, or 0.5 for the middle.
    """
    if any(map(levels_of, text.splitlines())):
        return _in_one_colour(text, box, size, align)
    while True:
        lines = _wrapped(text, box[0] / size)
        widest, tall = max(line[-1][2] if line else 0 for line in lines), len(lines) * LINE_HEIGHT * size
        if size <= _SMALLEST or (tall <= box[1] + 2 and widest * size <= box[0]):
            break
        size -= 0.5
    canvas = Canvas()
    for row, line in enumerate(lines):
        y = (box[1] - tall) * align + (row + 0.5) * LINE_HEIGHT * size
        for word, color, end in line:
            x = (box[0] - line[-1][2] * size) * align + (end - lay_out(word).width / 2) * size
            canvas.text(word, (x, y), size, color)
    return canvas, tall


def _in_one_colour(text: str, box: Point, size: float, align: float) -> tuple[Canvas, float]:
    """Right-to-left text cannot be placed word by word."""
    while True:
        laid = lay_out(text, align, box[0] / size)
        wide, tall = laid.width * size, laid.height * size
        if size <= _SMALLEST or (tall <= box[1] + 2 and wide <= box[0]):
            break
        size -= 0.5
    canvas = Canvas()
    canvas.text(
        laid, ((box[0] - wide) * align + wide / 2, (box[1] - tall) * align + tall / 2), size, _COLORS[None]
    )
    return canvas, tall


def _wrapped(text: str, ems: float) -> list[list[_Word]]:
    lines: list[list[_Word]] = [[]]
    for word in _WORDS.finditer(text):
        if word[0] == "\n":
            lines.append([])
            continue
        for place, piece in enumerate(pieces_of(word[0])):
            width = lay_out(piece).width
            start = lines[-1][-1][2] + (0 if place else _SPACE) if lines[-1] else 0
            if start and start + width > ems:
                lines.append([])
                start = 0
            lines[-1].append((piece, _COLORS[word.lastgroup], start + width))
    return lines
