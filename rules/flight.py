"""A hit's whole flight, worked out ahead, so that no result depends on the frame rate."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from rules.ball_in_flight import BallInFlight
from rules.effects import AnyHooks, overriding
from rules.flight_events import Dropped, FlightAct, FlightChange
from rules.leg import FlightLeg, judge_legs
from rules.maths import Vec2
from rules.solids import Prize, Touch
from rules.solver import Solver
from rules.specs import ParkSpec
from rules.swing import Hit, Swing
from rules.tuning import FlightTuning
from rules.verdict import Verdict


@dataclass(frozen=True)
class Flight(FlightLeg):
    """One ball's verdict, with its whole path from the bat to rest.

    A hit is given as its best ball, which has the rest as its `others`. A ball that was split off shares
    its parent's path until `start_s`.
    """

    ball: int = field(default=0, kw_only=True)
    """0 for the hit itself, and from 1 for those split off."""
    others: tuple["Flight", ...] = field(default=(), kw_only=True, repr=False)
    entries: tuple[Touch, ...] = field(default=(), kw_only=True)
    """Each time that it went into an area."""
    turns: tuple[FlightChange, ...] = field(default=(), kw_only=True)
    """Each time that a hook changed its flight."""
    acts: tuple[FlightAct, ...] = field(default=(), kw_only=True, repr=False)
    """Each time that a ball, a toy, a rule or an item acted on it."""
    carried_s: float = field(default=0.0, kw_only=True)
    """When the arc that gives its distance began."""
    breaks: tuple[Touch, ...] = field(default=(), kw_only=True)
    """The targets that hooks broke during the hit, each as a touch at its middle."""
    steers: tuple[tuple[float, Vec2], ...] = field(default=(), kw_only=True)
    """Each time at which the hit read the held keys, with those keys."""
    dropped: tuple[Dropped, ...] = field(default=(), kw_only=True, compare=False, repr=False)

    @property
    def balls(self) -> tuple["Flight", ...]:
        """Every ball of the hit, with the hit itself first."""
        return tuple(sorted((self, *self.others), key=lambda each: each.ball)) if self.others else (self,)

    @property
    def start_s(self) -> float:
        """When it was split off. 0 for the hit itself."""
        return max((turn.time for turn in self.turns if turn.kind == "split"), default=0.0)

    @cached_property
    def arrival(self) -> Touch | None:
        """The touch that ends its carry. None if it comes to rest without one."""
        return next((touch for touch in self.touches if touch.time > self.carried_s), None)

    @property
    def called_s(self) -> float:
        """When the results of all the hit's balls are plain to see, and the keys have last been read."""
        calls = (max(each.decided_s, each.start_s) for each in (self, *self.others))
        return max(*calls, *(time for time, _ in self.steers), 0)

    @property
    def acted_s(self) -> float:
        """When a hook last did anything to the hit. 0 if none did."""
        turns = (turn.until for each in (self, *self.others) for turn in each.turns)
        return max((*turns, *(each.time for each in self.breaks)), default=0)

    @property
    def tricks(self) -> tuple[FlightAct, ...]:
        """The `acts` of all the hit's balls, in order. What two share is there once."""
        shared = dict.fromkeys(act for each in self.balls for act in each.acts)
        return tuple(sorted(shared, key=lambda act: act.time))

    @property
    def touched(self) -> tuple[str, ...]:
        """The paths of the solids that this ball met, in order. Bouncing on along one counts once."""
        paths = (touch.solid.path for touch in self.touches if touch.solid)
        return tuple(path for path, _ in groupby(paths))

    @cached_property
    def meetings(self) -> tuple[Touch, ...]:
        """All that the hit's balls touched, entered and broke, in order. What two share is there once."""
        every = [touch for each in (self, *self.others) for touch in (*each.touches, *each.entries)]
        by_place = {(touch.time, touch.position, touch.surface): touch for touch in (*every, *self.breaks)}
        return tuple(sorted(by_place.values(), key=lambda touch: touch.time))

    @property
    def targets(self) -> tuple[Prize, ...]:
        """The targets that the hit broke, in order."""
        return tuple(
            dict.fromkeys(each.solid.target for each in self.meetings if each.solid and each.solid.target)
        )

    @property
    def bonuses(self) -> tuple[Prize, ...]:
        """The bonuses that the hit earned, in order. Each pays a hit once."""
        return tuple(
            dict.fromkeys(each.solid.bonus for each in self.meetings if each.solid and each.solid.bonus)
        )


def fly(
    hit: Hit,
    park: ParkSpec,
    tuning: FlightTuning,
    hooks: Sequence[AnyHooks] = (),
    swing: Swing | None = None,
    holds: Sequence[Vec2] = (),
) -> Flight:
    """Solves a hit, and gives its best ball. `holds` are the keys at each steer; the last stays held."""
    solved = Solver(hit, park, tuning, hooks, swing, holds)
    balls = [_as_flight(each, tuning) for each in solved.balls]
    if len(balls) == 1 and not (solved.breaks or solved.steers or solved.dropped):
        return balls[0]
    green = bool(swing and swing.contact and swing.contact.green)
    # A foul costs less than an out, but a GREEN that stays fair costs nothing.
    best = max(balls, key=lambda each: (each.home_run, each.fair == green, each.distance))
    return replace(
        best,
        others=tuple(each for each in balls if each is not best),
        breaks=tuple(solved.breaks),
        steers=tuple(solved.steers),
        dropped=tuple(solved.dropped),
    )


def judge(
    hits: Sequence[Hit], park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()
) -> list[Verdict]:
    """Judges many hits at once, which is far quicker than flying each, unless a hook hears every event."""
    listening = [each for each in overriding("on_flight", hooks) if _may_hear(each.only_at, park)]
    if any(each.only_at is None or len(hits) == 1 for each in listening):
        return [fly(hit, park, tuning, hooks) for hit in hits]
    verdicts, arcs = judge_legs(hits, park, tuning, hooks)
    if listening:
        near = (
            range(len(hits)) if arcs is None else _near_parts(hits, arcs, verdicts, park, tuning, listening)
        )
        for index in near:
            verdicts[index] = fly(hits[index], park, tuning, hooks)
    return verdicts


def would_leave(hit: Hit, park: ParkSpec, tuning: FlightTuning, hooks: Sequence[AnyHooks] = ()) -> bool:
    """Says whether the hit would be a home run in this park."""
    return judge([hit], park, tuning, hooks)[0].home_run


def _may_hear(path: str | None, park: ParkSpec) -> bool:
    return path is None or any(each.below(path) for each in (park.solids, park.areas) if each)


def _near_parts(
    hits: Sequence[Hit],
    arcs: NDArray[np.float64],
    verdicts: Sequence[Verdict],
    park: ParkSpec,
    tuning: FlightTuning,
    parts: Sequence[AnyHooks],
) -> set[int]:
    """Finds the hits whose arcs may meet one of the park's parts that answer."""
    moves = np.minimum(np.ceil([each.hang_s / tuning.step_s for each in verdicts]), len(arcs) - 1).astype(
        np.intp
    )
    clocks, near = np.array([hit.clock for hit in hits]), set[int]()
    for things in filter(None, (park.solids, park.areas)):
        if among := tuple(sorted({index for each in parts for index in things.below(each.only_at)})):
            for _, found, _ in things.shapes.near(arcs, ((moves, among),), clocks, tuning.step_s):
                near.update(found.tolist())
    return near


def _as_flight(ball: BallInFlight, tuning: FlightTuning) -> Flight:
    whole, entries = ball.whole(tuning.limit_s), ball.past_entries + ball.entries
    return Flight(
        **vars(whole),
        ball=ball.number,
        entries=entries,
        turns=ball.turns,
        acts=ball.acts,
        carried_s=ball.carried_s,
    )
