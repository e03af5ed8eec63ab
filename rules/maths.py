"""Units, the field's frame, and the few numerical helpers that the rules share.

The origin is the plate, +y is up, +x is toward right field, and centre field lies along -z.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Literal

Vec2 = tuple[float, float]
Vec3 = tuple[float, float, float]
Third = Literal["left", "centre", "right"]

MPH = 0.44704
"""Metres a second in one mile an hour."""
FOOT = 0.3048
"""Metres in one foot."""
FOUL_LINE = 45.0
"""Degrees from centre field to either foul line."""
CENTRE = 10
"""The degrees either side of straight that are centre field."""


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    """Keeps a value between two bounds."""
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ramp(value: float, start: float, end: float) -> float:
    """Rises linearly from 0 at `start` to 1 at `end`, and is flat outside them."""
    if value <= start:
        return 0.0
    return 1.0 if value >= end else (value - start) / (end - start)


def ease(value: float, start: float, end: float) -> float:
    """Rises smoothly from 0 at `start` to 1 at `end`, and is flat outside them."""
    share = ramp(value, start, end)
    return share * share * (3 - 2 * share)


def between(a: Sequence[float], b: Sequence[float], share: float) -> Vec3:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def bracket(knots: Sequence[float], value: float) -> tuple[int, float]:
    """The index of the knot before `value`, and the share of the way to the next. Held at the ends."""
    index = bisect_right(knots, value, 1, len(knots) - 1) - 1
    start, end = knots[index], knots[index + 1]
    return index, (value - start) / (end - start) if start < value < end else ramp(value, start, end)


def field_angle(x: float, z: float) -> float:
    """Degrees from centre field, negative toward left field."""
    return math.degrees(math.atan2(x, -z))


def third_at(angle: float) -> Third:
    """The part of the field that an angle leads to."""
    return "centre" if abs(angle) <= CENTRE else "left" if angle < 0 else "right"


def degrees_between(start: float, end: float) -> float:
    """The turn from one angle to another, the short way round."""
    return (end - start + 180) % 360 - 180


def is_fair(position: Sequence[float]) -> bool:
    """Whether a point is between the foul lines. A hair of rounding is forgiven, so the lines are fair."""
    return abs(field_angle(position[0], position[2])) <= FOUL_LINE + 1e-6


def on_field(angle: float, distance: float) -> Vec2:
    """The (x, z) at a field angle and a distance from the plate."""
    turn = math.radians(angle)
    return distance * math.sin(turn), -distance * math.cos(turn)


def heading_of(velocity: Vec3) -> Vec3:
    """Turns a velocity into its speed, its degrees above level and its degrees from centre field."""
    x, y, z = velocity
    return math.hypot(x, y, z), math.degrees(math.atan2(y, math.hypot(x, z))), field_angle(x, z)


def velocity_of(speed: float, launch: float, direction: float) -> Vec3:
    """Turns a speed, degrees above level and degrees from centre field into a velocity."""
    x, z = on_field(direction, speed * math.cos(math.radians(launch)))
    return x, speed * math.sin(math.radians(launch)), z


def root(rising: Callable[[float], float], low: float, high: float) -> float | None:
    """Finds a rising function's zero between `low` and `high` by the Illinois method, or returns None."""
    at_low, at_high = rising(low), rising(high)
    if at_low > 0 or at_high < 0:
        return None
    if at_low == at_high:
        return low
    for _ in range(60):
        guess = high - at_high * (high - low) / (at_high - at_low)
        value = rising(guess)
        if abs(value) < 1e-7:
            break
        if value * at_high < 0:
            low, at_low = high, at_high
        else:
            at_low /= 2
        high, at_high = guess, value
    return guess
