"""What the Tour's shop puts on its shelf."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from beanball.modes.run_file import Perk, ShopFile
from beanball.replay.file import Game
from components.item import Item, Rarity
from components.tour import Snack
from rules.luck import Luck

_SHELF_STREAM, _SNACK_STREAM = 0x70095, 0x70096
_SNACKS_SHOWN = 4


def snack_counter(snacks: Mapping[str, Snack], game: Game, visit: int, prices: float) -> dict[str, Snack]:
    """The snacks for sale in one visit: all of them, unless mods have added more than fit."""
    luck = Luck(game.seed, _SNACK_STREAM, visit)
    shown = sorted(sorted(snacks), key=lambda _: luck.share())[:_SNACKS_SHOWN]
    return {
        name: replace(snacks[name], price=max(round(snacks[name].price * prices), 1))
        for name in sorted(shown)
    }


@dataclass(frozen=True)
class RarityShelf:
    """Draws one visit's items by their rarity, leaving out those that are carried or locked."""

    items: Mapping[str, Item]
    file: ShopFile
    game: Game
    visit: int
    perks: Sequence[Perk] = ()
    gift: Rarity | None = None
    """The first shelf has one more item, of this rarity, for nothing."""

    def __call__(self, carried: Sequence[str], rerolls: int) -> dict[str, int]:
        luck = Luck(self.game.seed, _SHELF_STREAM, self.visit, rerolls)
        left: dict[Rarity, list[str]] = {rarity: [] for rarity in Rarity}
        for name in sorted(self.items.keys() - {*carried, *self.game.locked}):
            left[self.items[name].rarity].append(name)

        builds = {self.items[name].build for name in carried} - {""}

        def drawn(odds: Mapping[Rarity, float]) -> list[str]:
            weights = [odds.get(rarity, 0) * bool(names) for rarity, names in left.items()]
            if not any(weights):
                return []
            names = list(left.values())[luck.pick(weights)]
            kin = [name for name in names if self.items[name].build in builds]
            among = kin if kin and self.file.kin and luck.share() < self.file.kin else names
            names.remove(name := among[int(luck.share() * len(among))])
            return [name]

        gifts = drawn({self.gift: 1}) if self.gift and not rerolls else []
        size = max(self.file.shelf + sum(perk.shelf for perk in self.perks), 1)
        names = [name for _ in range(size) for name in drawn(self.file.odds)]
        factor = math.prod(perk.prices for perk in self.perks)
        prices = {name: max(round(self.items[name].price * factor), 1) for name in names}
        return prices | dict.fromkeys(gifts, 0)
