"""One visit to the shop. It follows from the seed and the deals made, so it can be made again."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from components.item import MOST_LEVEL, Item
from components.tour import Snack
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
    level_price: float = 1
    """An item's next level costs this, times its price, times its present level."""
    more_slots: tuple[int, ...] = ()
    """The price of each slot that can be added."""
    pocket: int = 0
    """How many snacks can be carried."""


@dataclass
class Shop:
    """Makes the deals of one visit. One that it refuses raises UserError and changes nothing."""

    items: Mapping[str, Item]
    draw: Shelf
    terms: ShopTerms
    carried: list[str]
    """From left to right."""
    coins: int
    levels: list[str] = field(default_factory=list)
    """An item is here once for each level above its first."""
    more_slots: int = 0
    snacks: list[str] = field(default_factory=list)
    counter: Mapping[str, Snack] = field(default_factory=dict)
    """The snacks for sale. They never run out."""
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
        return self.terms.slots is not None and len(self.carried) >= self.terms.slots + self.more_slots

    @property
    def reroll_price(self) -> int:
        paid = self.rerolls - self.terms.free_rerolls
        return 0 if paid < 0 else self.terms.reroll + paid * self.terms.reroll_rises

    def sale_price(self, name: str) -> int:
        return int(self.items[name].price * (1 + self.levels.count(name)) * self.terms.buys_back)

    def level_price(self, name: str) -> int | None:
        """The price of a carried item's next level. None if it has no more."""
        item, level = self.items[name], 1 + self.levels.count(name)
        return max(round(item.price * level * self.terms.level_price), 1) if level < MOST_LEVEL else None

    @property
    def slot_price(self) -> int | None:
        """The price of one more slot. None if there are no more."""
        return next(iter(self.terms.more_slots[self.more_slots :]), None)

    def level_up(self, name: str) -> None:
        self._slot_of(name)
        if (price := self.level_price(name)) is None:
            raise UserError(f"{self.items[name].name} has no higher level")
        self._pay("The next level", price)
        self.levels.append(name)

    def add_slot(self) -> None:
        if self.slot_price is None:
            raise UserError("there are no more slots for sale")
        self._pay("One more slot", self.slot_price)
        self.more_slots += 1

    def buy_snack(self, name: str) -> None:
        if name not in self.counter:
            raise UserError(f"'{name}' is not among the snacks for sale")
        if len(self.snacks) >= self.terms.pocket:
            raise UserError(f"your pocket holds only {self.terms.pocket} snacks")
        self._pay(self.counter[name].name, self.counter[name].price)
        self.snacks.append(name)

    def buy(self, name: str) -> None:
        if name not in self._shelf or name in self.sold:
            raise UserError(f"'{name}' is not on the shelf")
        if self.full:
            raise UserError(f"all {len(self.carried)} slots are taken: sell something first")
        self._pay(self._shelf[name].name, self._shelf[name].price)
        self.sold.add(name)
        self.carried.append(name)

    def sell(self, name: str) -> None:
        self.carried.pop(self._slot_of(name))
        self.coins += self.sale_price(name)
        self.levels = [each for each in self.levels if each != name]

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
