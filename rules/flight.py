"""A hit's whole flight, worked out at contact, so that no result depends on the frame rate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from rules.air import arc, arcs
from rules.effects import AnyHooks, overriding
from rules.maths import Vec3, between, bracket
from rules.meetings import first_meetings, free_s
from rules.roll import GroundRoll, roll
from rules.rulings import OnTheFly, Ruling, first_in_the_way, pole_call, ruling_of
from rules.solids import Prize, Touch
from rules.specs import ParkSpec
from rules.swing import Hit
from rules.tuning import FlightTuning
from rules.verdict import Verdict, verdict_of, verdicts_of

_FEW_PUSHED = 32
"""Under a `force` hook, arrays are slower for fewer hits than this."""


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
        """The targets that the hit broke, in order."""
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
    """The verdicts on many hits at once, which is far quicker than flying each."""
    step = tuning.step_s
    if len(hits) < (_FEW_PUSHED if overriding("force", hooks) else 2):
        singly = ((hit, arc(hit, park, tuning, hooks)) for hit in hits)
        return [
            _met(hit, points, verdict_of(points, park.wall, step), park, tuning)[0] for hit, points in singly
        ]
    together = arcs(hits, park, tuning, hooks)
    verdicts = verdicts_of(together, park.wall, step)
    meetings = first_meetings(hits, together, verdicts, park.solids, step) if park.solids else {}
    for index, met in meetings.items():
        verdict = verdicts[index]
        if _is_past_the_wall(met, verdict):
            verdicts[index] = _past_the_wall(met, verdict, park)
        else:
            points = together[: met.move + 2, :, index].tolist()
            verdicts[index], _ = _deflected(hits[index], points, met, verdict, park, tuning)
    return verdicts


def would_leave(hit: Hit, park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()) -> bool:
    """Whether the hit would be a home run in this park."""
    return judge([hit], park, tuning, hooks)[0].home_run


def fly(hit: Hit, park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()) -> Flight:
    """A hit's verdict, and its path to rest."""
    points, step = arc(hit, park, tuning, hooks), tuning.step_s
    verdict, path = _met(hit, points, verdict_of(points, park.wall, step), park, tuning)
    if path:
        times, points, touches = path.times, path.points, path.finish()
    else:
        moves = min(max(math.ceil(free_s(verdict) / step), 1), len(points) - 1)
        times, points, velocity = _so_far(points, moves - 1, step)
        touches = roll(times, points, velocity, park, tuning, hit.clock)
    return Flight(**vars(verdict), times=tuple(times), points=tuple(points), touches=tuple(touches))


def _met(
    hit: Hit, points: list[Vec3], verdict: Verdict, park: ParkSpec, tuning: FlightTuning
) -> tuple[Verdict, GroundRoll | None]:
    """The verdict once solids are counted, and the path on from the first, if one is in the arc's way."""
    solids, step = park.solids, tuning.step_s
    if solids is None or not (met := first_in_the_way(points, free_s(verdict), solids, hit.clock, step)):
        return verdict, None
    return _deflected(hit, points, met, verdict, park, tuning)


def _deflected(
    hit: Hit, points: list[Vec3], met: OnTheFly, verdict: Verdict, park: ParkSpec, tuning: FlightTuning
) -> tuple[Verdict, GroundRoll]:
    assert park.solids is not None
    times, points, velocity = _so_far(points, met.move, tuning.step_s)
    path = GroundRoll(
        [*times, met.time], [*points, met.position], velocity, park, tuning, hit.clock, met.meeting
    )
    if _is_past_the_wall(met, verdict):
        return _past_the_wall(met, verdict, park), path
    target = park.solids.met(met.meeting.solid).target
    return replace(verdict, wall=None, ruling=ruling_of(path, park.wall), target=target), path


def _is_past_the_wall(met: OnTheFly, verdict: Verdict) -> bool:
    return verdict.wall is not None and met.time > verdict.wall.time


def _past_the_wall(met: OnTheFly, verdict: Verdict, park: ParkSpec) -> Verdict:
    """Out there a solid matters only if it is a target or a foul pole."""
    assert park.solids is not None
    solid = park.solids.met(met.meeting.solid)
    off_a_pole = pole_call(solid, met.position, park.wall)
    ruling = Ruling(solid.call, met.time, met.position, solid.label) if off_a_pole else None
    return replace(verdict, ruling=ruling, target=solid.target)


def _so_far(points: list[Vec3], move: int, step: float) -> tuple[list[float], list[Vec3], Vec3]:
    """An arc's times and points up to the start of a move, and that move's velocity."""
    vx, vy, vz = (
        (after - before) / step for before, after in zip(points[move], points[move + 1], strict=True)
    )
    return [index * step for index in range(move + 1)], points[: move + 1], (vx, vy, vz)
