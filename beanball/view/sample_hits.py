"""Finds a hit of each kind in any park, for those who want to look at one."""

import math
from dataclasses import dataclass, replace

import numpy as np

from beanball.derby import Derby
from engine.errors import UserError, unknown
from engine.values import to_id
from rules.air import arcs
from rules.maths import FOUL_LINE, Vec3, field_angle, on_field
from rules.swing import Hit

_MPH = 10.0, 300.0


@dataclass(frozen=True)
class _Mark:
    """A point to hit through, set by the wall so that it suits any park."""

    angle: float
    launch: float
    share: float = 1
    """Of the wall's distance."""
    wall_heights: float = 0
    above: float = 0
    """Metres more."""


_MARKS = {
    "liner": _Mark(16, 13, share=0.72),
    "catch": _Mark(-18, 38, share=0.8),
    "pop-up": _Mark(24, 55, share=0.45),
    "foul": _Mark(56, 34, share=0.7),
    "wall": _Mark(-12, 21, wall_heights=0.65),
    "pole": _Mark(FOUL_LINE - 0.02, 29, wall_heights=1, above=8),
    "home-run": _Mark(-25, 31, wall_heights=1, above=9),
    "long": _Mark(-9, 29, share=1.5),
}
_GROUNDER = 88, 0, -25
KINDS = "grounder", *_MARKS


def sample_hit(derby: Derby, wanted: str, origin: Vec3) -> Hit:
    """`wanted` is a kind, or MPH,LAUNCH,DIRECTION. Raises UserError."""
    if "," in wanted:
        return _typed(wanted, origin)
    if to_id(wanted) == "grounder":
        return Hit(origin, *_GROUNDER)
    if to_id(wanted) not in _MARKS:
        raise UserError(unknown("hit", wanted, KINDS))
    mark = _MARKS[to_id(wanted)]
    distance, top = derby.at_bat.setup.park.wall.at(mark.angle)
    x, z = on_field(mark.angle, distance * mark.share)
    point = x, top * mark.wall_heights + mark.above, z
    # A high wall needs a steeper hit.
    launch = max(mark.launch, 2.2 * math.degrees(math.atan2(point[1], distance))) if point[1] else mark.launch
    return _through(derby, Hit(origin, 0, launch, mark.angle), point)


def _typed(text: str, origin: Vec3) -> Hit:
    try:
        mph, launch, direction = map(float, text.split(","))
    except ValueError:
        mph = launch = direction = math.nan
    if not (0 < mph <= _MPH[1] and abs(launch) <= 90 and abs(direction) <= 180):
        raise UserError(
            f"--hit should be MPH,LAUNCH,DIRECTION, like 105,28,-20, up to {_MPH[1]:g},90,180, not '{text}'"
        )
    return Hit(origin, mph, launch, direction)


def _through(derby: Derby, hit: Hit, point: Vec3) -> Hit:
    """The hit, with the speed and the direction that take it through a point, whatever the wind."""
    at_bat, away = derby.at_bat, math.hypot(point[0], point[2])
    for _ in range(4):
        low, high = _MPH
        for _ in range(16):
            hit = replace(hit, mph=(low + high) / 2)
            path = arcs([hit], at_bat.setup.park, at_bat.tuning.flight)[:, :, 0].T
            out = np.hypot(path[0], path[2])
            x, y, z = (float(np.interp(away, out, axis)) for axis in path)
            low, high = (hit.mph, high) if out[-1] < away or y < point[1] else (low, hit.mph)
        hit = replace(hit, direction=hit.direction + field_angle(point[0], point[2]) - field_angle(x, z))
    return hit
