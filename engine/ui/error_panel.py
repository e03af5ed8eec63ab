"""The red panel that tells of a broken file while a game runs on."""

from collections.abc import Sequence

from engine.ui.painter import Painter
from engine.ui.widgets import Box, Label, Panel
from engine.values import rgb
from engine.world import World

_MOST_LINES, _LONGEST_LINE = 9, 220


class ErrorPanel(Painter):
    """Paints some errors along the bottom of the picture."""

    def __init__(self) -> None:
        super().__init__(World())
        box = Box(anchor=(0.5, 1), offset=(0, -16), size=(1240, 0), padding=(20, 14))
        self._label = Label(size=20, align="start", wrap=True)
        self.world.spawn(box, Panel(color=rgb("#7a1424")), self._label)

    def show(self, errors: Sequence[str]) -> None:
        lines = dict.fromkeys("\n".join(errors).splitlines())
        self._label.text = "\n".join([line[:_LONGEST_LINE] for line in lines][:_MOST_LINES])
