"""Reads the conditions of files written for 0.2.0, an item's `on_result` and a drill's ranges, as `When`."""

import math
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, Field, ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator

from components.item import Item
from components.triggers import Trigger, When
from engine import Length
from engine.scene.validation import validate_within
from rules.play import Cost, Result
from rules.tuning import Count, Table

_RANGES = {"late_ms": "late_ms", "launch": "launch", "feet": "feet", "direction": "toward"}


class OnResult(Table):
    """The older spelling of an item's one trigger."""

    results: tuple[Result, ...] = (Result.HOME_RUN,)
    special_ball: bool = False
    every: Count = 1
    outs_left: Count | None = None
    short_by: Length | None = None
    coins: Annotated[int, Field(ge=0)] = 0
    home_runs: Annotated[int, Field(ge=0)] = 0
    cost: Cost | None = None

    def triggers(self, item: Item) -> tuple[Trigger, ...]:
        when = When(
            results=self.results,
            special_ball=self.special_ball or None,
            every=self.every,
            outs_left=(0, self.outs_left) if self.outs_left else None,
            short_by=self.short_by,
            lit=bool(item.sectors or item.spots) or None,
        )
        found = [Trigger(when, coins=self.coins, home_runs=self.home_runs or None, cost=self.cost)]
        if self.cost in (Cost.OUT, Cost.STRIKE, Cost.FOUL) and self.results != (Result.OUT,):
            found.append(Trigger(replace(when, green=True), cost=self.cost))  # it spared no GREEN
        return tuple(found) if self.results else ()


class ShopEntry(Item):
    """An item of Classic's shop, as a file may write it."""

    name: str
    blurb: str
    on_result: OnResult | None = None

    def upgraded(self) -> Item:
        item = Item(**{each.name: getattr(self, each.name) for each in fields(Item)})
        item.triggers += self.on_result.triggers(item) if self.on_result else ()
        return item


class LeastAndMost(Table):
    """The older spelling of a drill's range. Either end may be left out."""

    least: float = -math.inf
    most: float = math.inf

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError("'least' is more than 'most'")


def _drill_when(given: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> When:
    older = [key for key in _RANGES if isinstance(given, dict) and isinstance(given.get(key), dict)]
    when: When = read({key: part for key, part in given.items() if key not in older} if older else given)
    for key in older:
        bounds = validate_within(given[key], LeastAndMost, info.context or {}, key)
        when = replace(when, **{_RANGES[key]: (bounds.least, bounds.most)})  # type: ignore[arg-type]
    return replace(when, green=when.green or None)  # in a drill, `false` asks for nothing


if TYPE_CHECKING:
    ShopItem = Item
else:
    ShopItem = Annotated[ShopEntry, AfterValidator(ShopEntry.upgraded)]
DrillWhen = Annotated[When, WrapValidator(_drill_when)]


def as_digested(item: Item) -> object:
    """Gives a Classic item the form that 0.2.0 put in the rules' digest, so that its replays still verify."""
    shared = "price", "most", "stats", "outs", "sectors", "spots", "on_contact", "in_flight"
    older = None
    for each in item.triggers[:1]:
        when, outs_left = each.when, int(each.when.outs_left[1]) if each.when.outs_left else None
        asks = when.results, bool(when.special_ball), when.every, outs_left, when.short_by
        older = OnResult(*asks, each.coins, each.home_runs or 0, each.cost)
    if (
        item.balls
        or item.copies
        or item.on_flight
        or item.components
        or item.triggers != (older.triggers(item) if older else ())
    ):
        return item, item.most
    return {"on_result": older} | {name: getattr(item, name) for name in shared}
