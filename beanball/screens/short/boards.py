"""Drawings of a short game's progress: medals, the way to them, pitches left and the standings."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from beanball.modes.short.drill_file import Medals
from components.palette import GOLD, MIST, NAVY, SLATE, WHITE
from engine import Canvas, Point, Vec3, lay_out, rgb
from rules.maths import ramp

MEDAL_COLORS = SLATE, rgb("#e08d4c"), rgb("#c3cfe3"), GOLD
"""By how many medals are won."""
ROW = 36


def write(
    canvas: Canvas, text: str, at: Point, size: float, color: Vec3, room: float, align: float = 0
) -> None:
    """`align` runs from 0, starting at the point, to 1, ending there. It shrinks to fit the room."""
    laid = lay_out(text)
    if laid.width:
        size = min(size, room / laid.width)
        canvas.text(laid, (at[0] + laid.width * size * (0.5 - align), at[1]), size, color)


def medal_track(canvas: Canvas, y: float, width: float, medals: Medals, score: float, size: float) -> None:
    """A bar that fills toward the three medals, each with its mark written on it."""
    start, length = size / 3, width - size * 4 / 3
    canvas.line([(start, y), (start + length, y)], size * 0.6, SLATE)
    third = length / len(medals.marks)  # evenly, or close marks would overlap
    if filled := sum(ramp(score, *ends) for ends in pairwise((0, *medals.marks))):
        canvas.line([(start, y), (start + third * filled, y)], size * 0.6, WHITE)
    for rank, mark in enumerate(medals.marks, start=1):
        centre, color, won = (start + third * rank, y), MEDAL_COLORS[rank], score >= mark
        canvas.circle(centre, size, color)
        canvas.circle(centre, size * 0.82, color if won else NAVY)
        write(canvas, f"{mark:,}", centre, size * 1.05, NAVY if won else color, size * 1.45, 0.5)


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
