"""The panel with the selected entity's values, and the file and line that set each."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

from beanball.workshop.editor.listing import MARGIN, ROW, Listing, clipped, width_of, write
from beanball.workshop.editor.tree import Steps
from components.palette import GOLD, MIST, SLATE, WHITE
from engine.scene.explain import Fact, explain
from engine.scene.scene import Scene
from engine.scene.source import Origin
from engine.ui.canvas import Canvas
from engine.values import rgb

_FAINT = rgb("#7683bd")
_LINK = rgb("#6fd0ff")
_FIRST_COLUMN, _LAST_COLUMN = 124, 170
_ORIGIN_SIZE = 12
_ORIGIN_WIDTH = 150
_SWATCH = 18
_WRAP = 46
_MOST_WRAPPED = 4


class Line(NamedTuple):
    field: str = ""
    value: str = ""
    origin: Origin | None = None
    value_left: float = 0
    is_heading: bool = False
    is_sequel: bool = False
    """It holds more of the value of the line above."""


class Inspector(Listing[Line]):
    def show(self, scene: Scene, path: Steps) -> None:
        heading = "/".join(path)
        if heading != self.heading:
            self.heading, self.first = heading, 0
        self.node.visible = bool(path)
        self.rows = list(self._lines(explain(scene, heading))) if path else []
        self.redraw()

    def draw_row(self, canvas: Canvas, row: Line, y: float) -> None:
        if row.is_heading:
            canvas.box((self.width / 2 - 1, y), (self.width - 16, ROW - 2), SLATE, radius=6)
            write(canvas, row.field, (MARGIN + 2, y), GOLD)
            return
        left = row.value_left
        with suppress(ValueError):
            canvas.box((left + 6, y), (13, 13), rgb(row.value), radius=3, border=1)
            left += _SWATCH
        write(
            canvas, clipped(row.value, self.width - MARGIN - left), (left, y), WHITE if row.origin else _FAINT
        )
        if not row.is_sequel:
            place = _place(row.origin)
            right = self.width - MARGIN - width_of(place, _ORIGIN_SIZE)
            write(
                canvas,
                clipped(row.field, right - MARGIN - 8),
                (MARGIN + 2, y),
                MIST if row.origin else _FAINT,
            )
            write(canvas, place, (right, y), _LINK if row.origin else _FAINT, _ORIGIN_SIZE)

    def _lines(self, facts: list[Fact]) -> Iterator[Line]:
        for section, members in groupby(facts, lambda fact: fact.section):
            if section:
                yield Line(section, is_heading=True)
            set_first = sorted(members, key=lambda fact: fact.origin is None)
            column = min(max(_after(fact.field) for fact in set_first), _LAST_COLUMN)
            for _, field, value, origin in set_first:
                left = max(column, _after(field))
                room = self.width - MARGIN - 8 - left - width_of(_place(origin), _ORIGIN_SIZE)
                if len(value) <= _WRAP and width_of(value) + _SWATCH * value.startswith("#") <= room:
                    yield Line(field, value, origin, left)
                else:
                    yield Line(field, "", origin, left)
                    parts = wrap(value, _WRAP, max_lines=_MOST_WRAPPED, placeholder=" ...")
                    yield from (Line("", part, origin, MARGIN + 14, is_sequel=True) for part in parts)


def _after(field: str) -> float:
    return max(_FIRST_COLUMN, MARGIN + 12 + width_of(field))


def _place(origin: Origin | None) -> str:
    if origin is None:
        return "default"
    return clipped(f"{origin.file.name}:{origin.line}", _ORIGIN_WIDTH, _ORIGIN_SIZE, keep_end=True)
