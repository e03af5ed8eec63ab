"""Where a duel's pitcher calls the pitches, with the batter looking at the same screen."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from beanball.app.shell import App
from beanball.games.party.duel import BOARDS, MIDDLE, CallSheet, Cell
from beanball.games.party.screens.seats import device_name, may_use, own_pad
from beanball.screens.boards import pitch_pips, write
from beanball.screens.kit.page import Page, Prompt
from components.palette import MIST, NAVY, SLATE, WHITE
from engine import Box, Canvas, Event, Panel, Point, PointerEvent, Vec2, Vec3
from engine.text.direction import isolated

_WAYS: Mapping[str, Cell] = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
_SLIDE = 0.04
"""The share of the picture's height that the mouse must travel to leave the middle."""
_TICK = (0.0, 0.3, 0.04)
_HOW = {
    "mouse": "Slide the mouse a little toward your pick, and click. For the middle, only click.",
    "key": "Each pick starts in the middle. Tap the arrows toward yours, and press {accept}.",
    "pad": "Each pick starts in the middle. Tap the D-pad or the stick toward yours, and press {accept}.",
}


class CallsPage(Page):
    """Takes each pick with a cursor that is never drawn. The page looks and sounds the same for any call."""

    layout = "duel-calls"
    grace_s = 0.4
    hides_cursor = True

    def __init__(self, app: App, sheet: CallSheet, caption: str, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._sheet, self._cursor, self._leave = sheet, MIDDLE, leave
        self._slid_from: Vec2 | None = None
        self.commands["back"] = lambda: sheet.picks.pop() if sheet.picks else leave()
        pitcher, effects = sheet.pitcher, app.content.effects
        self["Card"][Panel].border_color = pitcher.color
        self.say("Card/Caption", f"{caption}  -  {sheet.batter.name.upper()} CAN'T SEE WHAT YOU PICK")
        self.say("Card/Name", f"{isolated(pitcher.name.upper())} PITCHES", pitcher.color)
        heights, sides = {1: "HIGH", 0: "", -1: "LOW"}, {-1: "IN", 0: "", 1: "AWAY"}
        balls = {
            cell: ("SPENT", NAVY)
            if ball in pitcher.spent
            else (effects[ball].label.upper(), effects[ball].tint)
            for cell, ball in sheet.balls.items()
        }
        boards: list[Mapping[Cell, tuple[str, Vec3]]] = [
            {cell: (kind.upper(), SLATE) for cell, kind in sheet.pitches.items()},
            {(x, y): (f"{heights[y]} {sides[x]}".strip() or "MIDDLE", SLATE) for x, y in sheet.places},
            {MIDDLE: ("PLAIN", SLATE), **balls},
        ]
        for name, cells in zip(BOARDS, boards, strict=True):
            self.paint(f"Card/Boards/{name.title()}/Cells", partial(_board, cells))

    def refresh(self) -> None:
        sheet, pad = self._sheet, own_pad(self.app, self._sheet.pitcher)
        self._cursor, self._slid_from = MIDDLE, self.app.input.pointer
        for name in BOARDS:
            board, lit = self[f"Card/Boards/{name.title()}"], name == sheet.board
            board[Box].opacity = 1 if lit else 0.45
            board[Panel].border_color = sheet.pitcher.color if lit else NAVY
        only = "" if pad is None else f"  -  {device_name(pad)}"
        self.say("Card/Step/Text", f"PITCH {sheet.called + 1} OF {sheet.length}{only}")
        pips = Canvas()
        pitch_pips(pips, 14, 26 * sheet.length, [sheet.pitcher.color] * sheet.called, sheet.length)
        self["Card/Step/Pips"][Box].size = 26 * sheet.length, 28
        self.paint("Card/Step/Pips", lambda _: pips)

    def prompts(self) -> Sequence[Prompt]:
        return [("back", "UNDO" if self._sheet.picks else "END THE PARTY")]

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        self.say("Card/How", _HOW[self.app.input.device].format(accept=self.app.prompt("accept").upper()))

    def take(self, event: Event) -> None:
        if not may_use(self.app, self._sheet.pitcher, event.pad):
            if event.pressed("back"):
                self._leave()
        elif isinstance(event, PointerEvent):
            self._slid_from = self._slid_from or event.position
        elif event.pressed("mouse:left"):
            self._pick(self._slid() if self._cursor == MIDDLE else self._cursor)
        elif event.pressed("accept") or event.pressed("swing"):
            self._pick(self._cursor)
        elif event.pressed("back"):
            self.do("back")
        elif way := next(filter(event.pressed, _WAYS), None):
            step, (x, y) = _WAYS[way], self._cursor
            moved = max(-1, min(x + step[0], 1)), max(-1, min(y + step[1], 1))
            self._cursor = moved if moved in self._sheet.cells() else step  # a cross has no corners
            self.app.rumble(event.pad, _TICK)

    def _slid(self) -> Cell:
        start, end = self._slid_from, self.app.input.pointer
        if start is None or end is None:
            return MIDDLE
        width, height = self.painter.size
        x, y = (end[0] - start[0]) * width / height, start[1] - end[1]
        if math.hypot(x, y) < _SLIDE:
            return MIDDLE
        around = (cell for cell in self._sheet.cells() if cell != MIDDLE)
        return max(around, key=lambda cell: (cell[0] * x + cell[1] * y) / math.hypot(*cell))

    def _pick(self, cell: Cell) -> None:
        self._sheet.pick(cell)
        self.app.sound.play("menu-accept")
        if self._sheet.done:
            self.app.director.pop()
        else:
            self.show()
            self.motion.pop(self[f"Card/Boards/{self._sheet.board.title()}/Title"])


def _board(cells: Mapping[Cell, tuple[str, Vec3]], size: Point) -> Canvas:
    canvas, width, height = Canvas(), size[0] / 3, size[1] / 3
    for (x, y), (words, color) in cells.items():
        centre, light = (width * (1.5 + x), height * (1.5 - y)), sum(color) > 1.6
        edge = 2.5 * ((x, y) == MIDDLE)
        canvas.box(centre, (width - 5, height - 5), color, radius=12, border=edge, border_color=MIST)
        write(canvas, words, centre, 16, NAVY if light else MIST if color == NAVY else WHITE, width - 14, 0.5)
    return canvas
