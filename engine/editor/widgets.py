"""The editor's colours, and short ways to build its rows and buttons from the engine's widgets."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar

from engine import Box, Button, Canvas, Component, Drawing, Label, Node, Panel, Point, Rect, rgb
from engine.editor.writing.fields import InspectorField
from engine.ui.canvas import Rgb

SCENES = Path(__file__).parent / "scenes"
NAVY, SLATE, MIST, WHITE = rgb("#1d2448"), rgb("#3a4478"), rgb("#aab6e8"), rgb("#ffffff")
GOLD, FAINT, WELL = rgb("#ffd447"), rgb("#7f8cc4"), rgb("#11152e")
ROW = 20
"""The height of a list's row."""

Strokes = Sequence[Sequence[Point]]
"""An icon: lines on a square of 100 units."""
OPEN, CLOSED = [[(25, 38), (50, 62), (75, 38)]], [[(38, 25), (62, 50), (38, 75)]]


class OnClick(Component):
    """Says what a click on one of the editor's buttons does."""

    authored: ClassVar[bool] = False
    act: Callable[[Rect], object]
    """Takes the button's place on the canvas."""
    hint: str = ""
    takes_text: bool = False
    number: tuple[InspectorField, int] | None = None
    """The field and the cell, if it shows a number that can be dragged."""


def clickable(node: Node, name: str, act: Callable[[Rect], object], hint: str = "") -> Node:
    """Makes a widget a button."""
    node.add(Button(command=name))
    node.add(OnClick(act=act, hint=hint))
    return node


def widget(parent: Node, *parts: Component, **box: Any) -> Node:
    """Adds a widget. The keywords are its `Box`'s."""
    return parent.world.spawn(Box(**box), *parts, parent=parent)


def cell(row: Node, x: float, width: float, *parts: Component, **box: Any) -> Node:
    """Adds a widget that starts `x` along a row."""
    return widget(row, *parts, anchor=(0, 0.5), offset=(x, 0), size=(max(width, 1), ROW), **box)


def text(words: str, color: Rgb = WHITE, size: float = 14, **more: Any) -> Label:
    """Makes a label of one line, cut short if its box is too narrow."""
    return Label(text=words, color=color, size=size, **{"align": "start", "overflow": "cut", **more})


def plate(color: Rgb, is_shown: bool = True, radius: float = 5) -> Panel:
    """Makes a cell's background."""
    return Panel(color=color, radius=radius, opacity=float(is_shown))


def icon(strokes: Strokes, color: Rgb, side: float = 16, top: float = 2) -> Drawing:
    """Draws an icon, by default in the middle of a row's height."""
    canvas = Canvas()
    for points in strokes:
        canvas.line([(x * side / 100, top + y * side / 100) for x, y in points], side / 9, color)
    return Drawing(canvas=canvas)


def clear(node: Node) -> Node:
    """Removes a widget's children, to fill it again."""
    for child in [*node.children.values()]:
        child.remove()
    return node
