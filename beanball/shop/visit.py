"""One visit to the shop. It follows from the seed and the deals made, so it can be made again."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from components.item import Item
from engine import UserError

Shelf = Callable[[Sequence[str], int], dict[str, int]]
"""Draws what is for sale, as prices by id, from what is carried and the number of rerolls so far."""


class Offer(NamedTuple):
    """One item on the shelf."""

    id: str
    item: Item
    """With the price that is asked for it here."""
    sold: bool
    affordable: bool
    owned: int


class ShopTerms(NamedTuple):
    """How one visit differs from another."""

    first: bool = False
    """In a run's first shop, the cheapest item is marked down to the coins in hand."""
    slots: int | None = None
    buys_back: float = 0
    """The share of an item's own price that selling it brings."""
    reroll: int = 0
    reroll_rises: int = 0
    free_rerolls: int = 0


@dataclass
class Shop:
    """Buys, sells, reorders and rerolls. A deal that it refuses raises UserError and changes nothing."""

    items: Mapping[str, Item]
    draw: Shelf
    terms: ShopTerms
    carried: list[str]
    """From left to right."""
    coins: int
    sold: set[str] = field(init=False)

    def __post_init__(self) -> None:
        self.rerolls = 0
        self._stock()

    @property
    def offers(self) -> list[Offer]:
        """What is on the shelf, from the cheapest."""
        return [
            Offer(name, item, name in self.sold, item.price <= self.coins, self.carried.count(name))
            for name, item in self._shelf.items()
        ]

    @property
    def full(self) -> bool:
        return self.terms.slots is not None and len(self.carried) >= self.terms.slots

    @property
    def reroll_price(self) -> int:
        paid = self.rerolls - self.terms.free_rerolls
        return 0 if paid < 0 else self.terms.reroll + paid * self.terms.reroll_rises

    def sale_price(self, name: str) -> int:
        return int(self.items[name].price * self.terms.buys_back)

    def buy(self, name: str) -> None:
        if name not in self._shelf or name in self.sold:
            raise UserError(f"'{name}' is not on the shelf")
        if self.full:
            raise UserError(f"all {self.terms.slots} slots are taken: sell something first")
        self._pay(self._shelf[name].name, self._shelf[name].price)
        self.sold.add(name)
        self.carried.append(name)

    def sell(self, name: str) -> None:
        self.carried.pop(self._slot_of(name))
        self.coins += self.sale_price(name)

    def move(self, name: str, to: int) -> None:
        """Puts an item in a slot, counted from 0. The others close up."""
        slot = self._slot_of(name)
        if not 0 <= to < len(self.carried):
            raise UserError(f"there is no item in slot {to + 1} to change places with")
        self.carried.insert(to, self.carried.pop(slot))

    def reroll(self) -> None:
        self._pay("A reroll", self.reroll_price)
        self.rerolls += 1
        self._stock()

    def _slot_of(self, name: str) -> int:
        if name not in self.carried:
            raise UserError(f"you do not carry '{name}'")
        return self.carried.index(name)

    def _pay(self, what: str, price: int) -> None:
        if price > self.coins:
            raise UserError(f"{what} costs {price} coins, and you have {self.coins}")
        self.coins -= price

    def _stock(self) -> None:
        prices = self.draw(self.carried, self.rerolls)
        if self.terms.first and not self.rerolls and (paid := [name for name in prices if prices[name]]):
            cheapest = min(paid, key=prices.__getitem__)
            prices[cheapest] = min(prices[cheapest], max(self.coins, 0))
        names, self.sold = sorted(prices, key=prices.__getitem__), set()
        self._shelf = {name: replace(self.items[name], price=prices[name]) for name in names}
