"""The row of buttons along the top."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from beanball.view.icons import Sheet
from beanball.workshop.editor.drawing import FAINT, draw_text, plate, width_of
from beanball.workshop.editor.pane import Pane, Spot
from components.palette import GOLD, NAVY, SLATE, WHITE
from engine import Canvas, Drawing, Node, Rect

_ICON, _SIZE, _GROUP_GAP = 18, 13, 14


class Command(NamedTuple):
    """Something that a key does, and a button too if it is in a group."""

    name: str
    keys: str
    """With spaces between them. The first is the one that is shown."""
    act: Callable[[], object]
    hint: str
    group: int | None = None
    enabled: Callable[[], bool] = lambda: True
    lit: Callable[[], bool] = lambda: False


class Toolbar(Pane):
    def __init__(self, node: Node, icons: Sheet, label: Callable[[str], str]) -> None:
        super().__init__(node)
        self._icons, self._label = icons, label
        self._shown: object = None

    def show(self, commands: Sequence[Command], width: float) -> None:
        """The last group keeps to the right."""
        buttons = [each for each in commands if each.group is not None]
        if (state := ([(each.name, each.lit(), each.enabled()) for each in buttons], width)) == self._shown:
            return
        self._shown, self.spots, canvas, x = state, [], Canvas(), 10.0
        widths = [_ICON + 20 + width_of(each.name, _SIZE) for each in buttons]
        for index, (button, wide) in enumerate(zip(buttons, widths, strict=True)):
            if index and button.group != buttons[index - 1].group:
                if button.group == buttons[-1].group:
                    x = max(x + _GROUP_GAP, width - 8 - sum(each + 2 for each in widths[index:]))
                else:
                    canvas.box((x + _GROUP_GAP / 2 - 1, 21), (1.5, 22), SLATE)
                    x += _GROUP_GAP
            self._draw_button(canvas, button, Rect(x, 6, wide, 30))
            x += wide + 2
        self.node.add(Drawing(canvas=canvas))

    def _draw_button(self, canvas: Canvas, button: Command, rect: Rect) -> None:
        ink, icon = NAVY if button.lit() else WHITE if button.enabled() else SLATE, Canvas()
        if button.lit():
            plate(canvas, rect, GOLD, 7)
        for shape in self._icons[button.name.lower()]:
            shape.draw(icon, ink)
        canvas.paste(icon, (rect.x + 7, rect.centre[1] - _ICON / 2), _ICON / 100)
        draw_text(
            canvas, button.name, (rect.x + _ICON + 12, rect.centre[1]), FAINT if ink == SLATE else ink, _SIZE
        )
        hint = f"{self._label(button.keys.split()[0])}:   {button.hint}"
        self.spots.append(Spot(button.name, rect, lambda _: button.enabled() and button.act(), hint))
