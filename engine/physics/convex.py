"""Convex pieces, and sweeping a ball against one.

A piece answers a single question: how far is this point from you, and which way is out? Sweeps, overlaps
and pushing out are all built on that. Plain floats, because NumPy is slower for one point at a time.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from engine.physics.broad_phase import Bounds
from engine.values import Vec3

Gap = tuple[float, float, float, float]
"""A point's distance from a surface, negative inside; then the unit direction that leads away from it."""

TOUCHING = 1e-6
"""A gap as small as this is a touch."""


class Convex(Protocol):
    @property
    def bounds(self) -> Bounds: ...

    def gap(self, x: float, y: float, z: float) -> Gap: ...


def sweep(piece: Convex, start: Vec3, move: Vec3, radius: float, limit: float) -> Gap | None:
    """The share of a move, up to `limit`, at which a ball first touches a piece; then the normal there.

    A convex piece lies wholly behind the plane at its nearest point, so the ball can always go as far as
    that plane. No step can pass through anything, however long the move, and a flat face takes one step.
    """
    (x, y, z), (dx, dy, dz) = start, move
    share = 0.0
    for _ in range(64):
        gap, nx, ny, nz = piece.gap(x + dx * share, y + dy * share, z + dz * share)
        closing = -(dx * nx + dy * ny + dz * nz)
        if closing <= 1e-12 or gap < -TOUCHING:
            return None
        if gap - radius <= TOUCHING:
            break
        share += (gap - radius - TOUCHING / 2) / closing
        if share > limit:
            return None
    return share, nx, ny, nz


@dataclass(frozen=True)
class Block:
    """A box, grown on all sides by `round`. A grown point is a sphere, and a grown line a capsule."""

    half: Vec3
    round: float = 0

    @cached_property
    def bounds(self) -> Bounds:
        x, y, z = (half + self.round for half in self.half)
        return -x, -y, -z, x, y, z

    def gap(self, x: float, y: float, z: float) -> Gap:
        half_x, half_y, half_z = self.half
        ox = x - half_x if x > half_x else x + half_x if x < -half_x else 0.0
        oy = y - half_y if y > half_y else y + half_y if y < -half_y else 0.0
        oz = z - half_z if z > half_z else z + half_z if z < -half_z else 0.0
        if out := math.sqrt(ox * ox + oy * oy + oz * oz):
            return out - self.round, ox / out, oy / out, oz / out
        return max(
            (abs(y) - half_y - self.round, 0.0, math.copysign(1, y), 0.0),
            (abs(x) - half_x - self.round, math.copysign(1, x), 0.0, 0.0),
            (abs(z) - half_z - self.round, 0.0, 0.0, math.copysign(1, z)),
            key=lambda face: face[0],
        )


@dataclass(frozen=True)
class Frustum:
    """A cylinder about y with a radius for each end, grown by `round`. A cone's top radius is 0."""

    bottom: float
    top: float
    half_height: float
    round: float = 0

    @cached_property
    def bounds(self) -> Bounds:
        out, up = max(self.bottom, self.top) + self.round, self.half_height + self.round
        return -out, -up, -out, out, up, out

    def gap(self, x: float, y: float, z: float) -> Gap:
        out = math.sqrt(x * x + z * z)
        distance, outward, up = self._in_profile(out, y)
        if not out:
            return distance - self.round, outward, up, 0.0
        return distance - self.round, outward * x / out, up, outward * z / out

    def _in_profile(self, out: float, y: float) -> Vec3:
        half, bottom = self.half_height, self.bottom
        if abs(y) >= half and out <= (self.top if y > 0 else bottom):
            return abs(y) - half, 0.0, math.copysign(1, y)
        run, rise = self.top - bottom, 2 * half
        side = math.sqrt(run * run + rise * rise)
        along = ((out - bottom) * run + (y + half) * rise) / side if side else 0.0
        past = ((out - bottom) * rise - (y + half) * run) / side if side else out - bottom
        if past <= 0 and abs(y) < half:
            return max((past, rise / side, -run / side), (abs(y) - half, 0.0, math.copysign(1, y)))
        if 0 < along < side and past > 0:
            return past, rise / side, -run / side
        a, b = (out - self.top, y - half) if along >= side / 2 else (out - bottom, y + half)
        rim = math.sqrt(a * a + b * b)
        return (rim, a / rim, b / rim) if rim else (0.0, 1.0, 0.0)


class Triangle:
    """One face of a mesh, solid from both sides. It must have an area."""

    __slots__ = ("_edges", "bounds", "plane")

    def __init__(self, a: Vec3, b: Vec3, c: Vec3) -> None:
        xs, ys, zs = zip(a, b, c, strict=True)
        self.bounds: Bounds = min(xs), min(ys), min(zs), max(xs), max(ys), max(zs)
        runs = [(q[0] - p[0], q[1] - p[1], q[2] - p[2]) for p, q in ((a, b), (b, c), (c, a))]
        (ux, uy, uz), (vx, vy, vz), _ = runs
        nx, ny, nz = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
        area = math.sqrt(nx * nx + ny * ny + nz * nz)
        nx, ny, nz = nx / area, ny / area, nz / area
        self.plane = nx, ny, nz, nx * a[0] + ny * a[1] + nz * a[2]
        """Its normal, and how far along that it lies."""
        self._edges = [
            (*corner, x, y, z, y * nz - z * ny, z * nx - x * nz, x * ny - y * nx)
            for corner, (x, y, z) in zip((a, b, c), runs, strict=True)
        ]

    def gap(self, x: float, y: float, z: float) -> Gap:
        nearest = None
        for px, py, pz, dx, dy, dz, out_x, out_y, out_z in self._edges:
            ox, oy, oz = x - px, y - py, z - pz
            if ox * out_x + oy * out_y + oz * out_z > 0:
                share = (ox * dx + oy * dy + oz * dz) / (dx * dx + dy * dy + dz * dz)
                share = 0.0 if share < 0 else 1.0 if share > 1 else share
                ox, oy, oz = ox - dx * share, oy - dy * share, oz - dz * share
                away = math.sqrt(ox * ox + oy * oy + oz * oz)
                if away and (nearest is None or away < nearest[0]):
                    nearest = away, ox / away, oy / away, oz / away
        if nearest is not None:
            return nearest
        nx, ny, nz, offset = self.plane
        height = x * nx + y * ny + z * nz - offset
        return (height, nx, ny, nz) if height >= 0 else (-height, -nx, -ny, -nz)
