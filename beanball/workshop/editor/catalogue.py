"""The panel that things are added from."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from beanball.workshop.editor.drawing import FAINT, WELL, clipped, draw_text, plate, scroll_bar
from beanball.workshop.editor.listing import ROW
from beanball.workshop.editor.live import LiveScene
from beanball.workshop.editor.pane import Pane, Spot
from beanball.workshop.editor.stock import YOURS, Item, stock
from beanball.workshop.editor.thumbnails import Photographer, item_on_stand
from beanball.workshop.writing.formatting import flow
from components.palette import GOLD, MIST, NAVY, WHITE
from engine import Bitmap, Canvas, Drawing, Node, Rect, UserError

if TYPE_CHECKING:
    import moderngl

_COLUMNS, _ROWS = 5, 4
_LEFT, _TOP, _WIDE, _TALL = 146, 54, 136, 124


class CataloguePane(Pane):
    """Only the pictures in view are made, one a frame, so it opens at once however much is installed."""

    def __init__(
        self, node: Node, gl: moderngl.Context | None, choose: Callable[[Item | None], object]
    ) -> None:
        super().__init__(node)
        self._gl, self._choose = gl, choose
        self._photographer: Photographer | None = None
        self.pictures: dict[str, Bitmap | UserError] = {}
        """By an item's body."""
        self._items: list[Item] = []
        self._shelf, self._typed, self._first = "all", "", 0.0

    def open(self, live: LiveScene) -> None:
        self._live, self._items = live, stock(live)
        for item in self._items:
            if item.shelf == YOURS:  # It may have been saved since.
                self.pictures.pop(flow(item.body), None)
        self._narrow(self._shelf, "")

    def advance(self) -> bool:
        """Makes one picture. False if none was due."""
        item = next((each for each in self._in_view if flow(each.body) not in self.pictures), None)
        if item is None or self._gl is None:
            return False
        self._photographer = self._photographer or Photographer(self._gl)
        try:
            with closing(item_on_stand(self._live.content, self._live.file, item.body)) as stand:
                self.pictures[flow(item.body)] = self._photographer.picture(stand)
        except UserError as error:
            self.pictures[flow(item.body)] = error
        self._redraw()
        return True

    def scroll(self, rows: float) -> None:
        self._first = max(min(self._first + rows / 3, math.ceil(len(self._found) / _COLUMNS) - _ROWS), 0)
        self._redraw()

    def type(self, text: str) -> None:
        self._narrow("all", self._typed + text)

    def key(self, name: str, shift: bool) -> None:
        if name == "backspace":
            self._narrow(self._shelf, self._typed[:-1])
        elif name in ("up", "down"):
            self.scroll(3 if name == "down" else -3)
        elif name == "escape" or (name in ("enter", "kp-enter") and self._typed and self._found):
            self._choose(None if name == "escape" else self._found[0])

    def close(self) -> None:
        if self._photographer is not None:
            self._photographer.release()

    @property
    def _in_view(self) -> list[Item]:
        return self._found[round(self._first) * _COLUMNS :][: _COLUMNS * _ROWS]

    def _narrow(self, shelf: str, typed: str) -> None:
        self._shelf, self._typed, self._first = shelf, typed, 0
        wanted = re.sub(r"[\W_]", "", typed.lower())
        found = (
            each
            for each in self._items
            if shelf in ("all", each.shelf) and wanted in (each.shelf + each.name).lower()
        )
        self._found = sorted(
            found, key=lambda each: (each.name.lower() != wanted, not each.name.lower().startswith(wanted))
        )
        self._redraw()

    def _redraw(self) -> None:
        canvas, self.spots = Canvas(), []
        draw_text(canvas, "ADD", (18, 27), GOLD, 20)
        search = Rect(_LEFT, 13, _COLUMNS * _WIDE - 8, 28)
        plate(canvas, search, WELL, 8)
        text = clipped(self._typed or "Type to find", search.width - 20, 15)
        draw_text(canvas, text, (_LEFT + 10, 27), WHITE if self._typed else FAINT, 15)
        for index, shelf in enumerate(dict.fromkeys(["all", *(each.shelf for each in self._items)])):
            tab = Rect(10, _TOP + index * (ROW + 4), _LEFT - 22, ROW + 2)
            if tab.y < _TOP + _ROWS * _TALL - ROW:
                self._draw_tab(canvas, shelf, tab)
        for index, item in enumerate(self._in_view):
            down, across = divmod(index, _COLUMNS)
            self._draw_item(
                canvas, item, Rect(_LEFT + across * _WIDE, _TOP + down * _TALL, _WIDE - 8, _TALL - 6)
            )
        if not self._found:
            canvas.text("Nothing has that name.", (search.centre[0], 200), 16, MIST)
        track = Rect(_LEFT + _COLUMNS * _WIDE - 2, _TOP, 4, _ROWS * _TALL - 6)
        scroll_bar(canvas, track, round(self._first), _ROWS, math.ceil(len(self._found) / _COLUMNS))
        self.node.add(Drawing(canvas=canvas))

    def _draw_tab(self, canvas: Canvas, shelf: str, tab: Rect) -> None:
        if is_open := shelf == self._shelf:
            plate(canvas, tab, GOLD, 6)
        label = clipped(shelf.title(), tab.width - 12)
        draw_text(canvas, label, (18, tab.centre[1]), NAVY if is_open else MIST)
        self.spots.append(Spot(shelf, tab, lambda _: self._narrow(shelf, "")))

    def _draw_item(self, canvas: Canvas, item: Item, tile: Rect) -> None:
        picture, (x, _) = self.pictures.get(flow(item.body)), tile.centre
        plate(canvas, tile, WELL, 8)
        if isinstance(picture, Bitmap):
            canvas.picture(picture, (x, tile.y + 48), (tile.width - 6, 90), fit="cover", radius=6)
        else:
            canvas.text("no picture" if picture else "...", (x, tile.y + 48), 13, FAINT)
        label = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", item.name)
        canvas.text(clipped(label, tile.width - 8, 13), (x, tile.y + 105), 13, WHITE)
        hint = str(picture).partition("\n")[0] if isinstance(picture, UserError) else flow(item.body)[1:-1]
        self.spots.append(Spot(item.name, tile, lambda _: self._choose(item), hint))
