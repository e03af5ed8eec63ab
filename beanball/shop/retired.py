"""Stand-ins for what a saved run or a replay names, but the game no longer has."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from components.item import Item
from components.palette import MIST
from components.tour import BossRule

T = TypeVar("T")

BLURB = "It is no longer in the game, and does nothing."
_PRICE = 12
"""A common item's, so that selling a stand-in brings something back."""


class WithStandIns(dict[str, T]):
    """Lists only what is installed, but gives a harmless stand-in for any other id."""

    def __init__(self, installed: Mapping[str, T], stand_in: Callable[[str], T]) -> None:
        super().__init__(installed)
        self._stand_in = stand_in

    def __missing__(self, name: str) -> T:
        return self._stand_in(name)


def name_for(thing: str) -> str:
    """Makes a name from an id: `lucky-sock` is Lucky Sock."""
    return thing.replace("-", " ").title()[:20].strip() or "Retired"


def retired_item(name: str) -> Item:
    return Item(name=name_for(name), blurb=BLURB, price=_PRICE, color=MIST)


def retired_rule(name: str) -> BossRule:
    return BossRule(name=name_for(name), blurb=BLURB, color=MIST)
