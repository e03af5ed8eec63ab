"""Classic's rules: the run file's rounds in order, and a shop that only sells."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from beanball.content import Content
from beanball.content.older_spellings import as_digested
from beanball.derby import InputSource, round_setup
from beanball.modes.autopilot import bot_for, shopping
from beanball.modes.kind import GameKind
from beanball.modes.plan import round_seed, run_of
from beanball.modes.standing import Stage, tally_of
from beanball.replay.file import Game
from beanball.shop.retired import WithStandIns, retired_item
from beanball.shop.stock import Stock, catalogue
from beanball.shop.visit import Shop, ShopTerms
from components.item import Item
from rules.luck import Luck
from rules.play import Goal
from rules.setup import RoundSetup

_SHELF_STREAM = 0x05E1F


def shelf(stock: Stock, seed: int, visit: int, owned: Sequence[str]) -> dict[str, int]:
    """Draws a visit's prices by id. Each item has its own lot, so players with one seed see the same."""
    left = (name for name, item in stock.items.items() if owned.count(name) < item.most)
    drawn = sorted(left, key=lambda name: Luck(seed, _SHELF_STREAM, visit, name).share())
    return {name: stock.items[name].price for name in drawn[: stock.shelf]}


class Classic(GameKind):
    """Plays a run that has a list of `rounds`, as Classic and the daily do."""

    screens = "beanball.games.classic.screens:ClassicScreens"

    @classmethod
    def plan_for(cls, content: Content, game: Game, park_file: Path | None) -> list[RoundSetup]:
        factor = content.tuning.difficulty[game.difficulty].quota
        return [
            round_setup(
                content,
                park=each.park,
                pitcher=content.parks.spec(each.park).boss if each.boss else None,
                batter=game.batter,
                difficulty=game.difficulty,
                seed=round_seed(game, index),
                goal=Goal(quota=max(1, round(each.quota * factor)), outs=each.outs),
            )
            for index, each in enumerate(run_of(content, game).rounds)
        ]

    @classmethod
    def stock(cls, content: Content) -> Mapping[str, Item]:
        return WithStandIns(catalogue(content).items, retired_item)

    @classmethod
    def own_rules(cls, content: Content, game: Game) -> tuple[object, set[str]]:
        stock = catalogue(content)
        items = {name: as_digested(item) for name, item in stock.items.items()}
        balls = {added.ball for item in stock.items.values() for added in item.balls}
        return {"shelf": stock.shelf, "items": items}, balls

    @property
    def shop(self) -> Shop:
        """The visit as it opened, brought up to date from the record."""
        if self.stage is not Stage.SHOP:
            return super().shop
        before = [name for each in self.rounds[:-1] for name in each.bought]
        prices = shelf(catalogue(self.content), self.game.seed, len(self.rounds), before)
        first_wage = tally_of(self.rounds[0], self.content.tuning.round).coins
        shop = Shop(self.items, lambda *_: prices, ShopTerms(first=len(self.rounds) == 2), before, first_wage)
        shop.carried, shop.coins, shop.sold = self.owned, self.outcome.coins, set(self.rounds[-1].bought)
        return shop

    def bot(self, skill: str) -> InputSource:
        return bot_for(self.setup, skill, self.content.tuning)

    def shop_as_a_bot(self, skill: str) -> None:
        for name in shopping(self.offers(), self.outcome.coins):
            self.buy(name)
