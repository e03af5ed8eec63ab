"""Path-finding for beans: where one can stand, and how it gets there without leaving the field."""

import math
from itertools import pairwise

import numpy as np

from engine import Sightlines, Vec3
from rules.maths import FOUL_LINE, between, clamp, field_angle, on_field
from rules.solids import Solids
from rules.wall import WallLine

FROM_WALL = 1.5
"""The nearest that a bean's middle comes to the wall, in metres."""
_WIDEST = FOUL_LINE + 3
_FROM_PLATE = 4.0
_MOST_TURNS = 3
_WAIST_HIGH = 0.9
_SIDE_STEPS = 3, -3, 6, -6, 12, -12, 24, -24
_PACE, _WADES = 1.0, 1.5
"""A way is tried for liquids at every pace, from this far above the feet to this far below."""


class Liquids:
    """Says where a park has water or lava, which nobody stands on."""

    def __init__(self, solids: Solids | None, clock: float = 0) -> None:
        self._solids, self._clock = solids, clock
        self._pools = {index for index, each in enumerate(solids.things if solids else ()) if each.splash}

    def under(self, feet: Vec3) -> bool:
        """Says whether a bean would be standing on one, or in it. A pier over one is dry."""
        if not (self._solids and self._near(feet, feet)):
            return False
        (x, y, z), shapes, clock = feet, self._solids.shapes, self._clock
        near = self._solids.standing(shapes.within((x, y - _WADES, z, x, y + _WADES, z)))
        if any(shapes.touches(index, (x, y + _WADES, z), clock) for index in self._pools.intersection(near)):
            return True
        met = shapes.first(near, (x, y + _WADES, z), (x, y - _WADES, z), clock, clock)
        return met is not None and met.solid in self._pools

    def shore(self, way: list[Vec3]) -> tuple[int, Vec3] | None:
        """Finds the first leg of a way that leads into one, and the last dry place on that leg."""
        for leg, (start, end) in enumerate(pairwise(way)):
            paces = math.ceil(apart(start, end) / _PACE) if self._near(start, end) else 0
            for pace in range(paces):
                if self.under(between(start, end, (pace + 1) / paces)):
                    return leg, between(start, end, max(pace - 1, 0) / paces)
        return None

    def dry_spot(self, place: Vec3, wall: WallLine) -> Vec3:
        """Finds a dry place on the field, as near to this one as it can."""
        if not self.under(place):
            return place
        around = (on_field(angle, metres) for metres in range(2, 120, 2) for angle in range(0, 360, 45))
        spots = (inside(wall, (place[0] + x, 0, place[2] + z)) for x, z in around)
        return next((spot for spot in spots if not self.under(spot)), place)

    def _near(self, a: Vec3, b: Vec3) -> bool:
        if not (self._solids and self._pools):
            return False
        (x0, x1), (z0, z1) = sorted((a[0], b[0])), sorted((a[2], b[2]))
        return not self._pools.isdisjoint(
            self._solids.shapes.within((x0, a[1] - _WADES, z0, x1, a[1] + _WADES, z1))
        )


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


def way_past(scenery: Sightlines, liquids: Liquids, wall: WallLine, start: Vec3, goal: Vec3) -> list[Vec3]:
    """Finds a path round the wall, and past anything on the field that one side step avoids.

    Where there is none past a liquid, it ends at the shore.
    """
    way = way_round(wall, start, goal)
    shore = liquids.shore([start, *way])
    if (met := shore[1] if shore else _first_obstacle(scenery, [start, *way])) is None:
        return way
    turn = math.radians(yaw_toward(start, goal))
    for aside in () if liquids.under(goal) else _SIDE_STEPS:
        corner = inside(wall, (met[0] + aside * math.cos(turn), 0, met[2] - aside * math.sin(turn)))
        detour = way_round(wall, start, corner) + way_round(wall, corner, goal)
        if _first_obstacle(scenery, [start, *detour]) is None and not liquids.shore([start, *detour]):
            return detour
    return [*way[: shore[0]], shore[1]] if shore else way


def _first_obstacle(scenery: Sightlines, way: list[Vec3]) -> Vec3 | None:
    points = np.add(way, (0, _WAIST_HIGH, 0))
    shares = scenery.meetings(points[:-1], points[1:]).tolist()
    return next(
        (between(*leg, share) for leg, share in zip(pairwise(way), shares, strict=True) if share <= 1), None
    )
