"""One visit to the Tour's shop. It follows from the seed and the deals made, so it can be made again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from beanball.shop.counter import Offer, within_reach
from components.item import Item, Rarity
from engine import UserError
from rules.luck import Luck

_SHELF_STREAM = 0x70095


class ShopTerms(NamedTuple):
    """How one visit differs from another."""

    shelf: int
    slots: int
    odds: Mapping[Rarity, float]
    prices: float
    """A factor on what is bought."""
    buys_back: float
    """The share of an item's own price that selling it brings."""
    reroll: int
    reroll_rises: int
    free_rerolls: int
    gift: Rarity | None
    """The first shelf has one more item, of this rarity, for nothing."""
    first: bool
    """Whether it is the Tour's first, which always has something within reach."""


@dataclass
class TourShop:
    """Buys, sells, reorders and rerolls. A deal that it refuses raises UserError and changes nothing."""

    items: Mapping[str, Item]
    locked: Sequence[str]
    terms: ShopTerms
    seed: int
    visit: int
    carried: list[str]
    """From left to right."""
    coins: int

    def __post_init__(self) -> None:
        self.rerolls = 0
        self._stock()

    @property
    def offers(self) -> list[Offer]:
        """Each with the price that is asked here."""
        return [
            Offer(name, item, name in self._sold, item.price <= self.coins, self.carried.count(name))
            for name, item in self._shelf.items()
        ]

    @property
    def full(self) -> bool:
        return len(self.carried) >= self.terms.slots

    @property
    def reroll_price(self) -> int:
        paid = self.rerolls - self.terms.free_rerolls
        return 0 if paid < 0 else self.terms.reroll + paid * self.terms.reroll_rises

    def sale_price(self, name: str) -> int:
        return int(self.items[name].price * self.terms.buys_back)

    def buy(self, name: str) -> None:
        if name not in self._shelf or name in self._sold:
            raise UserError(f"'{name}' is not on the shelf")
        if self.full:
            raise UserError(f"all {self.terms.slots} slots are taken: sell something first")
        self._pay(self._shelf[name].name, self._shelf[name].price)
        self._sold.add(name)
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
        terms, luck = self.terms, Luck(self.seed, _SHELF_STREAM, self.visit, self.rerolls)
        left: dict[Rarity, list[str]] = {rarity: [] for rarity in Rarity}
        for name in sorted(self.items.keys() - {*self.carried, *self.locked}):
            left[self.items[name].rarity].append(name)

        def drawn(odds: Mapping[Rarity, float]) -> list[str]:
            weights = [odds.get(rarity, 0) * bool(names) for rarity, names in left.items()]
            names = list(left.values())[luck.pick(weights)] if any(weights) else []
            return [names.pop(int(luck.share() * len(names)))] if names else []

        gifts = drawn({terms.gift: 1}) if terms.gift and not self.rerolls else []
        names = [name for _ in range(terms.shelf) for name in drawn(terms.odds)]
        prices = {name: max(round(self.items[name].price * terms.prices), 1) for name in names}
        if terms.first and not self.rerolls:
            prices = within_reach(prices, self.coins)
        prices |= dict.fromkeys(gifts, 0)
        self._shelf = {
            name: replace(self.items[name], price=prices[name])
            for name in sorted(prices, key=prices.__getitem__)
        }
        self._sold: set[str] = set()
