"""A hit's whole flight, worked out at contact, so that no result depends on the frame rate."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from rules.air import arcs
from rules.effects import AnyHooks, overriding
from rules.maths import Vec3, between, bracket
from rules.roll import Over, Roll, roll
from rules.rulings import OnTheFly, Ruling, first_in_the_way, pole_call, ruling_of
from rules.solids import Prize, Solids, Touch
from rules.specs import ParkSpec
from rules.swing import Hit
from rules.tuning import FlightTuning
from rules.verdict import AtWall as AtWall
from rules.verdict import Verdict as Verdict
from rules.verdict import verdicts_of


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
    if len(hits) > 1 and not overriding("force", hooks):
        return _judged(hits, park, tuning, ())
    return [verdict for hit in hits for verdict in _judged([hit], park, tuning, hooks)]


def would_leave(hit: Hit, park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()) -> bool:
    """Whether the hit would be a home run in this park."""
    return judge([hit], park, tuning, hooks)[0].home_run


def fly(hit: Hit, park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()) -> Flight:
    """A hit's verdict, and its path to rest."""
    arc = arcs([hit], park, tuning, hooks)
    (verdict,) = verdicts_of(arc, park.wall, tuning.step_s)
    axes = arc[:, :, 0].T.tolist()
    if met := _first_solid(hit, axes, verdict, park, tuning):
        path, events = _deflected(hit, axes, met, park, tuning)
        verdict = _ruled(verdict, met, path, events, park)
        deque(events, maxlen=0)
        times, points, touches = path.times, path.points, path.touches
    else:
        moves = min(max(math.ceil(_free_s(verdict) / tuning.step_s), 1), len(arc) - 1)
        times, points, velocity = _so_far(axes, moves - 1, tuning.step_s)
        touches = roll(times, points, velocity, park, tuning, hit.clock)
    return Flight(**vars(verdict), times=tuple(times), points=tuple(points), touches=tuple(touches))


def _judged(
    hits: Sequence[Hit], park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks]
) -> list[Verdict]:
    arc = arcs(hits, park, tuning, hooks)
    verdicts = verdicts_of(arc, park.wall, tuning.step_s)
    if park.solids is None:
        return verdicts
    for index in _touching(hits, arc, verdicts, park.solids, tuning.step_s) if len(hits) > 1 else [0]:
        hit, axes = hits[index], arc[:, :, index].T.tolist()
        if met := _first_solid(hit, axes, verdicts[index], park, tuning):
            verdicts[index] = _ruled(verdicts[index], met, *_deflected(hit, axes, met, park, tuning), park)
    return verdicts


def _touching(
    hits: Sequence[Hit], arc: NDArray[np.float64], verdicts: Sequence[Verdict], solids: Solids, step: float
) -> set[int]:
    """The few hits that must be flown singly: those whose arc meets a solid that could change the verdict."""
    seconds = np.array([(verdict.decided_s, _free_s(verdict)) for verdict in verdicts])
    inside, free = np.minimum(np.ceil(seconds.T / step), len(arc) - 1).astype(np.intp)
    clocks, touching = np.array([hit.clock for hit in hits]), set[int]()
    for solid, near, moves in solids.shapes.near(
        arc, [(inside, None), (free, solids.far_reaching)], clocks, step
    ):
        starts, ends = arc[moves, :, near].tolist(), arc[moves + 1, :, near].tolist()
        instants = (clocks[near] + moves * step).tolist()
        for index, start, end, since in zip(near.tolist(), starts, ends, instants, strict=True):
            if index not in touching and solids.shapes.first((solid,), start, end, since, since + step):
                touching.add(index)
    return touching


def _free_s(verdict: Verdict) -> float:
    """How long the arc lasts if no solid is in its way."""
    return verdict.wall.time if verdict.wall and verdict.wall.clearance <= 0 else verdict.hang_s


def _first_solid(
    hit: Hit, axes: list[list[float]], verdict: Verdict, park: ParkSpec, tuning: FlightTuning
) -> OnTheFly | None:
    if park.solids is None:
        return None
    return first_in_the_way(axes, _free_s(verdict), park.solids, hit.clock, tuning.step_s)


def _so_far(axes: list[list[float]], move: int, step: float) -> tuple[list[float], list[Vec3], Vec3]:
    """An arc's times and points up to the start of a move, and that move's velocity."""
    xs, ys, zs = axes
    points = list(zip(xs[: move + 1], ys, zs, strict=False))
    vx, vy, vz = ((axis[move + 1] - axis[move]) / step for axis in axes)
    return [index * step for index in range(move + 1)], points, (vx, vy, vz)


def _deflected(
    hit: Hit, axes: list[list[float]], met: OnTheFly, park: ParkSpec, tuning: FlightTuning
) -> tuple[Roll, Iterator[Touch | Over]]:
    times, points, velocity = _so_far(axes, met.move, tuning.step_s)
    path = Roll([*times, met.time], [*points, met.position], velocity, park, tuning, hit.clock)
    return path, path.run(met.meeting)


def _ruled(
    verdict: Verdict, met: OnTheFly, path: Roll, events: Iterator[Touch | Over], park: ParkSpec
) -> Verdict:
    assert park.solids is not None
    solid = park.solids.met(met.meeting.solid)
    if verdict.wall is None or met.time <= verdict.wall.time:
        return replace(verdict, wall=None, ruling=ruling_of(events, path, park.wall), target=solid.target)
    if pole_call(solid, met.position, park.wall):
        return replace(
            verdict, ruling=Ruling(solid.call, met.time, met.position, solid.label), target=solid.target
        )
    return replace(verdict, target=solid.target)
