"""A panel that is a scrolling list."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from beanball.workshop.editor.drawing import clipped, draw_text, scroll_bar
from beanball.workshop.editor.pane import Pane
from components.palette import GOLD
from engine import Box, Canvas, Drawing, Node, Rect

R = TypeVar("R")

MARGIN = 12
ROW = 22
_HEADING = 38
_FOOT = 8


class Listing(Pane, Generic[R]):
    """Draws only the rows in view, so a list of any length costs the same."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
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

    def scroll(self, rows: float) -> None:
        """A touchpad scrolls by parts of a row, which add up."""
        whole, self._part = divmod(self._part + rows, 1)
        self.first += int(whole)
        self.redraw()

    def reveal(self, index: int) -> None:
        self.first = min(max(self.first, index - self._in_view + 2), index - 1)

    def redraw(self) -> None:
        count, canvas, self.spots = self._in_view, Canvas(), []
        self.first = max(min(self.first, len(self.rows) - count), 0)
        self.draw_heading(canvas, Rect(MARGIN - 4, 8, self.width - 2 * MARGIN + 8, 26))
        for index, row in enumerate(self.rows[self.first : self.first + count]):
            self.draw_row(canvas, row, _HEADING + (index + 0.5) * ROW)
        scroll_bar(canvas, Rect(self.width - 7, _HEADING, 4, count * ROW), self.first, count, len(self.rows))
        self.node[Box].size = (self.width, _HEADING + count * ROW + _FOOT)
        self.node.add(Drawing(canvas=canvas))

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        draw_text(canvas, clipped(self.heading, rect.width - 8, 17, keep_end=True), (MARGIN, 21), GOLD, 17)

    def draw_row(self, canvas: Canvas, row: R, y: float) -> None:
        raise NotImplementedError

    def band(self, y: float) -> Rect:
        """The whole of the row that is centred on `y`."""
        return Rect(7, y - ROW / 2 + 1, self.width - 16, ROW - 2)
