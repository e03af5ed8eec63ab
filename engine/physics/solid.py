"""A placed shape with exact 64-bit sweeps, for results that must be the same on every machine."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.physics.broad_phase import Bounds, bounds_overlap, swept_bounds
from engine.physics.convex import Gap, sweep
from engine.physics.frame import Frame, Matrix, split
from engine.physics.shapes import Shape, Triangles, pieces, stretch
from engine.values import Vec3


class SweepContact(NamedTuple):
    """The first touch of a moving ball on a solid."""

    share: float
    """Of the move."""
    normal: Vec3
    """The way that the solid's surface faces there."""


@dataclass(frozen=True)
class Solid:
    """Something that can be hit. `Solid.of` makes one."""

    shape: Shape
    frame: Frame

    @classmethod
    def of(cls, shape: Shape, matrix: Matrix) -> "Solid | None":
        """Places a shape. Returns None if the matrix scales it to nothing."""
        parts = split(matrix)
        return parts and cls(stretch(shape, parts[1]), parts[0])

    @cached_property
    def bounds(self) -> Bounds:
        frame, (x0, y0, z0, x1, y1, z1) = self.frame, self.shape.bounds
        x, y, z = frame.to_world(((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2))
        a, b, c = (
            (abs(i) * (x1 - x0) + abs(j) * (y1 - y0) + abs(k) * (z1 - z0)) * frame.scale / 2 + 1e-5
            for i, j, k in zip(frame.x, frame.y, frame.z, strict=True)
        )
        return x - a, y - b, z - c, x + a, y + b, z + c

    def sweep(
        self, start: Vec3, end: Vec3, radius: float = 0, limit: float = 1, later: Frame | None = None
    ) -> SweepContact | None:
        """The first touch of a ball, or with no radius a ray, within the share `limit` of its move.

        `later` is where the solid is as the move ends, if it moves too.
        """
        frame, shape = self.frame, self.shape
        a, b, radius = frame.to_local(start), (later or frame).to_local(end), radius / frame.scale
        if isinstance(shape, Triangles):
            touch = shape.sweep(a, b, radius, limit)
        else:
            touch = sweep(shape, a, (b[0] - a[0], b[1] - a[1], b[2] - a[2]), radius, limit)
        return touch and SweepContact(touch[0], frame.turn(touch[1], touch[2], touch[3]))

    def gap(self, point: Vec3, reach: float) -> Gap | None:
        """A point's distance from the surface and the way out, if that distance is under `reach`."""
        frame = self.frame
        local, reach = frame.to_local(point), reach / frame.scale
        gaps = (piece.gap(*local) for piece in pieces(self.shape, swept_bounds(local, local, reach)))
        distance, x, y, z = min(gaps, default=(math.inf, 0, 0, 0))
        return (distance * frame.scale, *frame.turn(x, y, z)) if distance < reach else None

    def holds(self, point: Vec3) -> bool:
        """Whether a point is inside it."""
        local = self.frame.to_local(point)
        if isinstance(self.shape, Triangles):
            return bounds_overlap(self.shape.bounds, (*local, *local)) and self.shape.holds(local)
        return self.shape.gap(*local)[0] <= 0
