"""What the boards of the drills and the party are drawn with."""

from collections.abc import Sequence

from components.palette import MIST, SLATE, WHITE
from engine import Canvas, Point, Vec3, lay_out


def write(
    canvas: Canvas, text: str, at: Point, size: float, color: Vec3, room: float, align: float = 0
) -> None:
    """Writes text, shrunk to fit. `align` runs from 0, starting at the point, to 1, ending there."""
    laid = lay_out(text)
    if laid.width:
        size = min(size, room / laid.width)
        canvas.text(laid, (at[0] + laid.width * size * (0.5 - align), at[1]), size, color)


def pitch_pips(canvas: Canvas, y: float, width: float, played: Sequence[Vec3 | None], count: int) -> None:
    """One for each pitch: its colour if it scored, a cross if it did not, and a ring until it is thrown."""
    step = min(width / count, 26)
    for index in range(count):
        x, radius = step * (index + 0.5), step * 0.36
        if index >= len(played):
            canvas.ring((x, y), radius - 1, 2.5, WHITE if index == len(played) else SLATE)
        elif color := played[index]:
            canvas.circle((x, y), radius, color)
        else:
            for way in (-0.6 * radius, 0.6 * radius):
                canvas.line([(x - way, y - 0.6 * radius), (x + way, y + 0.6 * radius)], 3, MIST)
