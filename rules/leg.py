"""One leg of a flight: a ball's path from a bat or a redirection, if nothing answers its events."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from rules.air import Relaunch, arc, arcs
from rules.effects import AnyHooks, overriding
from rules.maths import Vec3, between, bracket
from rules.meetings import arc_s, first_meetings
from rules.roll import GroundRoll, Push, roll
from rules.rulings import OnTheFly, Ruling, first_in_the_way, pole_call, ruling_of
from rules.solids import Touch
from rules.specs import ParkSpec
from rules.swing import Hit
from rules.tuning import FlightTuning
from rules.verdict import Verdict, verdict_of, verdicts_of

_FEW_PUSHED = 32
"""Under a `force` hook, arrays are slower for fewer hits than this."""


@dataclass(frozen=True)
class FlightLeg(Verdict):
    """A verdict, with the path to rest."""

    times: tuple[float, ...] = field(repr=False)
    points: Sequence[Vec3] = field(repr=False)
    touches: tuple[Touch, ...]
    """Each bounce off the wall, the ground or a solid, in order."""

    @property
    def rest_s(self) -> float:
        """When the ball comes to rest."""
        return self.times[-1]

    def position_at(self, t: float) -> Vec3:
        """Finds the ball at some seconds since contact."""
        index, share = bracket(self.times, t)
        return between(self.points[index], self.points[index + 1], share)

    def later(self, by: float) -> "FlightLeg":
        """Shifts all its times."""
        return replace(
            self,
            hang_s=self.hang_s + by,
            wall=self.wall and replace(self.wall, time=self.wall.time + by),
            ruling=self.ruling and replace(self.ruling, time=self.ruling.time + by),
            times=tuple([time + by for time in self.times]),
            touches=tuple(replace(touch, time=touch.time + by) for touch in self.touches),
        )


def judge_legs(
    hits: Sequence[Hit], park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks]
) -> tuple[list[Verdict], NDArray[np.float64] | None]:
    """Judges many hits as if no hook answered their events. Also gives their arcs, if flown together."""
    step = tuning.step_s
    if len(hits) < (_FEW_PUSHED if overriding("force", hooks) else 2):
        singly = ((hit, arc(hit, park, tuning, hooks)) for hit in hits)
        return [
            _met(hit, points, verdict_of(points, park.wall, step), park, tuning, hooks)[0]
            for hit, points in singly
        ], None
    together = arcs(hits, park, tuning, hooks)
    verdicts = verdicts_of(together, park.wall, step)
    meetings = first_meetings(hits, together, verdicts, park.solids, step) if park.solids else {}
    for index, met in meetings.items():
        verdict = verdicts[index]
        if _is_past_the_wall(met, verdict):
            verdicts[index] = _past_the_wall(met, verdict, park)
        else:
            points = together[: met.move + 2, :, index].tolist()
            verdicts[index], _ = _deflected(hits[index], points, met, verdict, park, tuning, hooks)
    return verdicts, together


def fly_leg(hit: Hit, park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()) -> FlightLeg:
    """A hit's verdict, and its path to rest."""
    points, step = arc(hit, park, tuning, hooks), tuning.step_s
    verdict, path = _met(hit, points, verdict_of(points, park.wall, step), park, tuning, hooks)
    if path:
        times, points, touches = path.times, path.points, path.finish()
    else:
        moves = min(max(math.ceil(arc_s(verdict) / step), 1), len(points) - 1)
        times, points, velocity = _so_far(points, moves - 1, step)
        touches = roll(times, points, velocity, park, tuning, hit.clock, _pushing(hit, hooks))
    return FlightLeg(**vars(verdict), times=tuple(times), points=tuple(points), touches=tuple(touches))


def _met(
    hit: Hit,
    points: list[Vec3],
    verdict: Verdict,
    park: ParkSpec,
    tuning: FlightTuning,
    hooks: Sequence[AnyHooks],
) -> tuple[Verdict, GroundRoll | None]:
    """The verdict once solids are counted, and the path on from the first, if one is in the arc's way."""
    solids, step = park.solids, tuning.step_s
    if solids is None or not (met := first_in_the_way(points, arc_s(verdict), solids, hit.clock, step)):
        return verdict, None
    return _deflected(hit, points, met, verdict, park, tuning, hooks)


def _deflected(
    hit: Hit,
    points: list[Vec3],
    met: OnTheFly,
    verdict: Verdict,
    park: ParkSpec,
    tuning: FlightTuning,
    hooks: Sequence[AnyHooks],
) -> tuple[Verdict, GroundRoll]:
    assert park.solids is not None
    times, points, velocity = _so_far(points, met.move, tuning.step_s)
    path = GroundRoll(
        [*times, met.time],
        [*points, met.position],
        velocity,
        park,
        tuning,
        hit.clock,
        met.meeting,
        _pushing(hit, hooks),
    )
    if _is_past_the_wall(met, verdict):
        return _past_the_wall(met, verdict, park), path
    target = park.solids.met(met.meeting.solid).target
    return replace(verdict, wall=None, ruling=ruling_of(path, park.wall), target=target), path


def _pushing(hit: Hit, hooks: Sequence[AnyHooks]) -> Push | None:
    since, pushing = hit.start_s if isinstance(hit, Relaunch) else 0, overriding("ground_force", hooks)

    def push(t: float, position: Vec3, velocity: Vec3) -> Vec3:
        x, y, z = map(
            sum, zip(*(each.ground_force(since + t, position, velocity) for each in pushing), strict=True)
        )
        return x, y, z

    return push if pushing else None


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
