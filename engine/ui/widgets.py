"""The parts that screens are made of. Sizes are in units of a canvas that is at least 1280 by 720."""

from dataclasses import field
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.assets.fields import FontFile, ImageFile
from engine.budget import LETTERS, Surroundings, Use
from engine.component import Watched
from engine.ui.canvas import Canvas, Fit
from engine.values import Color, Factor, Share, rgb

Pair = tuple[Factor, Factor]
Units = Annotated[Factor, Field(ge=0)]
Align = Literal["start", "centre", "end"]
ALIGN = {"start": 0.0, "centre": 0.5, "end": 1.0}


class Box(Watched):
    """Makes a node a widget: a rectangle in its parent's. Any other widget component implies one."""

    anchor: Pair = (0.5, 0.5)
    """The point of the parent that it holds to, from [0, 0] at top left to [1, 1]. A stack ignores it."""
    offset: Pair = (0, 0)
    """Moves it right and down from there."""
    size: tuple[Units, Units] = (0, 0)
    """Width and height. A 0 fits the content."""
    fill: bool = False
    """Takes the parent's whole area; in a stack, its whole breadth."""
    stack: Literal["none", "row", "column"] = "none"
    """Sets the children side by side, or one below another."""
    gap: Units = 0
    """Between stacked children."""
    padding: tuple[Units, Units] = (0, 0)
    """Inside the sides, and inside the top and bottom."""
    align: Align = "centre"
    """Where stacked children sit across the stack."""
    scale: Units = 1
    """Zooms it and its children about its middle, moving nothing else."""
    opacity: Share = 1
    """Fades it and its children."""


class Panel(Watched):
    """A rounded plate that fills the box."""

    color: Color = rgb("#1d2448")
    """Its colour."""
    bottom: Color | None = None
    """A second colour that it shades into, downward."""
    opacity: Share = 1
    """The plate's own; children keep theirs."""
    radius: Units = 14
    """Of the corners."""
    border: Units = 0
    """The width of an edge."""
    border_color: Color = rgb("#ffffff")
    """The edge's colour."""
    shadow: Units = 0
    """How far below it a soft shadow falls."""
    image: ImageFile | None = None
    """A PNG, JPEG or WebP picture in place of its colour. A 0 in the box's `size` follows its shape."""
    fit: Fit = "contain"
    """Shows the whole picture, crops it to cover the box, or stretches it."""


class Label(Watched):
    """Text in the box. It shrinks if the box is too small for it."""

    text: str = ""
    """What it says."""
    size: Annotated[Factor, Field(gt=0)] = 24
    """The size of the type."""
    color: Color = rgb("#ffffff")
    """The letters' colour."""
    bottom: Color | None = None
    """A second colour that they shade into, downward."""
    outline: Color | None = None
    """The colour of an edge and a drop shadow, for text over a picture."""
    align: Align = "centre"
    """Left, middle or right."""
    wrap: bool = False
    """Breaks lines at the box's stated width."""
    overflow: Literal["shrink", "cut", "cut-start"] = "shrink"
    """Too wide for the box's stated width, it gets smaller, or is one line with dots for its end or start."""
    font: FontFile | None = None
    """A TrueType or OpenType file. Letters that it lacks come from the game's fonts."""

    def budget_use(self, around: Surroundings) -> Use:
        return {LETTERS: len(self.text)}


class Button(Watched):
    """Makes a widget take the focus and be chosen."""

    command: str = ""
    """What the screen is told when it is chosen."""
    enabled: bool = True
    """A disabled button is dimmed. It takes the focus, so it can explain itself, but is never chosen."""
    adjusts: bool = False
    """Left and right change its value instead of moving the focus."""
    mouse_only: bool = False
    """It never takes the focus, so only a click chooses it. For a button in a HUD."""


class ScrollList(Watched):
    """Shows a few of a widget's children in a column, with a scroll bar. The wheel and the focus move it."""

    rows: Annotated[int, Field(ge=1)] = 8
    """How many children are in view."""
    first: Annotated[int, Field(ge=0)] = 0
    """How many are above the view."""
    step: Units = 1
    """The rows that a notch of the wheel moves it by."""
    total: Annotated[int, Field(ge=0)] = 0
    """For a long list that code fills: its length. The children are then only the rows in view."""

    def start(self, length: int) -> int:
        """Gives `first`, kept to where a list of this length fills the view."""
        return max(min(self.first, length - self.rows), 0)


class TextBox(Watched):
    """Takes a line of typing while it has the focus. Enter chooses it, as it would a button."""

    text: str = ""
    """What it holds."""
    placeholder: str = ""
    """Shown faintly while it is empty."""
    limit: Annotated[int, Field(ge=1)] = 200
    """The most characters that can be typed into it."""
    size: Annotated[Factor, Field(gt=0)] = 24
    """The size of the type."""
    color: Color = rgb("#ffffff")
    """The letters' colour."""
    selection: tuple[int, int] | None = None
    """Where the selected text starts, and where the caret is. With none, the caret is at the end."""

    def ends(self) -> tuple[int, int]:
        """Gives `selection`, kept within the text."""
        length = len(self.text)
        anchor, caret = (max(min(each, length), 0) for each in self.selection or (length, length))
        return anchor, caret

    def budget_use(self, around: Surroundings) -> Use:
        return {LETTERS: len(self.text) + len(self.placeholder)}


class Drawing(Watched):
    """Free shapes, in units from the box's top left corner. Assign a new canvas to change them."""

    authored: ClassVar[bool] = False
    canvas: Canvas = field(default_factory=Canvas)
