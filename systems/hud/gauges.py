"""The HUD's small drawings: the pips of the count, the held keys, and the wind."""

import math

from components.palette import GOLD, MIST, NAVY, SLATE, WHITE
from engine import Canvas, Point, Vec2, Vec3, lay_out

_MOST_PIPS = 10


def pips(used: int, allowed: int | None, color: Vec3, size: Point) -> Canvas:
    """A row of lamps at the right of a box. With no limit, or a long one, it is a figure."""
    canvas, (right, middle) = Canvas(), (size[0], size[1] / 2)
    if allowed is None or allowed > _MOST_PIPS:
        text = lay_out(f"{used} / {allowed}" if allowed else str(used))
        canvas.text(text, (right - text.width * 9, middle), 18, WHITE)
        return canvas
    step = min(21, 160 / max(allowed, 1))
    for index in range(allowed):
        centre = right - (allowed - index - 0.5) * step, middle
        if index < used:
            canvas.circle(centre, step * 0.4, color)
        else:
            canvas.ring(centre, step * 0.33, 2, MIST, 0.55)
    return canvas


def held_keys(
    turn: float, lift: float, labels: tuple[str, ...], size: Point, in_flight: bool = False
) -> Canvas:
    """Draws the held keys. `turn` and `lift` run from -1 to 1, so a half-tilted stick half lights its key."""
    canvas, middle = Canvas(), size[0] / 2
    places = ((middle, 30), (middle - 41, 70), (middle, 70), (middle + 41, 70))
    for label, centre, strength in zip(labels, places, (lift, -turn, -lift, turn), strict=True):
        canvas.box(centre, (36, 35), SLATE, radius=9)
        if strength > 0:
            canvas.box(centre, (36, 35), GOLD, 0.5 + strength / 2, radius=9)
        text = lay_out(label)
        canvas.text(text, centre, min(19, 31 / max(text.width, 1e-6)), NAVY if strength > 0 else WHITE)
    up, down = ("UP", "DOWN") if in_flight else ("LIFT", "DRIVE")
    words = [*[up] * (lift > 0), *[down] * (lift < 0), *["LEFT"] * (turn < 0), *["RIGHT"] * (turn > 0)]
    canvas.text(" + ".join(words) or "HOLD TO STEER", (middle, 106), 14, GOLD if words else MIST)
    return canvas


def wind_arrow(wind: Vec2, centre: Point) -> Canvas:
    """Draws the wind's arrow. Up is toward centre field."""
    canvas, heading = Canvas(), math.atan2(wind[1], wind[0])

    def out(turn: float, length: float, start: Point = centre) -> Point:
        return start[0] + math.cos(heading + turn) * length, start[1] + math.sin(heading + turn) * length

    tip = out(0, 9)
    canvas.line([out(0, -9), tip], 3.5, GOLD)
    canvas.line([out(2.45, 8, tip), tip, out(-2.45, 8, tip)], 3.5, GOLD)
    return canvas
