"""The Tour's components: a rule on the boss, and a batter's own talent."""

from dataclasses import field, replace
from typing import Annotated

from pydantic import Field

from components.item import Components, Feat
from components.triggers import Triggered
from engine import Color, Id, Length, one_of, rgb
from rules.tuning import Count, Positive
from rules.wall import WallLine

RULE = "Rule"
"""The pitcher's child that holds a boss's rule."""

MOST_SLOTS = 8
_HIGHEST_WALL = 100


class BossRule(Triggered):
    """A rule that a boss plays by, on a child of the pitcher."""

    color: Color = rgb("#ff5470")
    goal: Positive = 1
    """A factor on the round's goal, to make up for a harsh rule."""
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
