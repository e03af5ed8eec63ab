"""The panel with the selected entity's values, and the file and line that set each."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from beanball.workshop.editor.drawing import FAINT, WELL, chevron, clipped, draw_text, plate, width_of
from beanball.workshop.editor.fields import Field
from beanball.workshop.editor.gizmo import AXES
from beanball.workshop.editor.listing import MARGIN, Listing
from beanball.workshop.editor.pane import Spot
from beanball.workshop.writing.formatting import is_true
from beanball.workshop.writing.spans import Keys
from components.palette import GOLD, MIST, NAVY, SLATE, WHITE
from engine import Canvas, Node, Rect, rgb

_LINK = rgb("#6fd0ff")
_VALUES, _RECORDS, _ORIGINS = 116, 86, 82
_SMALL, _TINY = 13, 10.5
_ADD = Field(("",), "Add a component", "heading")


class Asker(Protocol):
    """What a click in the inspector starts."""

    def ask(self, field: Field, cell: int, rect: Rect) -> None: ...
    def pick_colour(self, field: Field, rect: Rect) -> None: ...
    def reset(self, field: Field, rect: Rect) -> None: ...
    def add_component(self, rect: Rect) -> None: ...


class Inspector(Listing[Field]):
    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.asker: Asker
        self._fields: list[Field] = []
        self._folded: set[str] = set()
        self._can_reset: Callable[[Keys], bool] = lambda _: False

    def show(self, heading: str, fields: list[Field], can_reset: Callable[[Keys], bool]) -> None:
        if heading != self.heading:
            self.heading, self.first = heading, 0
        self._fields, self._can_reset = [*fields, _ADD], can_reset
        self._list()

    def clear(self) -> None:
        """Until the next `show`, a click does nothing."""
        self.spots = []

    def draw_row(self, canvas: Canvas, row: Field, y: float) -> None:
        band, name = self.band(y), ".".join(map(str, row.keys))
        if row is _ADD:
            canvas.box(band.centre, band[2:], SLATE, 0, radius=6, border=1.2, border_color=FAINT)
            canvas.text(f"+  {row.label}", band.centre, _SMALL, MIST)
            self.spots.append(
                Spot("add component", band, self.asker.add_component, "Gives it another component.")
            )
            return
        if row.kind == "heading":
            plate(canvas, band, SLATE, 6)
            chevron(canvas, (MARGIN + 6, y), row.label not in self._folded, MIST)
            draw_text(canvas, row.label, (MARGIN + 17, y), GOLD)
            self.spots.append(Spot(name, band, partial(self._fold, row.label), row.note))
        else:
            self._draw_value(canvas, row, name, band)
        if row.origin and isinstance(row.keys[-1], str) and self._can_reset(row.keys):
            cross = Rect(band.x + band.width - 19, y - 9, 18, 18)
            x, effect = (
                cross.centre[0],
                "" if row.kind == "heading" else ", so that the value before it holds",
            )
            job = f"Takes this out of the file{effect}."
            for lean in (-3, 3):
                canvas.line([(x - 3, y - lean), (x + 3, y + lean)], 1.6, MIST)
            self.spots.append(Spot(f"reset {name}", cross, partial(self.asker.reset, row), job))

    def _draw_value(self, canvas: Canvas, row: Field, name: str, band: Rect) -> None:
        y, ink = band.centre[1], WHITE if row.origin else FAINT
        left = _RECORDS if row.kind == "record" else _VALUES
        right = band.x + band.width - 20 * (row.kind != "record")
        label = clipped(row.label, left - MARGIN - 4, _SMALL)
        draw_text(canvas, label, (MARGIN, y), MIST if row.origin else FAINT, _SMALL)
        if row.kind != "record":
            place = f"{row.origin.file.stem}:{row.origin.line}" if row.origin else ""
            place = clipped(place, _ORIGINS - 8, _TINY, keep_end=True)
            draw_text(canvas, place, (right - width_of(place, _TINY), y), _LINK, _TINY)
            right -= _ORIGINS - 6
        hint = "   ".join(filter(None, [f"{row.label}:", row.note.replace("`", ""), str(row.origin or "")]))
        well = Rect(left, band.y, right - left, band.height)
        if row.kind == "switch":
            box, on = Rect(left + 1, y - 8, 16, 16), is_true(row.value or "")
            plate(canvas, box, (GOLD if row.origin else FAINT) if on else WELL, 4)
            canvas.line([(left + 5, y), (left + 8, y + 3.5), (left + 13, y - 3.5)] * on, 2, NAVY)
            self.spots.append(Spot(name, well, partial(self.asker.ask, row, 0), hint))
            return
        if row.kind == "colour":
            swatch, well = well._replace(width=26), well._replace(x=left + 29, width=well.width - 29)
            plate(canvas, swatch, WELL)
            with suppress(ValueError):
                plate(canvas, swatch, rgb(row.cells[0]))
            self.spots.append(Spot(f"swatch {name}", swatch, partial(self.asker.pick_colour, row), hint))
        for index, text in enumerate(cells := row.cells):
            each = (well.width + 3) / len(cells)
            cell, room = well._replace(x=well.x + index * each, width=each - 3), each - 13
            plate(canvas, cell, WELL)
            if len(cells) == 3:
                plate(canvas, Rect(cell.x, y - 5, 2, 10), list(AXES.values())[index], 1)
            if row.kind == "choice":
                chevron(canvas, (cell.x + cell.width - 11, y), True, FAINT)
                room -= 14
            if row.kind == "list" and text.startswith("[{"):  # Each has a row of its own below.
                text = f"{len(row.value)} in the list"
            draw_text(canvas, clipped(text, room, _SMALL), (cell.x + 6, y), ink, _SMALL)
            self.spots.append(
                Spot(
                    f"{name}.{index}" if cells[1:] else name,
                    cell,
                    partial(self.asker.ask, row, index),
                    hint,
                    row.kind != "choice",
                )
            )

    def _fold(self, section: str, _: Rect) -> None:
        self._folded ^= {section}
        self._list()

    def _list(self) -> None:
        self.rows = [
            each for each in self._fields if each.kind == "heading" or each.keys[0] not in self._folded
        ]
        self.redraw()
