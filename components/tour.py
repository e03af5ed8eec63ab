"""The Tour's components: an item under the batter, a rule on the boss, and a batter's own talent."""

from collections.abc import Mapping
from dataclasses import field, replace
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationInfo

from components.item import Stats
from components.triggers import Blurb, PlayKind, Triggered
from engine import Color, Id, Length, one_of, rgb, unknown
from engine.scene.validation import validate_within
from rules.tuning import Count, Positive, Table
from rules.wall import WallLine

RULE = "Rule"
"""The pitcher's child that holds a boss's rule."""

MOST_SLOTS = 8
_HIGHEST_WALL = 100


def _components(given: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    context = info.context or {}
    kinds: Mapping[str, type] = context.get("names", {}).get("hooked component", {})
    for name in given.keys() - kinds.keys():
        raise ValueError(unknown("component with hooks", name, kinds))
    return {name: validate_within(given[name] or {}, kinds[name], context, name) for name in given}


Components = Annotated[dict[str, Any], AfterValidator(_components)]
"""Components that have a `HookSystem`, a mod's among them, by name."""


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"


class Feat(Table):
    """What unlocks an item or a batter. It must be done within one Tour."""

    how: Blurb
    """As the collection tells it."""
    measure: Literal["plays", "parks", "stake", "best-score", "coins", "sales", "rerolls"] = "plays"
    """Plays of a kind, parks cleared, the stake won at, one play's score, coins in hand, or deals made."""
    of: PlayKind = field(default_factory=PlayKind)
    at_least: Annotated[int, Field(ge=1, le=10**12)] = 1


class TourItem(Triggered):
    """One of the items that a batter carries on the Tour, on an entity of its own."""

    rarity: Rarity
    price: Count
    build: Id = ""
    """The way of playing that it belongs to, such as `lift`. Items of one build are kin."""
    stats: Stats = field(default_factory=Stats)
    outs: Annotated[int, Field(ge=0, le=1000)] = 0
    """Added to every round's."""
    copies: Literal["next", "first"] | None = None
    """It also has the triggers of the item in that slot."""
    components: Components = field(default_factory=dict)
    unlock: Feat | None = None

    def asleep(self) -> "TourItem":
        """The same item, doing nothing."""
        kept = {name: getattr(self, name) for name in ("name", "blurb", "rarity", "price", "color", "build")}
        return TourItem(**kept)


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
