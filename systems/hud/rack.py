"""A row of items, drawn."""

from collections.abc import Sequence

from components.hud import Badge
from components.palette import GOLD, MIST, NAVY, SLATE, WHITE
from engine import Canvas, Point, lay_out

_ROW = 6
"""Items in a row, unless there are more slots than that."""
_LARGEST = 66


def rack(items: Sequence[Badge], slots: int, width: float, align: float = 0.5) -> tuple[Canvas, float]:
    """Gives the drawing and its height. There are `slots` places at least, and many items take more rows."""
    count, across = max(len(items), slots), max(slots, _ROW)
    step = min(width / max(min(count, across), 1), _LARGEST)
    canvas, left = Canvas(), (width - step * min(count, across)) * align
    for place in range(count):
        row, column = divmod(place, across)
        centre = left + (column + 0.5) * step, (row + 0.5) * step
        if place < len(items):
            draw_badge(canvas, items[place], centre, step * 0.92)
        else:
            canvas.box(
                centre,
                (step * 0.92,) * 2,
                NAVY,
                0.3,
                radius=step / 5,
                border=1.5,
                border_color=MIST,
                border_opacity=0.4,
            )
    return canvas, step * -(-count // across)


def draw_badge(canvas: Canvas, badge: Badge, centre: Point, side: float) -> None:
    """Draws an item on its tile, with its level and the value that it has grown to."""
    (x, y), picture = centre, side * 0.84
    edge = SLATE if badge.asleep else badge.color
    canvas.box(centre, (side, side), NAVY, 0.94, radius=side / 4.6, border=side / 22, border_color=edge)
    canvas.paste(badge.icon, (x - picture / 2, y - picture / 2), picture / Badge.SIDE)
    for pip in range(badge.level if badge.level > 1 else 0):
        spot = x + (pip - (badge.level - 1) / 2) * side * 0.2, y - side * 0.47
        canvas.circle(spot, side * 0.11, NAVY)
        canvas.circle(spot, side * 0.075, GOLD)
    if badge.asleep:
        canvas.box(centre, (side, side), NAVY, 0.6, radius=side / 4.6)
        canvas.text("Zzz", centre, side * 0.42, WHITE, outline=NAVY)
    elif badge.note:
        note, middle = lay_out(badge.note), (x, y + side * 0.42)
        size = min(max(side * 0.3, 14), side * 0.92 / note.width)
        canvas.box(middle, (note.width * size + 8, size + 3), NAVY, radius=size)
        canvas.text(note, middle, size, GOLD)
