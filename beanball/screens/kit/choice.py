"""A row whose value is changed with left and right."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from components.palette import GOLD, SLATE
from engine import Box, Canvas, Drawing, Label, Node

T = TypeVar("T")

SWITCH = {False: "OFF", True: "ON"}
PERCENT = "{:.0%}".format
_MOST_PIPS = 12


@dataclass
class Choice(Generic[T]):
    """Lets a row step through a list of values."""

    options: Mapping[T, str]
    """Each value, and what it is called."""
    get: Callable[[], T]
    put: Callable[[T], object]
    allows: Callable[[T], bool] = lambda _: True
    """Which options are on offer just now. It is asked about no more of them than need be."""

    @property
    def text(self) -> str:
        return self.options[self.get()]

    def step(self, way: int) -> None:
        values = list(self.options)
        at = values.index(now := self.get())
        ahead = (values[(at + way * steps) % len(values)] for steps in range(1, len(values)))
        self.put(next(filter(self.allows, ahead), now))

    def show(self, row: Node) -> None:
        row.find("Value")[Label].text = self.text
        if (gauge := row.children.get("Gauge")) is None:
            return
        if len(pips := [*islice(filter(self.allows, self.options), _MOST_PIPS + 1)]) <= _MOST_PIPS:
            canvas, (width, height) = Canvas(), gauge[Box].size
            for index, value in enumerate(pips):
                centre = width / 2 + (index - (len(pips) - 1) / 2) * 15, height / 2
                canvas.box(centre, (11, height), GOLD if value == self.get() else SLATE, radius=height)
            gauge.add(Drawing(canvas=canvas))


@dataclass
class Slider:
    """Lets a row move a number between two ends, a notch at a time."""

    least: float
    most: float
    notch: float
    name: Callable[[float], str]
    get: Callable[[], float]
    put: Callable[[float], object]

    def step(self, way: int) -> None:
        """A value between two notches goes to the next one that way."""
        notches = round(self.get() / self.notch + way * 0.501)
        self.put(round(min(max(notches * self.notch, self.least), self.most), 6))

    def show(self, row: Node) -> None:
        row.find("Value")[Label].text = self.name(self.get())
        gauge, canvas = row.find("Gauge"), Canvas()
        width, height = gauge[Box].size
        start, end = (
            (value - self.least) / (self.most - self.least) * width
            for value in (max(self.least, 0), self.get())
        )
        canvas.line([(0, height / 2), (width, height / 2)], height, SLATE)
        canvas.line([(start, height / 2), (end, height / 2)], height, GOLD)
        gauge.add(Drawing(canvas=canvas))
