"""Path-finding for beans: where one can stand, and how it gets there without leaving the field."""

import math
from itertools import pairwise

import numpy as np

from engine import Sightlines, Vec3
from rules.maths import FOUL_LINE, between, clamp, field_angle, on_field
from rules.wall import WallLine

FROM_WALL = 1.5
"""The nearest that a bean's middle comes to the wall, in metres."""
_WIDEST = FOUL_LINE + 3
_FROM_PLATE = 4.0
_MOST_TURNS = 3
_WAIST_HIGH = 0.9
_SIDE_STEPS = 3, -3, 6, -6, 12, -12, 24, -24


def yaw_toward(place: Vec3, point: Vec3) -> float:
    """The yaw of a body that stands at one place and faces another."""
    return math.degrees(math.atan2(point[0] - place[0], point[2] - place[2]))


def apart(a: Vec3, b: Vec3) -> float:
    """The distance between two points along the ground."""
    return math.hypot(a[0] - b[0], a[2] - b[2])


def short_of(place: Vec3, goal: Vec3, metres: float) -> Vec3:
    """The point of the ground that is so far before `goal`, coming from `place`."""
    x, _, z = between(goal, place, metres / max(apart(place, goal), 1e-6))
    return x, place[1], z


def inside(wall: WallLine, point: Vec3) -> Vec3:
    """The point of the ground below, or one near it where a bean has room to stand."""
    angle = clamp(field_angle(point[0], point[2]), -_WIDEST, _WIDEST)
    out = max(math.hypot(point[0], point[2]), _FROM_PLATE)
    beside = math.degrees(FROM_WALL / out)
    nearest = min(wall.at(angle + side)[0] for side in (-beside, 0, beside))
    x, z = on_field(angle, min(out, nearest - FROM_WALL))
    return x, 0.0, z


def way_round(wall: WallLine, start: Vec3, goal: Vec3, turns: int = _MOST_TURNS) -> list[Vec3]:
    """The corners of a way between two points of the field, with `goal` last. A wall may jut out between."""
    low, high = sorted(field_angle(x, z) for x, _, z in (start, goal))
    worst, corner = 0.0, goal
    for post in wall.posts:
        if turns and low < post.angle < high:
            x, z = on_field(post.angle, 1)
            before, after = (place[0] * z - place[2] * x for place in (start, goal))
            passing = between(start, goal, before / (before - after))
            if (overrun := apart(passing, kept := inside(wall, passing))) > max(worst, 0.01):
                worst, corner = overrun, kept
    if corner is goal:
        return [goal]
    return way_round(wall, start, corner, turns - 1) + way_round(wall, corner, goal, turns - 1)


def way_past(scenery: Sightlines, wall: WallLine, start: Vec3, goal: Vec3) -> list[Vec3]:
    """Finds a path round the wall, and past anything on the field that one side step avoids."""
    way = way_round(wall, start, goal)
    if (met := _first_obstacle(scenery, [start, *way])) is None:
        return way
    turn = math.radians(yaw_toward(start, goal))
    for aside in _SIDE_STEPS:
        corner = inside(wall, (met[0] + aside * math.cos(turn), 0, met[2] - aside * math.sin(turn)))
        detour = way_round(wall, start, corner) + way_round(wall, corner, goal)
        if _first_obstacle(scenery, [start, *detour]) is None:
            return detour
    return way


def _first_obstacle(scenery: Sightlines, way: list[Vec3]) -> Vec3 | None:
    points = np.add(way, (0, _WAIST_HIGH, 0))
    shares = scenery.meetings(points[:-1], points[1:]).tolist()
    return next(
        (between(*leg, share) for leg, share in zip(pairwise(way), shares, strict=True) if share <= 1), None
    )
