"""A line of controls and what they do."""

from collections.abc import Sequence

from components.palette import NAVY, WHITE
from engine.font import lay_out
from engine.node import Node
from engine.ui.canvas import Canvas
from engine.ui.widgets import Box, Drawing

_HEIGHT, _TYPE, _GAP = 28, 16, 20


def show_prompts(node: Node, prompts: Sequence[tuple[str, str]]) -> None:
    """Draws each control as a keycap before its meaning, and sizes the widget to fit."""
    canvas, left, middle = Canvas(), 0.0, _HEIGHT / 2
    for control, meaning in prompts:
        cap, words = lay_out(control.upper()), lay_out(meaning)
        width = max(_HEIGHT, cap.width * 14 + 18)
        canvas.box((left + width / 2, middle + 1), (width + 4, _HEIGHT + 4), NAVY, radius=11)
        canvas.box((left + width / 2, middle - 1), (width, _HEIGHT - 4), WHITE, radius=9)
        canvas.text(cap, (left + width / 2, middle - 1), 14, NAVY)
        left += width + 9
        canvas.text(words, (left + words.width * _TYPE / 2, middle), _TYPE, WHITE, outline=NAVY)
        left += words.width * _TYPE + _GAP
    node[Box].size = max(left - _GAP, 1), _HEIGHT
    node.add(Drawing(canvas=canvas))
