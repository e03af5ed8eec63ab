"""A hit's arc through the air, as if there were no wall.

The arithmetic never branches on a ball, so the same lines move one ball on floats or thousands on arrays.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules.effects import AnyHooks, overriding
from rules.forces import Point, on_many
from rules.maths import MPH, Vec3, on_field
from rules.specs import ParkSpec
from rules.swing import Hit
from rules.tuning import FlightTuning

Number = Any
"""A float, or an array with one for each ball."""

Force = Callable[[float, Point, Point, Any], Point]
"""Takes the time, the position, the velocity, and whether the ball is still in the air."""

_TINY = 1e-12
"""Keeps a ball that is still, or going straight up, from dividing by zero."""
_FARTHEST = 1e6
_USUAL_STEPS = 400


@dataclass(frozen=True, kw_only=True)
class Relaunch(Hit):
    """A ball that sets off again in the middle of a flight."""

    start_s: float
    """Since contact."""
    spin_launch: float
    """The launch that would give it the spin that it has."""


def arc(hit: Hit, park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()) -> list[Vec3]:
    """A hit's position at each step, until it has reached the ground."""
    since = hit.start_s if isinstance(hit, Relaunch) else 0
    points = list(_trace(_start(hit, tuning), park, tuning, _forces(hooks, _on_one), bool, since))
    if math.hypot(*points[-1]) < _FARTHEST:
        return points
    return [(x, y, z) for x, y, z in _brought_down(np.array(points)[:, :, None])[:, :, 0].tolist()]


def arcs(
    hits: Sequence[Hit], park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()
) -> NDArray[np.float64]:
    """Positions by step, axis and hit, until every hit has reached the ground."""
    if len(hits) == 1:
        return np.array(arc(hits[0], park, tuning, hooks))[:, :, None]
    starts = np.array([_start(hit, tuning) for hit in hits]).T.copy()
    room, steps = np.empty((_USUAL_STEPS, 3, len(hits))), 0
    with np.errstate(over="ignore", invalid="ignore"):
        for x, y, z in _trace(starts, park, tuning, _forces(hooks, on_many), np.count_nonzero):
            if steps == len(room):
                room = np.concatenate([room, room])
            room[steps, 0], room[steps, 1], room[steps, 2] = x, y, z
            steps += 1
    traced = room[:steps]
    return traced if abs(traced[-1]).max() < _FARTHEST else _brought_down(traced)


def _forces(hooks: Sequence[AnyHooks], asking: Callable[..., Point]) -> list[Force]:
    return [partial(asking, each) for each in overriding("force", hooks)]


def _on_one(hooks: AnyHooks, t: float, position: Vec3, velocity: Vec3, _: bool) -> Vec3:
    force: Vec3 = hooks.force(t, position, velocity)
    return force


def _brought_down(traced: NDArray[np.float64]) -> NDArray[np.float64]:
    """Air too thick for the step flings a ball ever further. It comes down where it was before that."""
    lost = np.logical_or.accumulate(~(abs(traced) < _FARTHEST).all(axis=1), axis=0)
    last = traced[(~lost).sum(axis=0) - 1, :, np.arange(lost.shape[1])] * (1, 0, 1)
    return np.where(lost[:, None], last.T, traced)


def _start(hit: Hit, tuning: FlightTuning) -> tuple[float, ...]:
    speed, launch = hit.mph * MPH, math.radians(hit.launch)
    vx, vz = on_field(hit.direction, speed * math.cos(launch))
    spun_at = hit.spin_launch if isinstance(hit, Relaunch) else hit.launch
    rpm = tuning.rpm_per_degree * (spun_at - tuning.spinless_launch)
    rim_speed = tuning.spin_radius * rpm * math.tau / 60
    return *hit.origin, vx, speed * math.sin(launch), vz, rim_speed, hit.curve, hit.gravity


def _trace(
    start: Any,
    park: ParkSpec,
    tuning: FlightTuning,
    pushing: Sequence[Force],
    some: Callable[[Any], Any],
    since: float = 0,
) -> Iterator[Point]:
    x, y, z, vx, vy, vz, rim_speed, curve, extra_gravity = start
    wind_x, wind_z = park.wind
    windy = bool(wind_x or wind_z)
    air = tuning.air * park.air
    gravity = tuning.gravity * park.gravity * extra_gravity
    back = tuning.curve_drag * abs(curve)
    least_drag, drag_slope = tuning.least_drag, tuning.drag_per_mph / MPH
    spare_drag = tuning.drag + tuning.drag_per_mph * tuning.drag_mph - least_drag
    lift_top, lift_bottom, lift_slope = air * rim_speed, tuning.lift[0] * abs(rim_speed), tuning.lift[1]

    def acceleration(vx: Number, vy: Number, vz: Number) -> tuple[Number, Number, Number]:
        ux, uz = (vx - wind_x, vz - wind_z) if windy else (vx, vz)
        level_squared = ux * ux + uz * uz + _TINY
        level, speed = level_squared**0.5, (level_squared + vy * vy) ** 0.5
        spare = spare_drag - drag_slope * speed
        drag = air * speed * (least_drag + (spare + abs(spare)) * 0.5)  # that is, max(spare, 0)
        lift = lift_top * speed / (lift_bottom + lift_slope * speed)
        slowing = drag + lift * vy / level
        heading = (vx * vx + vz * vz + _TINY) ** 0.5 if windy else level
        return (
            -slowing * ux - (curve * vz + back * vx) / heading,
            lift * level - drag * vy - gravity,
            (curve * vx - back * vz) / heading - slowing * uz,
        )

    def pushed(t: float, *state: float) -> tuple[Number, Number, Number]:
        x, y, z, vx, vy, vz = state
        ax, ay, az = acceleration(vx, vy, vz)
        for force in pushing:
            fx, fy, fz = force(since + t, (x, y, z), (vx, vy, vz), flying)
            ax, ay, az = ax + fx, ay + fy, az + fz
        return ax, ay, az

    step, half = tuning.step_s, tuning.step_s / 2
    flying = y > -math.inf
    yield x, y, z
    for count in range(int((tuning.limit_s - since) / step) - 1):
        ax, ay, az = pushed(count * step, x, y, z, vx, vy, vz) if pushing else acceleration(vx, vy, vz)
        mx, my, mz = vx + ax * half, vy + ay * half, vz + az * half
        if pushing:
            ax, ay, az = pushed(count * step + half, x + vx * half, y + vy * half, z + vz * half, mx, my, mz)
        else:
            ax, ay, az = acceleration(mx, my, mz)
        x, y, z = x + mx * step, y + my * step, z + mz * step
        vx, vy, vz = vx + ax * step, vy + ay * step, vz + az * step
        yield x, y, z
        flying = flying & (y > 0)
        if not some(flying):
            return
    yield x, y * 0, z  # out of time: it comes down where it is
