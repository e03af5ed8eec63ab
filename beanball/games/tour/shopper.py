"""A bot between a Tour's rounds: it buys what raises the worth of its items, and puts them in order."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from beanball.content import Content
from beanball.derby import InputSource
from beanball.games.tour.appraisal import Appraiser, Outlook
from beanball.games.tour.game import Tour
from beanball.games.tour.route import Route
from beanball.games.tour.style import Style, TourBot, hints_of, styles_for
from beanball.modes.kind import plan_of
from beanball.modes.standing import Stage
from beanball.replay.file import Game
from beanball.shop.library import tour_items
from components.item import Item
from components.tour import BossRule
from rules.context import Context, RoundTerms
from rules.play import Goal
from systems.triggers.counters import count_so_far

_COIN = 0.003
"""What a coin is worth, as a share of the score."""
_KIN = 0.03
"""For each round ahead, what a pair of items of one build promises of more that will fit."""
_KEPT_FOR_BUYING = 24
"""It rerolls only while this many coins would be left."""
_MOST_REROLLS = 5
_LOOKS_AHEAD = 3
"""Rounds."""


class Shopper:
    """Picks a Tour's routes, items and style for one skill. `only` limits what it will buy."""

    def __init__(self, content: Content, skill: str, tour: Tour, only: Collection[str] | None = None) -> None:
        self._content, self._tour, self._only = content, tour, only
        game = tour.game.model_copy(update={"seed": 0, "stake": 1, "locked": ()})
        self._appraiser = _appraiser(content, skill, game, tour.map.file.outs)
        self._outlook = self._look_ahead()
        self._values: dict[object, float] = {}

    def between_rounds(self) -> None:
        """Does all but leave the shop. It retires on a win."""
        tour = self._tour
        tour.retire()
        self._outlook, self._values = self._look_ahead(), {}
        if tour.stage is Stage.ROUTE:
            ease = [self._ease(route) for route in tour.routes]
            tour.choose_route(ease.index(max(ease)))
        if tour.stage is Stage.SHOP:
            self.shop()
            self._arrange()

    def style(self) -> Style:
        """The one that suits the items and the rule of the coming round."""
        tour = self._tour
        items, outlook = self._items(tour.owned), self._look_ahead()._replace(rounds_ahead=0.5)
        styles = self._styles(tour.owned, tour.rule)
        return max(styles, key=lambda style: self._appraiser.worth(items, style, outlook, tour.rule)[0])

    def shop(self) -> None:
        while self._buy_the_best() or self._reroll():
            pass

    def _buy_the_best(self) -> bool:
        tour, shop = self._tour, self._tour.shop
        wanted = [
            each for each in shop.offers if not each.sold and (self._only is None or each.id in self._only)
        ]
        if not wanted:
            return False
        kept, sold = tour.owned, None
        best, choice = self._value(kept, shop.coins), None
        if shop.full:
            sold = max(
                kept, key=lambda name: self._value([each for each in kept if each != name], shop.coins)
            )
            kept.remove(sold)
        coins = shop.coins + (shop.sale_price(sold) if sold else 0)
        for offer in (each for each in wanted if each.item.price <= coins):
            if (value := self._value([*kept, offer.id], coins - offer.item.price)) > best:
                best, choice = value, offer.id
        if choice and sold:
            tour.sell(sold)
        if choice:
            tour.buy(choice)
        return choice is not None

    def _reroll(self) -> bool:
        shop, owned = self._tour.shop, self._tour.owned
        left = shop.coins - shop.reroll_price
        if shop.rerolls >= _MOST_REROLLS or (shop.reroll_price and left < _KEPT_FOR_BUYING):
            return False
        if self._value(owned, shop.coins) - self._value(owned, left) > 2 * _COIN * shop.reroll_price:
            return False  # its items feed on the coins
        self._tour.reroll()
        return True

    def _arrange(self) -> None:
        """A copier, or a slot that sleeps, is tried every way."""
        tour, rule = self._tour, self._tour.rule
        order = self._ordered(tour.owned)
        for name in [each for each in order if tour.items[each].copies or (rule and rule.sleeps)]:
            rest = [each for each in order if each != name]
            tries = [[*rest[:slot], name, *rest[slot:]] for slot in range(len(order))]
            order = max(tries, key=lambda each: self._worth(each, tour.shop.coins, rule))
        for slot, name in enumerate(order):
            if tour.owned[slot] != name:
                tour.move(name, slot)

    def _ordered(self, names: Sequence[str]) -> list[str]:
        """What adds comes before what multiplies."""
        return sorted(names, key=lambda name: _rank(self._tour.items[name]))

    def _value(self, names: Sequence[str], coins: int) -> float:
        """Only a row that feeds on coins is weighed again as they are spent."""
        triggers = (trigger for name in names for trigger in self._tour.items[name].triggers)
        key = frozenset(names), coins * any(each.per and each.per.count == "coins" for each in triggers)
        if key not in self._values:
            builds = [self._tour.items[name].build for name in names]
            kin = sum(one == other != "" for one, other in combinations(builds, 2))
            self._values[key] = (
                self._worth(self._ordered(names), coins) + _KIN * kin * self._outlook.rounds_ahead
            )
        return self._values[key] + _COIN * coins

    def _worth(self, names: Sequence[str], coins: int, rule: BossRule | None = None) -> float:
        """The logarithm of the best style's score, with what the items would pay."""
        items, outlook = self._items(names), self._outlook._replace(coins=coins)
        styles = self._styles(names, rule)
        score, pay = max(self._appraiser.worth(items, style, outlook, rule) for style in styles)
        return math.log(max(score, 1)) + _COIN * pay * outlook.rounds_ahead

    def _ease(self, route: Route) -> float:
        """A rule that it cannot weigh is taken to be as hard as its goal allows for."""
        rule = route.rule
        weighed = rule.sleeps or any(trigger.void for trigger in rule.triggers)
        return self._worth(self._tour.owned, self._tour.outcome.coins, rule) - math.log(
            rule.goal if weighed else 1
        )

    def _styles(self, names: Sequence[str], rule: BossRule | None) -> list[Style]:
        hints = hints_of(rule) if rule else frozenset()
        wanted = hints.union(*(_hints(self._content).get(name, ()) for name in names))
        # Under a rule that names a field, steering from pitch to pitch would throw hits away.
        return styles_for(wanted - {"lit", "away"} if hints & {"left", "right"} else wanted)

    def _items(self, names: Sequence[str]) -> dict[str, Item]:
        return {name: self._tour.items[name] for name in names}

    def _look_ahead(self) -> Outlook:
        tour, setup = self._tour, self._tour.setup
        terms = RoundTerms(setup.park, setup.batter, setup.goal, self._content.tuning)
        context = Context(history=setup.history, terms=terms)
        grown = {
            (name, id(trigger.per)): count_so_far(trigger.per, context, slot) or 0
            for slot, name in enumerate(tour.owned)
            for trigger in tour.items[name].triggers
            if trigger.per
        }
        ahead = min(max(tour.round_count - len(tour.rounds), 1) / 2, _LOOKS_AHEAD)
        return Outlook(tour.outcome.coins, ahead, grown, tour.slot_count)


@lru_cache(maxsize=8)
def _appraiser(content: Content, skill: str, game: Game, outs: int) -> Appraiser:
    """It has faced each of the Tour's pitchers."""
    goal, rounds = Goal(outs=outs, score=1), enumerate(plan_of(content, game), start=1)
    return Appraiser(content, skill, [replace(setup, seed=seed, goal=goal) for seed, setup in rounds])


@lru_cache(maxsize=2)
def _hints(content: Content) -> dict[str, frozenset[str]]:
    return {name: hints_of(item) for name, item in tour_items(content).items()}


def _rank(item: Item) -> int:
    if any(trigger.scores for trigger in item.triggers):
        return 0
    if item.copies:
        return 2
    return 3 if any(trigger.times > 1 for trigger in item.triggers) else 1


class TourWithBot(Tour):
    """Gives a `Tour` its bot, which has to read the Tour and so cannot be part of it."""

    def bot(self, skill: str) -> InputSource:
        style = Shopper(self.content, skill, self).style()
        return TourBot(self.content.tuning, skill, self.rest_of_round(), style)

    def shop_as_a_bot(self, skill: str) -> None:
        Shopper(self.content, skill, self).between_rounds()
