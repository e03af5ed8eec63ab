"""A table of text."""

from collections.abc import Collection, Mapping, Sequence

from beanball.screens.boards import write
from components.palette import GOLD, MIST, NAVY, WHITE
from engine import Canvas, Point

_TALLEST_ROW, _INSET = 32, 10


def table(
    size: Point, columns: Mapping[str, float], rows: Sequence[Sequence[str]], lit: Collection[int] = ()
) -> Canvas:
    """Draws a table. `columns` gives each heading's share of the width. Only the first is set left."""
    canvas, height = Canvas(), min(_TALLEST_ROW, size[1] / (len(rows) + 1))
    for index, cells in enumerate([list(columns), *rows], start=-1):
        y, left = height * (index + 1.5), 0.0
        if index % 2 == 0:
            canvas.box((size[0] / 2, y), (size[0], height), NAVY, radius=8)
        color = MIST if index < 0 else GOLD if index in lit else WHITE
        for cell, share in zip(cells, columns.values(), strict=True):
            room, align = share * size[0] - 2 * _INSET, bool(left)
            at = left + _INSET + room * align, y
            write(canvas, cell, at, min(14 if index < 0 else 18, height * 0.7), color, room, align)
            left += share * size[0]
    return canvas
