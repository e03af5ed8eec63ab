"""What can be taken hold of in the picture, and what a drag of it must do."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from engine import Canvas, Point
from engine.editor.viewport import Viewport
from engine.editor.widgets import NAVY, WHITE
from engine.editor.writing.formatting import amount_of, unit_size
from engine.editor.writing.locations import Steps
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats
from engine.ui.canvas import Rgb

_REACH = 9
_STEPS = (0.01, 0.05, 0.1, 0.5, 1)
_SMALLEST_STEP_UNITS = 2.5


class Drag:
    """Follows one drag of a handle: it shows its result as it goes, and changes the files only at the end."""

    title = ""
    readout = ""

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        """Shows the result for the pointer's new place on the canvas."""
        raise NotImplementedError

    def write(self, writer: SceneWriter) -> Steps | None:
        """Saves the result, when the button is let go. It may give an entity to select."""
        raise NotImplementedError

    def cancel(self) -> None:
        """Takes back what it has shown."""


class Handle(NamedTuple):
    """Gives the author something to drag in the editor's picture. `grab` starts its `Drag`."""

    name: str
    points: Sequence[Point]
    """A line that ends in its `tip`, or the corners of a `patch`."""
    color: Rgb
    tip: Literal["", "arrow", "dot", "square", "plus", "patch"]
    grab: Callable[[Viewport, Point], Drag]
    hint: str

    def distance(self, pointer: Point) -> float:
        """Measures how far off the pointer is. A tip or a patch wins over a line that passes by it."""
        if self.tip == "patch":
            x, y = (sum(each) / len(self.points) for each in zip(*self.points, strict=True))
            return math.dist(pointer, (x, y)) - math.dist((x, y), self.points[0]) * 0.4
        tip = math.dist(pointer, self.points[-1]) - 4 if self.tip else math.inf
        return min([tip, *(_from_line(pointer, a, b) + 2 for a, b in pairwise(self.points))])

    def draw(self, canvas: Canvas, lit: bool) -> None:
        color, (x, y) = WHITE if lit else self.color, self.points[-1]
        if self.tip == "patch":
            canvas.polygon(self.points, color, 0.8 if lit else 0.45)
            canvas.line([*self.points, self.points[0]], 1.5, color)
            return
        for grown, ink in ((2, NAVY), (0, color)):
            canvas.line(self.points, 3 + grown, ink)
            if self.tip == "arrow":
                turn = math.atan2(y - self.points[0][1], x - self.points[0][0])
                head = [(x + 7 * math.cos(turn + a), y + 7 * math.sin(turn + a)) for a in (0, 2.5, -2.5)]
                canvas.polygon(head, ink)
                canvas.line([*head, head[0]], 2.5 + grown, ink)
            elif self.tip:
                side = (11 if self.tip == "plus" else 12) + 1.5 * grown
                canvas.box((x, y), (side, side), ink, radius=2 if self.tip == "square" else side)
        if self.tip == "plus":
            canvas.box((x, y), (7, 1.8), NAVY)
            canvas.box((x, y), (1.8, 7), NAVY)


def nearest(handles: Sequence[Handle], pointer: Point) -> Handle | None:
    handle = min(handles, key=lambda each: each.distance(pointer), default=None)
    return handle if handle and handle.distance(pointer) < _REACH else None


def step_for(metres_per_unit: float, like: str = "1") -> float:
    """Chooses a snap in metres that suits the zoom. It goes by feet or yards if `like` is in those."""
    size = unit_size(like) if 0.3 < unit_size(like) < 1 else 1
    return size * next((step for step in _STEPS if step * size >= metres_per_unit * _SMALLEST_STEP_UNITS), 1)


def snapped(amount: float, step: float, snap: bool) -> float:
    """Rounds to a step. Even a free drag is rounded a little, to keep the file readable."""
    step = step if snap else step / 10
    return round(amount / step) * step


def triple(text: str | list[str]) -> list[str]:
    """Reads three numbers, for which one may stand."""
    return text if isinstance(text, list) else [text] * 3


def amounts(texts: str | list[str]) -> Floats:
    """Reads a point or a size, in metres."""
    return np.array([amount_of(text) for text in triple(texts)])


def _from_line(point: Point, a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = min(max(((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1), 0), 1)
    return math.dist(point, (a[0] + dx * share, a[1] + dy * share))
