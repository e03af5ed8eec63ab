"""The conditions that items, boss rules, talents and drills are written in, and what a trigger does."""

import dataclasses
from dataclasses import field, fields, replace
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from components.solids import Caption
from components.special_balls import BallId, PitchId
from engine import Color, Component, Degrees, Id, Length, Share, one_of, rgb
from rules.effects import UNLESS_EMPTY
from rules.maths import Third, clamp, lerp
from rules.play import Cost, Result
from rules.swing import Grade, Hit, Swing, Zone, strength
from rules.tuning import Amount, BattingTuning, Count, Positive, Signed, Table


def _rising(span: tuple[float, float]) -> tuple[float, float]:
    if span[0] > span[1]:
        raise ValueError(f"write the lower end first: [{span[1]:g}, {span[0]:g}]")
    return span


Range = Annotated[tuple[Signed, Signed], AfterValidator(_rising)]
Angles = Annotated[tuple[Degrees, Degrees], AfterValidator(_rising)]
Words = Annotated[str, Field(max_length=60, pattern=r"^[^\x00-\x1f\x7f]*$")]
Name = Annotated[Words, Field(min_length=1)]
Blurb = Annotated[str, Field(min_length=1, max_length=160)]


Span = tuple[Degrees, Degrees]
"""Two field angles, left to right."""


class SeatSpot(Table):
    """A disc in the stands."""

    angle: Degrees
    past_wall: Length
    radius: Length


class OnContact(Table):
    """Changes the hit, if the swing is all that the first three fields ask."""

    zones: tuple[Zone, ...] = tuple(Zone)
    holding: Literal["lift", "drive"] | None = None
    toward: Span = (-180, 180)

    speed: Positive = 1
    """A factor on the exit speed."""
    forgives: Share = 0
    """The share of the speed that poor timing cost which is given back."""
    launch: tuple[Degrees, Degrees] = (-90, 90)
    """The launch is kept between these."""

    def applied(self, hit: Hit, swing: Swing, batting: BattingTuning) -> Hit:
        if swing.contact is None or swing.contact.zone not in self.zones:
            return hit
        if not self.toward[0] <= hit.direction <= self.toward[1]:
            return hit
        lift = strength(swing.hold[1], batting)
        share = {None: 1.0, "lift": max(lift, 0), "drive": max(-lift, 0)}[self.holding]
        if not share:
            return hit
        timing_power = lerp(batting.worst_timing_power, 1, swing.contact.timing)
        factor = self.speed / timing_power**self.forgives
        return replace(hit, mph=hit.mph * factor**share, launch=clamp(hit.launch, *self.launch))


class PlayKind(Table):
    """Picks out plays by all that it states. With no `results`, a trigger's are the plays that score."""

    results: tuple[Result, ...] = ()
    green: bool | None = None
    grades: tuple[Grade, ...] = ()
    holding: Literal["lift", "drive", "left", "right", "nothing"] | None = None
    field: Third | None = None
    """Where it left the bat for. Centre is within 10 degrees of straight."""
    toward: Angles | None = None
    launch: Angles | None = None
    mph: Range | None = None
    feet: Range | None = None
    """The carry, of a split hit's best ball."""
    special_ball: bool | None = None
    balls: tuple[BallId, ...] = ()
    """Any of these."""
    pitches: tuple[PitchId, ...] = ()
    target: bool | None = None
    """Whether it broke one of the park's targets."""
    bonus: bool | None = dataclasses.field(default=None, metadata=UNLESS_EMPTY)
    """Whether it earned one of the park's bonuses."""
    bonuses: tuple[Caption, ...] = dataclasses.field(default=(), metadata=UNLESS_EMPTY)
    """It earned any with one of these labels."""
    home_runs: Range | None = dataclasses.field(default=None, metadata=UNLESS_EMPTY)
    """How many it made, which is more than one for a split hit."""

    @cached_property
    def stated(self) -> tuple[tuple[str, Any], ...]:
        """The fields that were written, with their values. Most kinds state one of the two dozen."""
        values = ((each, getattr(self, each.name)) for each in fields(self))
        return tuple((each.name, value) for each, value in values if value != each.default)


class When(PlayKind):
    """A kind of play, and how the round stands as it happens."""

    every: Count = 1
    """Only each so many home runs of a streak."""
    nth: Range | None = None
    """Which of the round's scoring plays it is, from 1."""
    strikes: Range | None = None
    outs_left: Range | None = None
    coins: Range | None = None
    """In hand."""
    boss: bool | None = None
    lit: bool | None = None
    """Whether it came down in the lit one of the `sectors` and `spots`."""
    clears_by: Length | None = None
    """It went over the wall by no more than this."""
    short_by: Length | None = None
    """It came down no further than this from the wall."""
    than_last: Literal["longer", "same-field", "other-field"] | None = None
    """Against the round's last scoring play. The first has nothing to compare with, and fails."""
    chance: Share = 1
    zones: tuple[Zone, ...] = field(default=(), metadata=UNLESS_EMPTY)
    """The parts of the bat, of which one met the ball."""
    late_ms: Range | None = field(default=None, metadata=UNLESS_EMPTY)
    """The swing's timing. Negative is early."""
    targets: tuple[Caption, ...] = field(default=(), metadata=UNLESS_EMPTY)
    """It broke any with one of these labels."""
    surfaces: tuple[Annotated[Id, one_of("surface")], ...] = field(default=(), metadata=UNLESS_EMPTY)
    """One of its balls touched a collider made of any of these."""
    split: bool | None = field(default=None, metadata=UNLESS_EMPTY)
    """Whether the hit became several balls."""
    toy: bool | None = field(default=None, metadata=UNLESS_EMPTY)
    """Whether one of the park's toys acted on it."""


Counter = Literal[
    "plays",
    "streak",
    "strikes",
    "outs",
    "outs-left",
    "coins",
    "launch",
    "mph",
    "feet",
    "special-balls",
    "extra-balls",
    "bounces",
    "targets",
    "tricks",
    "rounds",
    "sales",
    "rerolls",
    "items-before",
    "commons",
    "kin",
    "empty-slots",
]


class Per(Table):
    """A number that a trigger's amounts are multiplied by."""

    count: Counter = "plays"
    of: PlayKind = field(default_factory=PlayKind)
    """The earlier plays that are counted,"""
    since: Literal["bought", "round", "at-bat"] = "bought"
    until: PlayKind | None = None
    """and one that starts the count again."""
    over: Signed = 0
    """This much of the count is left out,"""
    each: Positive = 1
    """the rest is counted in whole lots of this size,"""
    most: Count = 1000
    """and there are never more than this."""
    a_round: Count | None = field(default=None, metadata=UNLESS_EMPTY)
    """At most this many plays of each round are counted, so that drawing a round out gains nothing."""


class Trigger(Table):
    """Changes what a play scores, pays or costs. Its parts act in the order of these fields."""

    when: When = field(default_factory=When)
    unless: When | None = None
    per: Per | None = None

    void: bool = False
    """The play scores and pays nothing."""
    scores: Literal["carry"] | Count | None = None
    """A play that would not score does, from this many feet."""
    feet: Signed = 0
    mult: Signed = 0
    times: Amount = 1
    """With `per`, each count adds as much again: 1.5 gives x2 for two,"""
    compounds: bool = False
    """or with this, x2.25."""
    coins: Annotated[int, Field(ge=-1000, le=1000)] = 0
    home_runs: Count | None = field(default=None, metadata=UNLESS_EMPTY)
    """Added toward the quota. The score is still the ball's own feet."""
    cost: Cost | None = None
    """A GREEN is spared a strike, a foul or an out, unless `when` asks for a GREEN."""
    call: Words = ""
    """The banner's words."""


class AddedBall(Table):
    """A chance of one more special ball on each pitch, beside the pitcher's and the park's."""

    ball: BallId
    chance: Share
    after: PlayKind | None = field(default=None, metadata=UNLESS_EMPTY)
    """Only on the pitch that follows such a play."""


class Triggered(Component):
    """What an item, a boss's rule and a batter's talent have in common."""

    authored = False

    name: Name
    blurb: Blurb
    color: Color = rgb("#8fd14f")
    triggers: Annotated[tuple[Trigger, ...], Field(max_length=8)] = ()
    """What it does to plays, in order."""
    on_contact: OnContact | None = None
    """What it does to hits."""
    balls: Annotated[tuple[AddedBall, ...], Field(max_length=4)] = ()
    """What it adds to pitches."""
    sectors: tuple[Span, ...] = ()
    spots: tuple[SeatSpot, ...] = ()
    """One of the sectors and spots is lit at a time. Each home run draws again."""

    def __post_init__(self) -> None:
        asked = (when for each in self.triggers for when in (each.when, each.unless) if when)
        if not (self.sectors or self.spots) and any(when.lit is not None for when in asked):
            raise ValueError("a trigger asks for 'lit', but there are no 'sectors' or 'spots' to light")
