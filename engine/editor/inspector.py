"""The panel with the selected entity's values, and the file and line that set each."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from engine import Label, Node, Panel, Rect, rgb
from engine.editor.fields import InspectorField
from engine.editor.gizmo import AXES
from engine.editor.row_list import RowList
from engine.editor.widgets import (
    CLOSED,
    FAINT,
    GOLD,
    MIST,
    NAVY,
    OPEN,
    SLATE,
    WELL,
    WHITE,
    OnClick,
    cell,
    clickable,
    icon,
    plate,
    text,
    widget,
)
from engine.editor.writing.formatting import is_true
from engine.editor.writing.spans import Keys

_LINK = rgb("#6fd0ff")
_VALUES, _RECORDS, _ORIGINS = 109, 79, 76
_SMALL, _TINY = 13, 10.5
_ADD = InspectorField(("",), "Add a component", "heading")
_CROSS, _TICK = [[(32, 32), (68, 68)], [(32, 68), (68, 32)]], [[(25, 50), (44, 72), (75, 28)]]


class FieldActions(Protocol):
    """Does what a click in the inspector asks for."""

    def ask(self, field: InspectorField, cell: int, rect: Rect) -> None: ...
    def pick_colour(self, field: InspectorField, rect: Rect) -> None: ...
    def reset(self, field: InspectorField, rect: Rect) -> None: ...
    def add_component(self, rect: Rect) -> None: ...


class Inspector(RowList[InspectorField]):
    """Lists an entity's fields under their components."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.actions: FieldActions
        self.heading = node.find("Heading")[Label]
        self._fields: list[InspectorField] = []
        self._folded: set[str] = set()
        self._can_reset: Callable[[Keys], bool] = lambda _: False

    def show(self, heading: str, fields: list[InspectorField], can_reset: Callable[[Keys], bool]) -> None:
        """Lists some fields, from the top if they are another entity's."""
        if heading != self.heading.text:
            self.heading.text, self.view.first = heading, 0
        self._fields, self._can_reset = [*fields, _ADD], can_reset
        self._fold(None)

    def look_of(self, row: InspectorField) -> object:
        return row, row.label in self._folded, row.origin and self._can_reset(row.keys)

    def fill_row(self, node: Node, row: InspectorField) -> None:
        name = ".".join(map(str, row.keys))
        if row is _ADD:
            node.add(Panel(opacity=0, radius=6, border=1.2, border_color=FAINT))
            node.add(text(f"+  {row.label}", MIST, _SMALL, align="centre"))
            clickable(node, "add component", self.actions.add_component, "Gives it another component.")
        elif row.kind == "heading":
            clickable(node, name, partial(self._fold, row.label), row.note).add(plate(SLATE))
            cell(node, 3, 16, icon(CLOSED if row.label in self._folded else OPEN, MIST))
            cell(node, 22, self.width - 44, text(row.label, GOLD))
        else:
            self._fill_value(node, row, name)
        if row.origin and isinstance(row.keys[-1], str) and self._can_reset(row.keys):
            effect = "" if row.kind == "heading" else ", so that the value before it holds"
            cross, job = (
                cell(node, self.width - 18, 18, icon(_CROSS, MIST)),
                f"Takes this out of the file{effect}.",
            )
            clickable(cross, f"reset {name}", partial(self.actions.reset, row), job)

    def _fill_value(self, node: Node, row: InspectorField, name: str) -> None:
        left, right = (
            (_RECORDS, self.width) if row.kind == "record" else (_VALUES, self.width - 20 - _ORIGINS)
        )
        hint = "   ".join(filter(None, [f"{row.label}:", row.note, str(row.origin or "")]))
        cell(node, 5, left - 9, text(row.label, MIST if row.origin else FAINT, _SMALL))
        if row.origin and row.kind != "record":
            place = f"{row.origin.file.stem}:{row.origin.line}"
            cell(node, right + 2, _ORIGINS - 2, text(place, _LINK, _TINY, align="end", overflow="cut-start"))
        if row.kind == "switch":
            is_on, well = is_true(row.value or ""), cell(node, left, right - left)
            color = (GOLD if row.origin else FAINT) if is_on else WELL
            widget(well, plate(color), icon(_TICK * is_on, NAVY, top=0), anchor=(0, 0.5), size=(16, 16))
            clickable(well, name, partial(self.actions.ask, row, 0), hint)
            return
        if row.kind == "colour":
            swatch, left = cell(node, left, 26, plate(WELL)), left + 29
            with suppress(ValueError):
                swatch[Panel].color = rgb(row.cells[0])
            clickable(swatch, f"swatch {name}", partial(self.actions.pick_colour, row), hint)
        for index, words in enumerate(cells := row.cells):
            if row.kind == "list" and words.startswith("[{"):  # Each has a row of its own below.
                words = f"{len(row.value)} in the list"
            width = (right - left + 3) / len(cells) - 3
            well = cell(node, left + index * (width + 3), width, plate(WELL))
            cell(
                well,
                6,
                width - 10 - 14 * (row.kind == "choice"),
                text(words, WHITE if row.origin else FAINT, _SMALL),
            )
            if len(cells) == 3:
                widget(well, plate([*AXES.values()][index]), anchor=(0, 0.5), size=(2, 10))
            if row.kind == "choice":
                cell(well, width - 19, 16, icon(OPEN, FAINT))
            clickable(
                well, f"{name}.{index}" if cells[1:] else name, partial(self.actions.ask, row, index), hint
            )
            well[OnClick].takes_text = row.kind != "choice"

    def _fold(self, section: str | None, _: Rect | None = None) -> None:
        self._folded ^= {section} if section else set()
        self.rows = [
            each for each in self._fields if each.kind == "heading" or each.keys[0] not in self._folded
        ]
        self.refill()
