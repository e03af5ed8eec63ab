"""The small panels that drop down from a field: a list of names, and a grid of colours."""

import colorsys
from collections.abc import Callable, Mapping
from functools import partial

from beanball.workshop.editor.drawing import FAINT, clipped, draw_text, plate
from beanball.workshop.editor.listing import MARGIN, Listing
from beanball.workshop.editor.pane import Pane, Spot
from components.palette import GOLD, NAVY, WHITE
from engine import Box, Canvas, Drawing, Node, Point, Rect
from engine.values import hex_of

Finish = Callable[[str | None], object]
"""It is given the choice, or None if none was made."""

_HUES = (0, 18, 32, 46, 60, 85, 120, 160, 185, 205, 225, 260, 290, 325)
_TONES = ((0.2, 1), (0.45, 1), (0.72, 1), (0.8, 0.85), (0.5, 0.75), (0.8, 0.62), (0.45, 0.48), (0.75, 0.33))
_CELL = 20


def _drop(node: Node, under: Rect, canvas: Point) -> None:
    box = node[Box]
    box.offset = (
        min(under.x, canvas[0] - box.size[0] - 8),
        min(under.y + under.height + 3, canvas[1] - box.size[1] - 8),
    )


class Chooser(Listing[str]):
    """Typing narrows the list. What matches nothing is offered as it is: it may name a file."""

    def __init__(
        self, node: Node, under: Rect, canvas: Point, notes: Mapping[str, str], now: str, finish: Finish
    ) -> None:
        super().__init__(node)
        self._notes, self._finish, self.room = notes, finish, 400
        self.rows = list(notes)
        self._index = self.rows.index(now) if now in notes else 0
        self.reveal(self._index)
        self.redraw()
        _drop(node, under, canvas)

    def type(self, text: str) -> None:
        self._narrow(self.heading + text)

    def key(self, name: str, shift: bool) -> None:
        if name == "backspace":
            self._narrow(self.heading[:-1])
        elif name in ("up", "down") and self.rows:
            self._index = (self._index + (1 if name == "down" else -1)) % len(self.rows)
            self.reveal(self._index)
            self.redraw()
        elif name in ("enter", "kp-enter", "escape"):
            self._finish(self.rows[self._index] if self.rows and name != "escape" else None)

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        text = clipped(self.heading or "Type to find", rect.width - 8)
        draw_text(canvas, text, (MARGIN, 21), WHITE if self.heading else FAINT)

    def draw_row(self, canvas: Canvas, row: str, y: float) -> None:
        if chosen := row == self.rows[self._index]:
            plate(canvas, self.band(y), GOLD, 6)
        draw_text(
            canvas,
            clipped(row, self.width - 2 * MARGIN, keep_end=True),
            (MARGIN, y),
            NAVY if chosen else WHITE,
        )
        self.spots.append(Spot(row, self.band(y), lambda _: self._finish(row), self._notes.get(row, "")))

    def _narrow(self, typed: str) -> None:
        self.heading, self._index, self.first, wanted = typed, 0, 0, typed.lower()
        found = (name for name in self._notes if wanted in name.lower())
        self.rows = sorted(found, key=lambda name: not name.lower().startswith(wanted)) or [typed]
        self.redraw()


class Palette(Pane):
    def __init__(self, node: Node, under: Rect, canvas: Point, finish: Finish) -> None:
        super().__init__(node)
        self._finish, drawing = finish, Canvas()
        rows = [[colorsys.hsv_to_rgb(hue / 360, *tone) for hue in _HUES] for tone in _TONES]
        rows.append([(1 - step / (len(_HUES) - 1),) * 3 for step in range(len(_HUES))])
        for down, row in enumerate(rows):
            for across, color in enumerate(row):
                cell = Rect(9 + across * _CELL, 9 + down * _CELL, _CELL - 2, _CELL - 2)
                plate(drawing, cell, color, 4)
                self.spots.append(
                    Spot(hex_of(color), cell, partial(self._choose, hex_of(color)), hex_of(color))
                )
        node[Box].size = 16 + len(_HUES) * _CELL, 16 + len(rows) * _CELL
        node.add(Drawing(canvas=drawing))
        _drop(node, under, canvas)

    def key(self, name: str, shift: bool) -> None:
        if name == "escape":
            self._finish(None)

    def _choose(self, color: str, _: Rect) -> None:
        self._finish(color)
