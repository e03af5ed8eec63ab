"""A line of controls and what they do."""

from collections.abc import Sequence
from math import cos, sin, tau

from components.palette import NAVY, WHITE
from engine import Box, Canvas, Drawing, Node, Point, lay_out

_HEIGHT, _TYPE, _GAP = 28, 16, 20
_MARKS: dict[str, list[list[Point]]] = {
    "Cross": [[(-5, -5), (5, 5)], [(-5, 5), (5, -5)]],
    "Circle": [[(6 * cos(tau * step / 20), 6 * sin(tau * step / 20)) for step in range(21)]],
    "Square": [[(-5, -5), (5, -5), (5, 5), (-5, 5), (-5, -5)]],
    "Triangle": [[(0, -6), (6.3, 5), (-6.3, 5), (0, -6)]],
    "Plus": [[(-5.5, 0), (5.5, 0)], [(0, -5.5), (0, 5.5)]],
    "Minus": [[(-5.5, 0), (5.5, 0)]],
}
"""The strokes of the gamepad buttons that carry a shape. The font has no PlayStation shapes."""


def show_prompts(node: Node, prompts: Sequence[tuple[str, str]], scale: float = 1) -> None:
    """Draws each control as a keycap before its meaning, and sizes the widget to fit."""
    canvas, left, middle = Canvas(), 0.0, _HEIGHT / 2
    for control, meaning in prompts:
        cap, words = lay_out("" if control in _MARKS else control.upper()), lay_out(meaning)
        width = max(_HEIGHT, cap.width * 14 + 18)
        canvas.box((left + width / 2, middle + 1), (width + 4, _HEIGHT + 4), NAVY, radius=11)
        canvas.box((left + width / 2, middle - 1), (width, _HEIGHT - 4), WHITE, radius=9)
        canvas.text(cap, (left + width / 2, middle - 1), 14, NAVY)
        for stroke in _MARKS.get(control, ()):
            canvas.line([(left + width / 2 + x, middle - 1 + y) for x, y in stroke], 2.4, NAVY)
        left += width + 9
        canvas.text(words, (left + words.width * _TYPE / 2, middle), _TYPE, WHITE, outline=NAVY)
        left += words.width * _TYPE + _GAP
    node[Box].size = max(left - _GAP, 1) * scale, _HEIGHT  # it grows down, away from the page
    node.add(Drawing(canvas=canvas.scaled(scale)))
