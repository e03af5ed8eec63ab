"""Drawings of a short game's progress: the pitches left and the standings."""

from collections.abc import Sequence
from typing import NamedTuple

from components.palette import GOLD, MIST, NAVY, SLATE, WHITE
from engine import Canvas, Point, Vec3, lay_out

ROW = 36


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


class Standing(NamedTuple):
    """One line of a party's standings."""

    place: int
    name: str
    color: Vec3
    score: int
    note: str
    lit: bool


def standings(canvas: Canvas, top: float, width: float, lines: Sequence[Standing], row: float = ROW) -> None:
    """The lit line is filled with its player's colour."""
    for index, line in enumerate(lines):
        y, ink = top + row * (index + 0.5), NAVY if line.lit else WHITE
        canvas.box((width / 2, y), (width, row - 4), line.color if line.lit else NAVY, radius=row * 0.3)
        canvas.circle((row / 2, y), row * 0.32, NAVY if line.lit else line.color)
        write(canvas, str(line.place), (row / 2, y), row * 0.44, WHITE if line.lit else NAVY, row, 0.5)
        room = width * (0.36 if line.note else 0.48)
        write(canvas, line.name.upper(), (row * 1.05, y), row * 0.5, ink, room)
        write(canvas, line.note, (width * 0.76, y), row * 0.34, NAVY if line.lit else MIST, width * 0.27, 1)
        write(
            canvas, f"{line.score:,}", (width - 10, y), row * 0.58, ink if line.lit else GOLD, width * 0.21, 1
        )
