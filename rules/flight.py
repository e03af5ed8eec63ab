"""A hit's whole flight, worked out at contact, so that no result depends on the frame rate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from rules.air import arcs
from rules.effects import AnyHooks, overriding
from rules.maths import FOUL_LINE, Vec3, between, bracket, field_angle
from rules.roll import Touch, roll
from rules.solids import Prize
from rules.specs import ParkSpec
from rules.swing import Hit
from rules.tuning import FlightTuning
from rules.wall import WallLine

_ON_THE_LINE = 1e-6
"""Degrees of rounding forgiven: a ball hit straight down the line is fair."""


@dataclass(frozen=True)
class AtWall:
    """A hit reaching the wall on the fly."""

    time: float
    position: Vec3
    clearance: float
    """Metres above the top. Zero or less, and it hit the wall."""


@dataclass(frozen=True)
class Verdict:
    """What the air and the wall make of a hit. Times are seconds since contact."""

    landing: Vec3
    """Where it reaches ground level, or would have but for the wall."""
    hang_s: float
    apex: float
    wall: AtWall | None

    @property
    def distance(self) -> float:
        """The carry: metres from the plate to `landing`."""
        return math.hypot(self.landing[0], self.landing[2])

    @property
    def decided_s(self) -> float:
        """When the result is plain to see: at the wall, or else on landing."""
        return self.wall.time if self.wall else self.hang_s

    @property
    def fair(self) -> bool:
        x, _, z = self.wall.position if self.wall else self.landing
        return abs(field_angle(x, z)) <= FOUL_LINE + _ON_THE_LINE

    @property
    def cleared(self) -> bool:
        return self.wall is not None and self.wall.clearance > 0

    @property
    def home_run(self) -> bool:
        return self.cleared and self.fair

    @property
    def spot(self) -> Vec3:
        """Where it first touches anything."""
        return self.wall.position if self.wall and not self.cleared else self.landing


@dataclass(frozen=True)
class Flight(Verdict):
    """A verdict, with the whole path from the bat to rest."""

    times: tuple[float, ...] = field(repr=False)
    points: tuple[Vec3, ...] = field(repr=False)
    touches: tuple[Touch, ...]
    """Each bounce off the wall, the ground or a solid, in order."""

    @property
    def touched(self) -> tuple[str, ...]:
        """The paths of the solids that it met, in order. Bouncing on along one counts once."""
        paths = (touch.solid.path for touch in self.touches if touch.solid)
        return tuple(path for path, _ in groupby(paths))

    @property
    def targets(self) -> tuple[Prize, ...]:
        """Those that it broke, in order."""
        return tuple(touch.solid.target for touch in self.touches if touch.solid and touch.solid.target)

    @property
    def rest_s(self) -> float:
        return self.times[-1]

    def position_at(self, t: float) -> Vec3:
        index, share = bracket(self.times, t)
        return between(self.points[index], self.points[index + 1], share)


def judge(
    hits: Sequence[Hit], park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()
) -> list[Verdict]:
    """The verdicts on many hits at once, which is far quicker than flying each, unless a hook pushes them."""
    batches = [[hit] for hit in hits] if overriding("force", hooks) or not hits else [hits]
    return [
        each
        for batch in batches
        for each in _verdicts(arcs(batch, park, tuning, hooks), park.wall, tuning.step_s)
    ]


def would_leave(hit: Hit, park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()) -> bool:
    """Whether the hit would be a home run in this park."""
    return judge([hit], park, tuning, hooks)[0].home_run


def fly(hit: Hit, park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()) -> Flight:
    arc, step = arcs([hit], park, tuning, hooks), tuning.step_s
    (verdict,) = _verdicts(arc, park.wall, step)
    touched = verdict.hang_s if verdict.cleared else verdict.decided_s
    steps = min(max(math.ceil(touched / step), 1), len(arc) - 1)
    times = [index * step for index in range(steps)]
    points: list[Vec3] = [(x, y, z) for x, y, z in arc[:steps, :, 0].tolist()]
    vx, vy, vz = ((arc[steps, :, 0] - arc[steps - 1, :, 0]) / step).tolist()
    if verdict.cleared:
        times.append(touched)
        points.append(verdict.landing)
        touches = [Touch(touched, verdict.landing, math.hypot(vx, vy, vz), "ground")]
    else:
        touches = roll(times, points, (vx, vy, vz), park, tuning)
    return Flight(
        verdict.landing,
        verdict.hang_s,
        verdict.apex,
        verdict.wall,
        tuple(times),
        tuple(points),
        tuple(touches),
    )


def _verdicts(arc: NDArray[np.float64], wall: WallLine, step: float) -> list[Verdict]:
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
        starts, ends = arc[moves, :, indices].tolist(), arc[moves + 1, :, indices].tolist()
        crossed = []
        for index, move, a, b in zip(indices.tolist(), moves.tolist(), starts, ends, strict=True):
            if (crossing := wall.crossing(a, b)) and (time := (move + crossing.share) * step) <= hangs[index]:
                position = between(a, b, crossing.share)
                at_wall[index] = AtWall(time, position, position[1] - crossing.top)
                crossed.append(index)
        near[:, crossed] = False
    return [
        Verdict((landing[0], 0.0, landing[2]), hang, apex, at_wall.get(index))
        for index, (landing, hang, apex) in enumerate(
            zip(landings, hangs, y.max(axis=0).tolist(), strict=True)
        )
    ]
