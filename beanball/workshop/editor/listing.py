"""The panels' common parts: spots that can be clicked, a scrolling list, and text that fits."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from components.palette import GOLD, MIST, SLATE
from engine.font import lay_out
from engine.node import Node
from engine.ui.canvas import Canvas, Point, Rgb
from engine.ui.painter import Rect
from engine.ui.widgets import Box, Drawing
from engine.values import rgb

R = TypeVar("R")

MARGIN = 12
TYPE_SIZE = 14
ROW = 22
FAINT, WELL = rgb("#7f8cc4"), rgb("#11152e")
_HEADING = 38
_FOOT = 8


class Spot(NamedTuple):
    """A part of a panel that does something when it is clicked."""

    name: str
    rect: Rect
    act: Callable[[Rect], object]
    """It is told where the spot is on the whole canvas."""
    hint: str = ""
    takes_text: bool = False


class Pane:
    """A panel that code draws. Points are from its top left. Only the one on top gets keys and text."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.spots: list[Spot] = []

    def scroll(self, rows: float) -> None:
        """The wheel turned over it."""

    def key(self, name: str, shift: bool) -> None:
        """Such as `enter` or `ctrl+a`."""

    def type(self, text: str) -> None:
        """A character was typed."""

    def leave(self) -> bool:
        """There was a click elsewhere. False if it must stay open."""
        return True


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
        write(canvas, clipped(self.heading, rect.width - 8, 17, keep_end=True), (MARGIN, 21), GOLD, 17)

    def draw_row(self, canvas: Canvas, row: R, y: float) -> None:
        raise NotImplementedError

    def band(self, y: float) -> Rect:
        """The whole of the row that is centred on `y`."""
        return Rect(7, y - ROW / 2 + 1, self.width - 16, ROW - 2)


def scroll_bar(canvas: Canvas, track: Rect, first: int, count: int, total: int) -> None:
    if count < total:
        thumb = max(track.height * count / total, 16)
        top = track.y + (track.height - thumb) * first / (total - count)
        plate(canvas, track, SLATE)
        plate(canvas, track._replace(y=top, height=thumb), MIST)


def plate(canvas: Canvas, rect: Rect, color: Rgb, radius: float = 5) -> None:
    canvas.box(rect.centre, (rect.width, rect.height), color, radius=radius)


def chevron(canvas: Canvas, centre: Point, is_open: bool, color: Rgb) -> None:
    points = ((-4, -2), (0, 2), (4, -2)) if is_open else ((-2, -4), (2, 0), (-2, 4))
    canvas.line([(centre[0] + across, centre[1] + down) for across, down in points], 2, color)


def width_of(text: str, size: float = TYPE_SIZE) -> float:
    return lay_out(text).width * size


def clipped(text: str, width: float, size: float = TYPE_SIZE, keep_end: bool = False) -> str:
    """As much of the text as fits on one line, with dots for the rest."""
    text = text.replace("\n", " ")
    kept, shown = min(len(text), max(int(4 * width / size), 0)), text
    while kept and (len(shown) > kept + 3 or width_of(shown, size) > width):
        kept -= 1 + kept // 24
        shown = f"...{text[len(text) - kept :]}" if keep_end else f"{text[:kept]}..."
    return shown


def write(canvas: Canvas, text: str, left: Point, color: Rgb, size: float = TYPE_SIZE) -> None:
    canvas.text(text, (left[0] + width_of(text, size) / 2, left[1]), size, color)
