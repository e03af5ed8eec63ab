"""What one visit to the shop offers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from beanball.shop.stock import Stock
from components.item import Item
from rules.luck import Luck

_SHELF_STREAM = 0x05E1F


@dataclass(frozen=True)
class Offer:
    """One item on the shelf."""

    id: str
    item: Item
    """With the price that is asked for it here."""
    sold: bool
    affordable: bool
    owned: int


def shelf(catalogue: Stock, seed: int, visit: int, owned: Sequence[str]) -> list[str]:
    """Each item draws its own lot, so players with one seed see the same shelves, less what they own."""
    stocked = (name for name, item in catalogue.items.items() if owned.count(name) < item.most)
    drawn = sorted(stocked, key=lambda name: Luck(seed, _SHELF_STREAM, visit, name).share())
    return sorted(drawn[: catalogue.shelf], key=lambda name: catalogue.items[name].price)


def within_reach(prices: Mapping[str, int], coins: int) -> dict[str, int]:
    """A first shop's prices: if the coins pay for nothing, the cheapest thing is marked down to them."""
    cheapest = min(prices, key=prices.__getitem__, default=None)
    return {name: min(price, max(coins, 0)) if name == cheapest else price for name, price in prices.items()}
