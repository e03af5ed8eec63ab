"""An item of the shop, which is any mix of the parts below."""

from dataclasses import field, replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine import Color, Component, Degrees, Length, Share
from rules.maths import clamp, lerp
from rules.play import Cost, Result
from rules.swing import Hit, Swing, Zone, strength
from rules.tuning import Amount, BattingTuning, Count, Positive, Signed, Table

ITEMS = "Items"
"""The batter's child that holds the items, from left to right."""

Span = tuple[Degrees, Degrees]
"""Two field angles, left to right."""


class Stats(Table):
    """Added to the batter's own."""

    power: Annotated[float, Field(ge=-0.1, le=1000)] = 0
    contact: Annotated[float, Field(ge=-0.5, le=1000)] = 0
    timing_window: Amount = 0
    launch_bonus: Signed = 0


class Spot(Table):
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


class InFlight(Table):
    """Pushes a hit while it is where the first two fields say. Pushes are in m/s^2."""

    heights: tuple[Length, Length] = (0, 1000)
    wide_of: Degrees = 0
    """At least this far from centre field, on either side."""

    onward: Signed = 0
    inward: Signed = 0
    """Toward the line through centre field."""


class OnResult(Table):
    """Changes what a play pays and costs, if the play is all that the first five fields ask.

    An item that has sectors or spots also asks that the ball comes down in the one that is lit.
    """

    results: tuple[Result, ...] = (Result.HOME_RUN,)
    special_ball: bool = False
    every: Count = 1
    """Only each so many home runs of a streak."""
    outs_left: Count | None = None
    """At most this many."""
    short_by: Length | None = None
    """The ball comes down no further than this from the wall."""

    coins: Annotated[int, Field(ge=0)] = 0
    home_runs: Annotated[int, Field(ge=0)] = 0
    """Added toward the quota. The score is still the ball's own feet."""
    cost: Cost | None = None


class Item(Component):
    """One thing that the batter has bought. Each sits on an entity of its own, under the batter."""

    authored: ClassVar[bool] = False

    name: str
    blurb: str
    price: Count
    color: Color
    most: Count = 1
    """How many one batter can own."""
    stats: Stats = field(default_factory=Stats)
    outs: Annotated[int, Field(ge=0)] = 0
    """Added to every round's."""
    sectors: tuple[Span, ...] = ()
    spots: tuple[Spot, ...] = ()
    """One of the sectors and spots is lit at a time. Each home run draws again."""
    on_contact: OnContact | None = None
    in_flight: InFlight | None = None
    on_result: OnResult | None = None
