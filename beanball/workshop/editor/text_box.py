"""A line of text that is being typed."""

import re
from collections.abc import Callable

from beanball.workshop.editor.drawing import WELL, draw_text, width_of
from beanball.workshop.editor.pane import Pane
from components.palette import GOLD, WHITE
from engine import Box, Canvas, Drawing, Node, Rect, rgb
from engine.platform.host import Host

_NUMBER = re.compile(r"[-+]?[\d.]+(?=\s*[^\d,:]*$)")
_SELECTED = rgb("#3f5bc0")
_WIDEST, _LONGEST, _SIZE, _INSET = 860, 20_000, 14, 6


class TextBox(Pane):
    """It lies over the cell that was clicked. `finish` takes the text and a step to the next cell.

    While `finish` refuses, the box stays open with the text in it.
    """

    def __init__(
        self, node: Node, window: Host, rect: Rect, text: str, finish: Callable[[str | None, int], bool]
    ) -> None:
        super().__init__(node)
        self.text, self._original, self._rect, self._window, self._finish = text, text, rect, window, finish
        # Only the number is selected, so that typing another keeps its unit.
        self._anchor, self._caret = 0, found.end() if (found := _NUMBER.match(text)) else len(text)
        self._redraw()

    def type(self, text: str) -> None:
        start, end = sorted((self._anchor, self._caret))
        if len(self.text) + len(text) <= max(_LONGEST, len(self._original)):
            self.text = self.text[:start] + text + self.text[end:]
            self._anchor = self._caret = start + len(text)
        self._redraw()

    def key(self, name: str, shift: bool) -> None:
        start, end = sorted((self._anchor, self._caret))
        collapse = start != end and not shift
        moves = {
            "left": start if collapse else max(self._caret - 1, 0),
            "right": end if collapse else min(self._caret + 1, len(self.text)),
            "home": 0,
            "end": len(self.text),
        }
        if name in moves:
            self._caret = moves[name]
            self._anchor = self._anchor if shift else self._caret
        elif name in ("backspace", "delete"):
            if start == end:
                self._caret = moves["left" if name == "backspace" else "right"]
            self.type("")
        elif name == "ctrl+a":
            self._anchor, self._caret = 0, len(self.text)
        elif name in ("ctrl+c", "ctrl+x"):
            self._window.copy(self.text[start:end])
            if name == "ctrl+x":
                self.type("")
        elif name == "ctrl+v":
            self.type(" ".join(self._window.paste().splitlines()))
        elif name in ("enter", "kp-enter", "tab", "escape"):
            self._end(name != "escape", (-1 if shift else 1) * (name == "tab"))
            return
        self._redraw()

    def leave(self) -> bool:
        return self._end(True, 0)

    def _end(self, keep: bool, step: int) -> bool:
        return self._finish(self.text if keep and self.text != self._original else None, step)

    def _redraw(self) -> None:
        """It grows leftward, over the picture; past that, the text slides to keep the caret in sight."""
        rect, canvas, first = self._rect, Canvas(), max(self._caret - 300, 0)
        width = min(max(rect.width, width_of(self.text[:400], _SIZE) + 3 * _INSET), _WIDEST)
        while width_of(self.text[first : self._caret], _SIZE) > width - 2 * _INSET:
            first += 4
        shown, middle = self.text[first : first + 300], rect.height / 2 + 1
        while width_of(shown, _SIZE) > width - _INSET:
            shown = shown[:-1]
        anchor, caret = (
            _INSET + width_of(shown[: max(at - first, 0)], _SIZE) for at in (self._anchor, self._caret)
        )
        canvas.box(
            (width / 2, middle), (width, rect.height + 2), WELL, radius=5, border=1.5, border_color=GOLD
        )
        if anchor != caret:
            canvas.box(((anchor + caret) / 2, middle), (abs(caret - anchor), 16), _SELECTED, radius=2)
        draw_text(canvas, shown, (_INSET, middle), WHITE, _SIZE)
        canvas.box((caret, middle), (1.5, 15), GOLD)
        box = self.node[Box]
        box.offset, box.size = (
            (max(rect.x + rect.width - width, rect.x * (rect.x < 300)), rect.y - 1),
            (width, 2 * middle),
        )
        self.node.add(Drawing(canvas=canvas))
