"""What a hit comes to: fair or foul, over the wall or not, and how far it carries."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rules.maths import Vec3, between, field_angle, is_fair
from rules.rulings import Ruling
from rules.solids import Prize
from rules.wall import WallLine


@dataclass(frozen=True)
class AtWall:
    """A hit reaching the wall on the fly."""

    time: float
    position: Vec3
    clearance: float
    """Metres above the top. Zero or less, and it hit the wall."""


@dataclass(frozen=True)
class Verdict:
    """The judgement of a hit against the wall and the solids. Times are seconds since contact."""

    landing: Vec3
    """Where it reaches ground level, or would have but for the wall and the solids."""
    hang_s: float
    """When it reaches `landing`."""
    apex: float
    """Its greatest height, in metres."""
    wall: AtWall | None
    """None if it lands, or meets a solid, before it gets there."""
    ruling: Ruling | None = field(default=None, kw_only=True)
    """The call, if a solid inside the park or a foul pole had a say in it."""
    target: Prize | None = field(default=None, kw_only=True)
    """The one that it hits on the fly, before it touches anything else."""

    @property
    def distance(self) -> float:
        """The carry: metres from the plate to `landing`."""
        return math.hypot(self.landing[0], self.landing[2])

    @property
    def decided_s(self) -> float:
        """The time at which the result is plain to see: by a ruling, at the wall, or else on landing."""
        if self.ruling:
            return self.ruling.time
        return self.wall.time if self.wall else self.hang_s

    @property
    def fair(self) -> bool:
        if self.ruling:
            return self.ruling.call != "foul"
        return is_fair(self.wall.position if self.wall else self.landing)

    @property
    def cleared(self) -> bool:
        """Whether it is out of the park, fair or foul: over the wall, or by a ground rule."""
        if self.ruling:
            return self.ruling.call == "home-run"
        return self.wall is not None and self.wall.clearance > 0

    @property
    def home_run(self) -> bool:
        return self.cleared and self.fair

    @property
    def spot(self) -> Vec3:
        """The point at which the hit first touches anything in the park, or else its `landing`."""
        if self.ruling:
            return self.ruling.spot
        return self.wall.position if self.wall and not self.cleared else self.landing


def short_of(wall: WallLine, verdict: Verdict) -> float:
    """Metres from a hit's landing on to the wall. Beyond the wall it is negative."""
    return wall.at(field_angle(verdict.landing[0], verdict.landing[2]))[0] - verdict.distance


def verdict_of(points: Sequence[Vec3], wall: WallLine, step: float) -> Verdict:
    """Judges one arc, as if the park had no solids. Arrays would take five times as long over so little."""
    last = next(move for move in range(len(points) - 1) if points[move + 1][1] <= 0)
    share = points[last][1] / (points[last][1] - points[last + 1][1])
    x, _, z = between(points[last], points[last + 1], share)
    hang, at_wall, nearest = (last + share) * step, None, wall.nearest**2
    for move, (start, end) in enumerate(pairwise(points[: last + 2])):
        near = end[0] * end[0] + end[2] * end[2] >= nearest
        if near and (at_wall := _at_wall(wall, start, end, move, step, hang)):
            break
    return Verdict((x, 0.0, z), hang, max(point[1] for point in points), at_wall)


def verdicts_of(arc: NDArray[np.float64], wall: WallLine, step: float) -> list[Verdict]:
    """Judges many arcs at once, as if the park had no solids. Positions are by step, axis and hit."""
    x, y, z = arc.transpose(1, 0, 2)
    every = np.arange(y.shape[1])
    last = (y[1:] <= 0).argmax(axis=0)  # the move on which each hit lands
    before, after = arc[last, :, every], arc[last + 1, :, every]
    share = before[:, 1] / (before[:, 1] - after[:, 1])
    landings = (before + (after - before) * share[:, None]).tolist()
    hangs = ((last + share) * step).tolist()

    at_wall: dict[int, AtWall] = {}
    near = wall.may_cross(x, z) & (np.arange(len(arc) - 1)[:, None] <= last)
    while len(indices := np.flatnonzero(near.any(axis=0))):  # each hit's first move that may cross, in turn
        moves = near.argmax(axis=0)[indices]
        near[moves, indices] = False
        starts, ends = arc[moves, :, indices], arc[moves + 1, :, indices]
        shares, tops = wall.through_faces(starts.T, ends.T)
        places = (starts + (ends - starts) * np.minimum(shares, 1)[:, None]).tolist()
        times, crossed = ((moves + shares) * step).tolist(), []
        rows = zip(indices.tolist(), moves.tolist(), times, places, tops.tolist(), strict=True)
        for row, (index, move, time, (px, py, pz), top) in enumerate(rows):
            if math.isnan(time):
                reached = _at_wall(wall, starts[row].tolist(), ends[row].tolist(), move, step, hangs[index])
            else:
                reached = AtWall(time, (px, py, pz), py - top) if time <= hangs[index] else None
            if reached:
                at_wall[index] = reached
                crossed.append(index)
        near[:, crossed] = False
    return [
        Verdict((landing[0], 0.0, landing[2]), hang, apex, at_wall.get(index))
        for index, (landing, hang, apex) in enumerate(
            zip(landings, hangs, y.max(axis=0).tolist(), strict=True)
        )
    ]


def _at_wall(wall: WallLine, start: Vec3, end: Vec3, move: int, step: float, hang: float) -> AtWall | None:
    if (crossing := wall.crossing(start, end)) and (time := (move + crossing.share) * step) <= hang:
        position = between(start, end, crossing.share)
        return AtWall(time, position, position[1] - crossing.top)
    return None
