"""The ways in which a bot can bat on the Tour, and which of them an item hints at."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from typing import ClassVar, NamedTuple

from beanball.derby import Bot, Clock
from beanball.derby.bot import SwingPlan
from beanball.shop.equip import rule_of
from components.at_bat import AtBat, Phase
from components.item import Item
from components.marks import Sector, barred_spans, lit_mark
from components.triggers import PlayKind, Triggered
from rules.inputs import Hold, Input, Press
from rules.maths import Vec2, clamp, field_angle
from rules.pitch import Pitch
from rules.play import Result, Tally
from rules.setup import RoundSetup
from rules.tuning import Tuning

_WITHOUT_A_RING = 1.25
"""A factor on a bot's errors. It has no eye for the ball alone, so this stands for what a player loses."""
_PLAINLY_OUTSIDE = 0.02
_MIDDLING_LAUNCH = 26


class Style(NamedTuple):
    """How a bot bats through a round."""

    steer: str = ""
    """`left`, `right`, `lit` for toward an item's mark, or `away` from the field of its last score."""
    tilt: int = 0
    """1 lifts, and -1 drives."""
    patient: bool = False
    """It takes a pitch that it sees to be a ball."""

    def within(self, hints: frozenset[str]) -> "Style":
        """This style, with only the parts that are hinted at."""
        tilted = ("lift" if self.tilt > 0 else "drive") in hints
        return Style(
            self.steer * (self.steer in hints), self.tilt * tilted, self.patient and "patient" in hints
        )


class TourBot:
    """A `Bot` with a style. It lets go of the keys after contact, or it would steer a Drone foul."""

    sample_pitches: ClassVar[int] = 12
    """About how long its rounds are, which is how many pitches of each an appraisal plays."""

    def __init__(self, tuning: Tuning, skill: str, setup: RoundSetup, style: Style) -> None:
        if (rule := rule_of(setup)) and not rule.ring:
            errors = tuning.bots.skills[skill]
            worse = replace(errors, **{name: value * _WITHOUT_A_RING for name, value in vars(errors).items()})
            tuning = replace(tuning, bots=replace(tuning.bots, skills={skill: worse}))
        self._bot, self._style = Bot(tuning, skill, setup.seed), style
        self.face = self._bot.face
        self._holding = False

    def next(self, at_bat: AtBat, clock: Clock, until: float) -> Input | None:
        pitch, setup = at_bat.pitch, at_bat.setup
        if self._holding and at_bat.phase is Phase.FLIGHT:
            self._holding = False
            return Hold(pitch.number, at_bat.time, 0, 0)
        event = self._bot.next(at_bat, clock, until)
        if isinstance(event, Hold):
            self._holding = any(hold := self.hold(setup, at_bat.tally))
            return Hold(event.pitch, event.time, *hold)
        patient = isinstance(event, Press) and self._style.patient
        if patient and self.press(pitch, self._bot.plan(pitch), setup, at_bat.tally) is None:
            return self.next(at_bat, clock, until)
        return event

    def press(self, pitch: Pitch, plan: SwingPlan, setup: RoundSetup, tally: Tally) -> float | None:
        """When it swings. None if it lets the pitch go by, going by where it was about to swing."""
        (x, y), (low, high) = plan.aim, pitch.tuning.zone_heights
        outside = max(abs(x) - pitch.tuning.zone_half_width, low - y, y - high)
        return None if self._style.patient and outside > _PLAINLY_OUTSIDE else plan.pressed

    def hold(self, setup: RoundSetup, tally: Tally) -> Vec2:
        steer = {"left": -1.0, "right": 1.0}.get(self._style.steer, 0.0)
        if self._style.steer == "lit":
            steer = _toward_the_mark(setup, tally)
        elif self._style.steer == "away":
            hits = (each.hit for each in reversed(setup.history.this_round) if each.award.scores and each.hit)
            steer = 1.0 if (last := next(hits, None)) and last.direction < 0 else -1.0
        return steer, float(self._style.tilt)


def hints_of(thing: Triggered) -> frozenset[str]:
    """The ways of batting that an item or a rule seems to ask for."""
    return frozenset(_hints(thing))


@cache
def styles_for(hints: frozenset[str]) -> list[Style]:
    """The styles of batting that these hints make worth trying."""
    steers = ["", *(each for each in ("left", "right", "lit", "away") if each in hints)]
    tilts = [0, *([1] * ("lift" in hints)), *([-1] * ("drive" in hints))]
    return [Style(steer, tilt, "patient" in hints) for steer, tilt in product(steers, tilts)]


def _hints(thing: Triggered) -> Iterator[str]:
    if thing.on_contact and thing.on_contact.holding:
        yield thing.on_contact.holding
    if isinstance(thing, Item) and thing.on_flight:
        yield from _kind_hints(thing.on_flight.when)
    for trigger in thing.triggers:
        when, per = trigger.when, trigger.per
        lit = when.lit or (trigger.unless and trigger.unless.lit)
        yield from ["lit"] * bool(lit) + ["away"] * (when.than_last in ("same-field", "other-field"))
        yield {"launch": "lift", "mph": "drive"}.get(per.count if per else "", "")
        for kind in filter(None, (when, trigger.unless, per.of if per else None)):
            yield from _kind_hints(kind)


def _kind_hints(kind: PlayKind) -> Iterator[str]:
    yield from (kind.holding or "", kind.field or "")
    if kind.toward:
        yield "left" if sum(kind.toward) < 0 else "right"
    if kind.launch:
        yield "lift" if sum(kind.launch) / 2 > _MIDDLING_LAUNCH else "drive"
    if Result.BALL in kind.results:
        yield "patient"


def _toward_the_mark(setup: RoundSetup, tally: Tally) -> float:
    carried = setup.batter.modifiers + setup.pitcher.modifiers
    things = (each.values for each in carried if isinstance(each.values, Triggered))
    barred = barred_spans(setup.pitcher.modifiers, setup.history.this_round)
    marks = (lit_mark(thing, setup.park.wall, setup.seed, tally.home_runs, barred) for thing in things)
    if (mark := next(filter(None, marks), None)) is None:
        return 0.0
    angle = (mark.left + mark.right) / 2 if isinstance(mark, Sector) else field_angle(*mark.centre)
    return float(round(clamp(angle / 20, -1, 1)))
