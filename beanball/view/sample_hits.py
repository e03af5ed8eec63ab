"""Finds a hit of each kind in any park, for those who want to look at one."""

import math
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from beanball.derby import Derby
from components.solids import Target
from engine import MotionSystem, Node, UserError, to_id, unknown
from engine.physics.extent import extent_of
from rules.air import arcs
from rules.maths import FOUL_LINE, Vec3, field_angle, on_field
from rules.specs import ParkSpec
from rules.swing import Hit
from rules.tuning import FlightTuning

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
_TARGET_LAUNCHES = 27, 34, 20, 42, 14, 50, 8
KINDS = "grounder", *_MARKS, "target"


def sample_hit(derby: Derby, wanted: str, origin: Vec3) -> Hit:
    """Makes a test hit from a kind, a target's label, or MPH,LAUNCH,DIRECTION. Raises UserError if it can't.

    It may move the park's things, so the derby must be one that will not be played.
    """
    if "," in wanted:
        return _typed(wanted, origin)
    kind, targets = to_id(wanted), [each for _, each in derby.world.query(Node, Target)]
    if kind == "grounder":
        return Hit(origin, *_GROUNDER)
    if kind not in _MARKS:
        chosen = [node for node, target in targets if kind in ("target", to_id(target.label))]
        if not chosen and kind != "target":
            raise UserError(unknown("hit", wanted, {*KINDS, *(to_id(each.label) for _, each in targets)}))
        return _at_a_target(derby, chosen, origin)
    mark = _MARKS[kind]
    distance, top = derby.at_bat.setup.park.wall.at(mark.angle)
    x, z = on_field(mark.angle, distance * mark.share)
    point = x, top * mark.wall_heights + mark.above, z
    # A high wall needs a steeper hit.
    launch = max(mark.launch, 2.2 * math.degrees(math.atan2(point[1], distance))) if point[1] else mark.launch
    return through(
        Hit(origin, 0, launch, mark.angle), point, derby.at_bat.setup.park, derby.at_bat.tuning.flight
    )[0]


def _at_a_target(derby: Derby, targets: list[Node], origin: Vec3) -> Hit:
    """The first hit found that breaks one of them. One that moves is aimed at where it will be."""
    at_bat, motion = derby.at_bat, MotionSystem(derby.world)
    clock = at_bat.release_clock + at_bat.pitch.flight_s
    for node, launch in product(targets, _TARGET_LAUNCHES):
        hit, seconds = Hit(origin, 0, launch, 0, clock=clock), 4.0
        for _ in range(3):
            motion.process(clock + seconds - motion.time)
            point, _ = extent_of(node)
            hit = replace(hit, direction=field_angle(point[0], point[2]))
            hit, seconds = through(hit, point, at_bat.setup.park, at_bat.tuning.flight)
        broken = at_bat.umpire.flight(at_bat.pitch, hit).targets
        if broken and node.path.endswith(broken[0].path):
            return hit
    raise UserError("no hit was found that reaches it" if targets else "this park has no target")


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


def through(hit: Hit, point: Vec3, park: ParkSpec, tuning: FlightTuning) -> tuple[Hit, float]:
    """The hit with the speed and direction that take it through a point in any wind, and when it is there."""
    away = math.hypot(point[0], point[2])
    for _ in range(4):
        low, high = _MPH
        for _ in range(16):
            hit = replace(hit, mph=(low + high) / 2)
            path = arcs([hit], park, tuning)[:, :, 0].T
            out = np.hypot(path[0], path[2])
            x, y, z = (float(np.interp(away, out, axis)) for axis in path)
            low, high = (hit.mph, high) if out[-1] < away or y < point[1] else (low, hit.mph)
        hit = replace(hit, direction=hit.direction + field_angle(point[0], point[2]) - field_angle(x, z))
    return hit, float(np.interp(away, out, np.arange(len(out)))) * tuning.step_s
