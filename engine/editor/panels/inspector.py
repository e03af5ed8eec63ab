"""The panel with the selected entity's values, and the file and line that set each."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from engine import Label, Node, Panel, Rect, rgb
from engine.editor.dragging.gizmo import AXES
from engine.editor.panels.row_list import RowList
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.widgets import (
    CLOSED,
    FAINT,
    GOLD,
    MIST,
    NAVY,
    OPEN,
    ROW,
    SLATE,
    WELL,
    WHITE,
    OnClick,
    cell,
    clear,
    clickable,
    icon,
    plate,
    text,
    widget,
)
from engine.editor.writing.connections import CONNECTIONS
from engine.editor.writing.fields import InspectorField
from engine.editor.writing.formatting import is_true
from engine.editor.writing.spans import Keys, Plain

_LINK = rgb("#6fd0ff")
_VALUES, _RECORDS, _ORIGINS = 109.0, 79.0, 76
_SMALL, _TINY = 13, 10.5
_MOST_SWATCHES, _SHOWN_OF_NEW = 8, 12
_CROSS, _TICK = [[(32, 32), (68, 68)], [(32, 68), (68, 32)]], [[(25, 50), (44, 72), (75, 28)]]


class FieldActions(Protocol):
    """Does what a click in the inspector asks for."""

    def ask(self, field: InspectorField, cell: int, rect: Rect) -> None: ...
    def pick_colour(self, field: InspectorField, cell: int, rect: Rect) -> None: ...
    def reset(self, field: InspectorField, rect: Rect) -> None: ...
    def add_component(self, rect: Rect) -> None: ...
    def offer(self, notes: Mapping[str, str], use: Callable[[str], object]) -> None: ...
    def run(self, command: EditorCommand, rect: Rect) -> None: ...
    def gather(self, fields: Sequence[InspectorField], use: Callable[[Plain], bool]) -> None: ...


class Inspector(RowList[InspectorField]):
    """Lists an entity's fields under their components."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.actions: FieldActions
        self.heading = node.find("Heading")[Label]
        self.commands: Sequence[EditorCommand] = ()
        """Each one that is enabled has a button above the fields."""
        self._buttons = widget(node, size=(self.width, ROW))
        self._buttons_shown: object = None
        node.find("Rows").reparent(node, keep_place=False)  # which puts it last
        self._fields: list[InspectorField] = []
        self._folded: set[Keys] = set()
        self._can_reset: Callable[[Keys], bool] = lambda _: False

    def show(self, heading: str, fields: list[InspectorField], can_reset: Callable[[Keys], bool]) -> None:
        """Lists some fields, from the top if they are another entity's, or from a section that is new."""
        old = {each.keys for each in self._fields} if heading == self.heading.text else None
        if heading != self.heading.text:
            self.heading.text, self.view.first = heading, 0
        self._fields, self._can_reset = fields, can_reset
        self._fold(None)
        added = [
            n for n, each in enumerate(self.rows) if old and each.kind == "heading" and each.keys not in old
        ]
        if added:
            self.reveal(added[0] + _SHOWN_OF_NEW)
            self.reveal(added[0])
            self.refill()

    def fit(self, height: float) -> None:
        super().fit(height - ROW)
        self._fill_buttons()

    def look_of(self, row: InspectorField) -> object:
        return row, row.section in self._folded, self._is_removable(row)

    def fill_row(self, node: Node, row: InspectorField) -> None:
        name = ".".join(map(str, row.keys))
        if row.kind == "heading":
            clickable(node, name, partial(self._fold, row.section), row.note).add(plate(SLATE))
            cell(node, 3, 16, icon(CLOSED if row.section in self._folded else OPEN, MIST))
            cell(node, 22, self.width - 44, text(row.label, GOLD))
        else:
            self._fill_value(node, row, name)
        if self._is_removable(row):
            effect = "" if row.kind == "heading" else ", so that the value before it holds"
            cross, job = (
                cell(node, self.width - 18, 18, icon(_CROSS, MIST)),
                f"Takes this out of the file{effect}.",
            )
            clickable(cross, f"reset {name}", partial(self.actions.reset, row), job)

    def _is_removable(self, row: InspectorField) -> bool:
        if row.keys[0] == CONNECTIONS:
            return bool(row.origin) and not row.is_required
        return bool(row.origin) and isinstance(row.keys[-1], str) and self._can_reset(row.keys)

    def _fill_buttons(self) -> None:
        """Makes the row of buttons again, if any has come, gone or been lit."""
        buttons = [
            ("Component", "add component", self.actions.add_component, "Gives it another component.", False)
        ]
        for each in (each for each in self.commands if each.enabled()):
            hint = f"{each.keys.upper()}:   {each.hint}" if each.keys else each.hint
            buttons.append((each.name, each.name, partial(self.actions.run, each), hint, each.lit()))
        if (look := [(words, is_lit) for words, *_, is_lit in buttons]) == self._buttons_shown:
            return
        self._buttons_shown, row = look, clear(self._buttons)
        x, letter = 0.0, (self.width + 3) / sum(len(words) + 2 for words, _ in look)
        for words, name, act, hint, is_lit in buttons:
            edge = Panel(color=GOLD if is_lit else WELL, radius=6, border=1.2, border_color=FAINT)
            label = text(words, NAVY if is_lit else WHITE, 12, align="centre", overflow="shrink")
            clickable(cell(row, x, (width := letter * (len(words) + 2)) - 3, edge, label), name, act, hint)
            x += width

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
        many = [*(row.value or ()), ""][:_MOST_SWATCHES] if row.kind == "colours" else []
        for index, colour in enumerate(row.cells if row.kind == "colour" else many):
            width = 14.0 if many else 26.0
            swatch, left = cell(node, left, width, plate(WELL)), left + width + (1 if many else 3)
            with suppress(ValueError):
                swatch[Panel].color = rgb(colour)
            if many and not colour:
                swatch.add(text("+", MIST, _SMALL, align="centre"))
            pick = partial(self.actions.pick_colour, row, index)
            clickable(swatch, f"swatch {name}.{index}" if many else f"swatch {name}", pick, hint)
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
                well,
                f"{name}.{index}" if cells[1:] else name,
                partial(self.actions.ask, row, -1 if many else index),
                hint,
            )
            well[OnClick].takes_text = row.kind != "choice"
            well[OnClick].number = (row, index) if row.has_number(index) else None

    def _fold(self, section: Keys | None, _: Rect | None = None) -> None:
        self._folded ^= {section} if section else set()
        self.rows = [
            each for each in self._fields if each.kind == "heading" or each.section not in self._folded
        ]
        self.refill()
