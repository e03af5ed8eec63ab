"""A panel that shows a heading and a scrolling list."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from components.palette import GOLD, MIST, SLATE
from engine.font import lay_out
from engine.node import Node
from engine.ui.canvas import Canvas, Point, Rgb
from engine.ui.widgets import Box, Drawing

R = TypeVar("R")

MARGIN = 12
TYPE_SIZE = 14
ROW = 20
_HEADING = 38
_FOOT = 8


class Listing(Generic[R]):
    """Draws only the rows in view, so a list of any length costs the same. Points are from its top left."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.heading = ""
        self.rows: Sequence[R] = ()
        self.first = 0
        self.room = 300.0
        """The most height that it may take."""
        self.width = node[Box].size[0]
        self._part = 0.5

    @property
    def _in_view(self) -> int:
        return min(len(self.rows), max(int((self.room - _HEADING - _FOOT) // ROW), 1))

    def row_at(self, point: Point) -> R | None:
        index = int((point[1] - _HEADING) // ROW)
        return self.rows[self.first + index] if 0 <= index < self._in_view else None

    def scroll(self, rows: float) -> None:
        """A touchpad scrolls by parts of a row, which add up."""
        whole, self._part = divmod(self._part + rows, 1)
        self.first += int(whole)
        self.redraw()

    def reveal(self, index: int) -> None:
        self.first = min(max(self.first, index - self._in_view + 2), index - 1)

    def redraw(self) -> None:
        count, canvas = self._in_view, Canvas()
        self.first = max(min(self.first, len(self.rows) - count), 0)
        write(
            canvas, clipped(self.heading, self.width - 2 * MARGIN, 17, keep_end=True), (MARGIN, 21), GOLD, 17
        )
        for index, row in enumerate(self.rows[self.first : self.first + count]):
            self.draw_row(canvas, row, _HEADING + (index + 0.5) * ROW)
        if count < len(self.rows):
            track, x = count * ROW, self.width - 5
            thumb = max(track * count / len(self.rows), 16)
            top = _HEADING + (track - thumb) * self.first / (len(self.rows) - count)
            canvas.box((x, _HEADING + track / 2), (4, track), SLATE, radius=2)
            canvas.box((x, top + thumb / 2), (4, thumb), MIST, radius=2)
        self.node[Box].size = (self.width, _HEADING + count * ROW + _FOOT)
        self.node.add(Drawing(canvas=canvas))

    def draw_row(self, canvas: Canvas, row: R, y: float) -> None:
        raise NotImplementedError


def width_of(text: str, size: float = TYPE_SIZE) -> float:
    return lay_out(text).width * size


def clipped(text: str, width: float, size: float = TYPE_SIZE, keep_end: bool = False) -> str:
    """As much of the text as fits, with dots for the rest."""
    kept, shown = min(len(text), int(4 * width / size)), text
    while kept and (len(shown) > kept + 3 or width_of(shown, size) > width):
        kept -= 1
        shown = f"...{text[len(text) - kept :]}" if keep_end else f"{text[:kept]}..."
    return shown


def write(canvas: Canvas, text: str, left: Point, color: Rgb, size: float = TYPE_SIZE) -> None:
    canvas.text(text, (left[0] + width_of(text, size) / 2, left[1]), size, color)
