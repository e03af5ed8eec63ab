"""The Tour's components: a rule on the boss, a batter's own talent, and snacks."""

from dataclasses import field, replace
from typing import Annotated

from pydantic import Field

from components.item import Components, Feat
from components.on_flight import Trick
from components.special_balls import BallId, PitchId
from components.triggers import Angles, Blurb, Name, Triggered
from engine import Color, Id, Length, one_of, rgb
from rules.effects import UNLESS_EMPTY
from rules.tuning import Count, Positive, Table
from rules.wall import WallLine

RULE = "Rule"
"""The pitcher's child that holds a boss's rule."""

MOST_SLOTS = 8
_HIGHEST_WALL = 100
_MOST_CHOICES = 6

Factor = Annotated[float, Field(ge=0.1, le=100)]


class BossRule(Triggered):
    """A rule that a boss plays by, on a child of the pitcher."""

    color: Color = rgb("#ff5470")
    factor: Factor = 1
    """On the round's scores, to make up for a harsh rule."""
    goal: Positive = 1
    """The same the other way up: 0.5 doubles the scores."""
    outs: Annotated[int, Field(ge=-1000, le=1000)] = 0
    from_park: Count = 1
    """It is not met before this many parks into a Tour."""
    not_in: tuple[Annotated[Id, one_of("park")], ...] = ()
    """Parks whose own tricks would make it unfair."""
    sleeps: Annotated[int, Field(ge=1, le=MOST_SLOTS)] | None = None
    """The slot whose item does nothing."""
    ring: bool = True
    pitch_speed: Annotated[float, Field(ge=0.5, le=2)] = 1
    bat_reach: Annotated[float, Field(ge=0.1, le=2)] = 1
    wall_rises: Annotated[Length, Field(ge=0, le=20)] = 0
    """With each home run."""
    on_flight: Trick | None = field(default=None, metadata=UNLESS_EMPTY)
    components: Components = field(default_factory=dict)

    def wall_after(self, wall: WallLine, home_runs: int) -> WallLine:
        """The park's own wall, as it stands after so many."""
        return WallLine(
            tuple(replace(at, height=self.height_after(at.height, home_runs)) for at in wall.posts)
        )

    def height_after(self, height: float, home_runs: int) -> float:
        return min(height + self.wall_rises * home_runs, _HIGHEST_WALL)


class Talent(Triggered):
    """A batter's own rule, beside the `Batter`. It acts before any item."""

    authored = True

    unlock: Feat | None = None
    """What earns the batter. With none, the batter is there from the start."""


class Snack(Table):
    """Something from the Tour's shop that is eaten once, between pitches."""

    name: Name
    blurb: Blurb
    price: Count
    color: Color = rgb("#ffb52e")
    pitches: Annotated[tuple[PitchId, ...], Field(max_length=_MOST_CHOICES)] = ()
    """The player picks one. It is thrown next, down the middle, with no special ball."""
    balls: Annotated[tuple[BallId, ...], Field(max_length=_MOST_CHOICES)] = ()
    """The player picks one, for the next pitch."""
    launch: Angles | None = None
    """The next hit's launch is kept between these."""
    times: Factor = 1
    """A factor on the next hit's score."""

    def __post_init__(self) -> None:
        if self.pitches and self.balls:
            raise ValueError("a snack offers 'pitches' or 'balls', not both")
        if not (self.choices or self.launch or self.times != 1):
            raise ValueError("a snack needs one of 'pitches', 'balls', 'launch' and 'times'")

    @property
    def choices(self) -> tuple[str, ...]:
        return self.pitches or self.balls
