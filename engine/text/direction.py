"""Puts text that mixes left-to-right and right-to-left scripts in order, by Unicode's algorithm."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar
from unicodedata import bidirectional

T = TypeVar("T")

Levels = tuple[int, ...]
"""Each character's embedding level. Those at an odd level run from right to left."""

CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
"""They set the direction, and are not drawn."""
_RIGHT_TO_LEFT = frozenset(["R", "AL", "AN", "RLE", "RLO", "RLI"])


def levels_of(paragraph: str) -> Levels:
    """Resolves a paragraph, whose first letter sets its direction. Empty if it is all left to right."""
    if paragraph.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, paragraph)):
        return ()
    from bidi import get_display

    # Only its debug report has the levels, one for each byte of UTF-8.
    data = paragraph.encode(errors="replace")
    report = str(get_display(data.decode(), debug=True)).rpartition("levels: [")[2].partition("]")[0]
    by_byte = zip(data, re.findall(r"\d+", report), strict=True)
    return tuple(int(level) for byte, level in by_byte if byte & 0xC0 != 0x80)


def isolated(name: str) -> str:
    """Wraps a name that goes into a sentence, so that its direction does not turn the words around it."""
    return f"\u2068{name}\u2069" if levels_of(name) else name


def in_visual_order(parts: Sequence[T], levels: Sequence[int]) -> list[T]:
    """Orders the parts of one line from left to right, given the level of each."""
    order = list(range(len(parts)))
    for depth in range(max(levels, default=0), 0, -1):
        is_deep = [level >= depth for level in levels]
        groups = groupby(order, is_deep.__getitem__)
        order = [place for turned, group in groups for place in list(group)[:: -1 if turned else 1]]
    return [parts[place] for place in order]


def runs_of(line: str, levels: Levels) -> list[tuple[str, bool]]:
    """Splits a line into runs, from left to right. Each is as it was typed, with whether it runs leftward."""
    groups = groupby(zip(line, levels or [0] * len(line), strict=True), lambda pair: pair[1])
    runs = [(CONTROLS.sub("", "".join(letter for letter, _ in group)), level) for level, group in groups]
    return in_visual_order([(text, level % 2 == 1) for text, level in runs], [level for _, level in runs])
