"""A ball that stays in the park, from its first touch until it rests. None of this changes a result."""

import math

from rules.maths import Vec3, between
from rules.solids import Touch as Touch
from rules.specs import ParkSpec
from rules.tuning import FlightTuning

_SKIN = 1e-3
"""The share of a move by which a ball stops short of the wall, so that its next move starts inside."""


def roll(
    times: list[float], points: list[Vec3], velocity: Vec3, park: ParkSpec, tuning: FlightTuning
) -> list[Touch]:
    """Extends a path whose next move, at `velocity`, touches something. Returns the bounces."""
    touches = []
    (vx, vy, vz), t, here = velocity, times[-1], points[-1]
    gravity = tuning.gravity * park.gravity
    inside, rolling = True, False
    while t < tuning.limit_s:
        step = min(tuning.step_s, tuning.limit_s - t)
        there = here[0] + vx * step, here[1] + vy * step, here[2] + vz * step
        lands = there[1] < 0
        if lands:
            share = here[1] / (here[1] - there[1])
            x, _, z = between(here, there, share)
            step, there = step * share, (x, 0.0, z)
        crossing = park.wall.crossing(here, there) if inside else None
        if crossing and between(here, there, crossing.share)[1] <= crossing.top and crossing.top > 0:
            step, there = (
                tuning.step_s * max(crossing.share, _SKIN),
                between(here, there, crossing.share - _SKIN),
            )
            touches.append(Touch(t + step, there, math.hypot(vx, vy, vz), "wall"))
            nx, nz = crossing.normal()
            into = 2 * min(vx * nx + vz * nz, 0)
            vx, vz = (vx - into * nx) * tuning.wall_bounce, (vz - into * nz) * tuning.wall_bounce
            there = there[0], max(there[1], 0.0), there[2]
        else:
            inside = inside and crossing is None
            if lands:
                touches.append(Touch(t + step, there, math.hypot(vx, vy, vz), "ground"))
                vx, vy, vz = vx * tuning.ground_grip, -vy * tuning.ground_bounce, vz * tuning.ground_grip
                rolling = vy < tuning.roll_below
        t, here = min(t + step, tuning.limit_s), there
        times.append(t)
        points.append(here)
        if not rolling:
            vy -= gravity * tuning.step_s
            continue
        speed, lost = math.hypot(vx, vz), tuning.roll_friction * tuning.step_s
        if speed <= lost:
            break
        vx, vy, vz = vx * (1 - lost / speed), 0.0, vz * (1 - lost / speed)
    return touches
