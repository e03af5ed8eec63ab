"""The card that lists every control."""

from collections.abc import Callable, Mapping, Sequence

from beanball.workshop.editor.drawing import draw_text
from beanball.workshop.editor.pane import Pane
from components.palette import GOLD, MIST
from engine import Box, Canvas, Drawing, Node


class Help(Pane):
    """Any key closes it."""

    def __init__(self, node: Node, columns: Sequence[Mapping[str, str]], close: Callable[[], object]) -> None:
        super().__init__(node)
        self._close, canvas = close, Canvas()
        draw_text(canvas, "CONTROLS", (24, 28), GOLD, 20)
        for across, column in enumerate(columns):
            for down, (keys, job) in enumerate(column.items()):
                draw_text(canvas, keys, (24 + across * 560, 62 + down * 23), GOLD)
                draw_text(canvas, job, (144 + across * 560, 62 + down * 23), MIST)
        node[Box].size = node[Box].size[0], 66 + 23 * max(map(len, columns))
        node.add(Drawing(canvas=canvas))

    def key(self, name: str, shift: bool) -> None:
        self._close()
