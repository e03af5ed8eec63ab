"""The small popups: a line to type, a list of names, a grid of colours and the list of controls."""

import colorsys
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engine import Box, Node, Rect, lay_out
from engine.editor.panels.panels import Panels, Popup
from engine.editor.panels.row_list import RowList
from engine.editor.widgets import GOLD, MIST, NAVY, WHITE, cell, clear, clickable, plate, text, widget
from engine.values import hex_of

Use = Callable[[str], object]

_NUMBER = re.compile(r"[-+]?[\d.]+(?=\s*[^\d,:]*$)")
_WIDEST_ENTRY = 860
_HUES = (0, 18, 32, 46, 60, 85, 120, 160, 185, 205, 225, 260, 290, 325)
_TONES = ((0.2, 1), (0.45, 1), (0.72, 1), (0.8, 0.85), (0.5, 0.75), (0.8, 0.62), (0.45, 0.48), (0.75, 0.33))


class TextEntry(Popup):
    """Lies over a cell while its text is typed. It stays open, with the text, while `finish` refuses.

    `finish` takes the text, or None if it is unchanged, and a step to the next cell.
    """

    def __init__(
        self, panels: Panels, over: Rect, words: str, finish: Callable[[str | None, int], bool]
    ) -> None:
        super().__init__(panels, "Entry")
        self._original, self._over, self._finish = words, over, finish
        # Only the number is selected, so that typing another keeps its unit.
        found = _NUMBER.match(words)
        self.box.text, self.box.selection = words, (0, found.end() if found else len(words))
        self.changed()

    def key(self, name: str, shift: bool) -> None:
        if name in ("enter", "tab"):
            self.leave((-1 if shift else 1) * (name == "tab"))
        else:
            super().key(name, shift)

    def leave(self, step: int = 0) -> bool:
        return self._finish(self.box.text if self.box.text != self._original else None, step)

    def changed(self) -> None:
        """Grows leftward, over the picture."""
        over, box = self._over, self.node[Box]
        width = min(max(over.width, lay_out(self.box.text[:400]).width * self.box.size + 18), _WIDEST_ENTRY)
        box.offset = max(over.x + over.width - width, over.x * (over.x < 300)), over.y - 1
        box.size = width, over.height + 2


class _DropDown(Popup):
    def __init__(self, panels: Panels, name: str, use: Use) -> None:
        super().__init__(panels, name)
        self._use = use

    def drop(self, under: Rect) -> None:
        """Opens below a cell, or as near as the window allows."""
        self.panels.open(self)
        self.panels.fit()
        own, (width, height) = self.panels.painter.rects[self.node], self.panels.painter.size
        x, y = min(under.x, width - own.width - 8), min(under.y + under.height + 3, height - own.height - 8)
        self.node[Box].offset = x, y

    def _choose(self, choice: str, _: Rect | None = None) -> None:
        self.panels.open(None)
        self._use(choice)


class NameChooser(_DropDown, RowList[str]):
    """Offers names, and typing narrows them. What matches nothing is offered as it is: it may name a file."""

    def __init__(self, panels: Panels) -> None:
        _DropDown.__init__(self, panels, "Chooser", lambda _: None)
        RowList.__init__(self, self.node)

    def offer(self, under: Rect, notes: Mapping[str, str], now: str, use: Use) -> None:
        """Opens with some names, each with its hint, at the one that holds `now`."""
        self._notes, self._use, self.rows, self.box.text = notes, use, list(notes), ""
        self._go_to(self.rows.index(now) if now in notes else 0)
        self.drop(under)

    def key(self, name: str, shift: bool) -> None:
        if name in ("up", "down") and self.rows:
            self._go_to((self._index + (1 if name == "down" else -1)) % len(self.rows))
        elif name == "enter" and self.rows:
            self._choose(self.rows[self._index])
        else:
            super().key(name, shift)

    def changed(self) -> None:
        wanted = self.box.text.lower()
        found = (name for name in self._notes if wanted in name.lower())
        self.rows = sorted(found, key=lambda name: not name.lower().startswith(wanted)) or [self.box.text]
        self._go_to(0)

    def fill_row(self, node: Node, row: str) -> None:
        is_chosen = row == self.rows[self._index]
        label = text(row, NAVY if is_chosen else WHITE, overflow="cut-start")
        line = cell(node, 0, self.width, plate(GOLD, is_chosen), label, padding=(5, 0))
        clickable(line, row, partial(self._choose, row), self._notes.get(row, ""))

    def _go_to(self, index: int) -> None:
        self._index = index
        self.reveal(index)
        self.refill()


class ColourChooser(_DropDown):
    """Offers a grid of colours."""

    def __init__(self, panels: Panels, use: Use) -> None:
        super().__init__(panels, "Palette", use)
        rows = [[colorsys.hsv_to_rgb(hue / 360, *tone) for hue in _HUES] for tone in _TONES]
        rows.append([(1 - step / (len(_HUES) - 1),) * 3 for step in range(len(_HUES))])
        clear(self.node)
        for row in rows:
            line = widget(self.node, stack="row", gap=2)
            for color in row:
                name = hex_of(color)
                clickable(widget(line, plate(color), size=(18, 18)), name, partial(self._choose, name), name)


class ControlsHelp(Popup):
    """Lists every control with what it does. Any key closes it."""

    is_shaded = True

    def __init__(self, panels: Panels, rows: Sequence[tuple[str, str]]) -> None:
        super().__init__(panels, "Help")
        half, columns = (len(rows) + 1) // 2, clear(self.node.find("Columns"))
        for part in (rows[:half], rows[half:]):
            column = widget(columns, stack="column", gap=3)
            for keys, job in part:
                line = widget(column, text(keys, GOLD), size=(540, 20))
                cell(line, 120, 420, text(job, MIST))

    def key(self, name: str, shift: bool) -> None:
        self.panels.open(None)
