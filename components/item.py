"""An item that a shop sells, in Classic or on the Tour."""

from collections.abc import Mapping
from dataclasses import field, replace
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationInfo

from components.item_amounts import amounts_of, reworded, stronger
from components.on_flight import Trick
from components.triggers import Blurb, PlayKind, Trigger, Triggered
from engine import Component, Degrees, Id, Length, unknown
from engine.scene.validation import validate_within
from rules.effects import UNLESS_EMPTY
from rules.tuning import Amount, Count, Signed, Table

ITEMS = "Items"
"""The batter's child that holds the items, from left to right."""

MOST_LEVEL = 3


class Stats(Table):
    """Adds these amounts to the batter's own stats."""

    power: Annotated[float, Field(ge=-0.1, le=1000)] = 0
    contact: Annotated[float, Field(ge=-0.5, le=1000)] = 0
    timing_window: Amount = 0
    launch_bonus: Signed = 0


def _components(given: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    context = info.context or {}
    kinds: Mapping[str, type] = context.get("names", {}).get("hooked component", {})
    for name in given.keys() - kinds.keys():
        raise ValueError(unknown("component with hooks", name, kinds))
    return {name: validate_within(given[name] or {}, kinds[name], context, name) for name in given}


Components = Annotated[dict[str, Any], AfterValidator(_components)]
"""Components that have a `HookSystem`, a mod's among them, by name."""


class Rarity(StrEnum):
    """How seldom a shop offers an item."""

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


class FlightPush(Component):
    """Pushes a hit while it is where the first two fields say. Pushes are in m/s^2."""

    authored = False

    heights: tuple[Length, Length] = (0, 1000)
    wide_of: Degrees = 0
    """At least this far from centre field, on either side."""

    onward: Signed = 0
    inward: Signed = 0
    """Toward the line through centre field."""


class Item(Triggered):
    """One thing that the batter has bought. Each sits on an entity of its own, under the batter."""

    price: Count
    rarity: Rarity = Rarity.COMMON
    """How often the Tour's shop offers it."""
    most: Count = field(default=1, compare=False)
    """How many of it Classic's shop sells to one batter."""
    build: Id = ""
    """The way of playing that it belongs to, such as `lift`. Items of one build are kin."""
    stats: Stats = field(default_factory=Stats)
    outs: Annotated[int, Field(ge=0, le=1000)] = 0
    """Added to every round's."""
    in_flight: FlightPush | None = field(default=None, metadata=UNLESS_EMPTY)
    on_flight: Trick | None = field(default=None, metadata=UNLESS_EMPTY)
    copies: Literal["next", "first"] | None = None
    """It also has the triggers of the item in that slot."""
    components: Components = field(default_factory=dict)
    unlock: Feat | None = None

    level = 1
    """Set by `at_level`. It is no field, since no file may state it."""

    @property
    def amounts(self) -> list[str]:
        """The gains and drawbacks as the blurb must write them, such as "+3 Mult"."""
        return [
            words for part in (self, self.stats, self.on_flight, *self.triggers) for words in amounts_of(part)
        ]

    def at_level(self, level: int) -> "Item":
        """A copy of a level-1 item with larger gains, the same drawbacks, and a blurb to match."""
        if level == 1:
            return self
        item = replace(
            stronger(self, level),
            stats=stronger(self.stats, level),
            on_flight=self.on_flight and stronger(self.on_flight, level),
            triggers=tuple(stronger(each, level) for each in self.triggers),
        )
        if item == self:  # it has no gain of its own, as with an item that copies
            item.triggers += (Trigger(times=1 + (level - 1) / 4),)
        item.blurb, item.level = reworded(self.blurb, self.amounts, item.amounts, level), level
        return item

    def asleep(self) -> "Item":
        """A copy of the item that does nothing."""
        kept = {name: getattr(self, name) for name in ("name", "blurb", "rarity", "price", "color", "build")}
        item = Item(**kept)
        item.level = self.level
        return item
