"""A bot between a Tour's rounds: it buys what raises the worth of its items, and puts them in order."""

import math
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import combinations, product
from typing import cast

from beanball.content import Content
from beanball.derby import InputSource
from beanball.games.tour.appraisal import Appraiser, Outlook
from beanball.games.tour.game import Tour
from beanball.games.tour.route import Route
from beanball.games.tour.style import Style, TourBot, hints_of, styles_for
from beanball.modes.kind import plan_of
from beanball.modes.standing import Stage
from beanball.replay.file import Game, Mode
from beanball.shop.library import tour_items
from components.item import Item
from components.tour import BossRule
from rules.context import Context, RoundTerms
from rules.play import Goal
from systems.triggers.counters import count_so_far

_COIN = 0.006
"""What a coin is worth, as a share of the score, while there are shops to come."""
_KIN = 0.03
"""For each round ahead, what a pair of items of one build promises of more that will fit."""
_KEPT_FOR_BUYING = 20
"""It rerolls only while this many coins would be left."""
_MOST_REROLLS = 4
_LOOKS_AHEAD = 3
"""Rounds."""
_NO_GOAL = 10**30

Row = dict[str, int]
"""The level of each item, from left to right."""


class Shopper:
    """Picks a Tour's routes, purchases and style for one skill. Make one for each interval."""

    def __init__(
        self,
        content: Content,
        skill: str,
        tour: Tour,
        only: Collection[str] | None = None,
        bats: type[TourBot] = TourBot,
    ) -> None:
        """`only` limits the items that it will buy, and `bats` is the batter that it shops for."""
        self._content, self._skill, self._tour, self._only, self._bats = content, skill, tour, only, bats
        game = Game(
            mode=Mode.TOUR,
            seed=0,
            batter=tour.game.batter,
            difficulty=tour.game.difficulty,
            run=tour.game.run,
        )
        self._appraiser = _appraiser(content, skill, game, tour.map.file.outs, cast(Hashable, bats))
        self._outlook = self._look_ahead()
        self._values: dict[object, float] = {}

    def between_rounds(self) -> None:
        """Picks a route, shops, and eats its snacks as the next round starts. It retires on a win."""
        tour = self._tour
        tour.retire()
        if tour.stage is Stage.ROUTE:
            ease = [self._ease(route) for route in tour.routes]
            tour.choose_route(ease.index(max(ease)))
        if tour.stage is Stage.SHOP:
            self.shop()
            self._arrange()
            tour.leave_shop()
            for name in dict.fromkeys(tour.pocket):
                tour.eat(name, next(iter(tour.snacks[name].choices), ""))

    def style(self) -> Style:
        """The one that suits the items and the rule of the coming round."""
        tour = self._tour
        items, outlook = self._items(self._row), self._outlook._replace(rounds_ahead=0.5)
        styles = self._styles(tour.owned, tour.rule)
        return max(styles, key=lambda style: self._appraiser.worth(items, style, outlook, tour.rule)[0])

    def bot(self) -> TourBot:
        return self._bats(self._content.tuning, self._skill, self._tour.rest_of_round(), self.style())

    def shop(self) -> None:
        tour = self._tour
        while self._buy_the_best() or self._reroll():
            pass
        for name, snack in tour.shop.counter.items() if tour.is_boss else ():
            spare = tour.shop.coins - _KEPT_FOR_BUYING * (not self._is_last)
            if snack.price <= spare and len(tour.pocket) < tour.shop.terms.pocket and not snack.pitches:
                tour.buy_snack(name)

    @property
    def _row(self) -> Row:
        return {name: self._tour.carried(name).level for name in self._tour.owned}

    @property
    def _is_last(self) -> bool:
        return self._tour.stage is Stage.SHOP and len(self._tour.rounds) == self._tour.round_count

    def _buy_the_best(self) -> bool:
        coins = self._tour.shop.coins
        best, choice = self._value(self._row, coins), None
        for row, price, deals in self._choices():
            if price <= coins and (value := self._value(row, coins - price)) > best:
                best, choice = value, deals
        for deal in choice or ():
            deal()
        return choice is not None

    def _choices(self) -> Iterator[tuple[Row, int, list[Callable[[], None]]]]:
        """Each purchase that it might make: the row that it leaves, its price, and its deals."""
        tour, shop, row = self._tour, self._tour.shop, self._row
        for name, level in row.items():
            if price := shop.level_price(name):
                yield row | {name: level + 1}, price, [partial(tour.level_up, name)]
        rooms: list[tuple[Row, int, list[Callable[[], None]]]] = [(row, 0, [])]
        if shop.full:
            without = {name: {each: row[each] for each in row if each != name} for name in row}
            sold = max(row, key=lambda name: self._value(without[name], shop.coins + shop.sale_price(name)))
            rooms = [(without[sold], -shop.sale_price(sold), [partial(tour.sell, sold)])]
            if shop.slot_price is not None and len(row) == tour.slot_count:
                rooms.append((row, shop.slot_price, [tour.add_slot]))
        for offer, (kept, price, deals) in product(shop.offers, rooms):
            if not offer.sold and (self._only is None or offer.id in self._only):
                yield kept | {offer.id: 1}, price + offer.item.price, [*deals, partial(tour.buy, offer.id)]

    def _reroll(self) -> bool:
        shop, row = self._tour.shop, self._row
        left = shop.coins - shop.reroll_price
        if shop.rerolls >= _MOST_REROLLS or (shop.reroll_price and left < _KEPT_FOR_BUYING):
            return False
        if self._value(row, shop.coins) - self._value(row, left) > 2 * _COIN * shop.reroll_price:
            return False  # its items feed on the coins
        self._tour.reroll()
        return True

    def _arrange(self) -> None:
        """A copier, or a slot that sleeps, is tried every way."""
        tour, rule, row = self._tour, self._tour.rule, self._row
        order = list(self._ordered(row))
        for name in [each for each in order if tour.items[each].copies or (rule and rule.sleeps)]:
            rest = [each for each in order if each != name]
            tries = [[*rest[:slot], name, *rest[slot:]] for slot in range(len(order))]
            order = max(
                tries, key=lambda names: self._worth({n: row[n] for n in names}, tour.shop.coins, rule)
            )
        for slot, name in enumerate(order):
            if tour.owned[slot] != name:
                tour.move(name, slot)

    def _ordered(self, row: Row) -> Row:
        """What adds comes before what multiplies."""
        return {name: row[name] for name in sorted(row, key=lambda name: _rank(self._tour.items[name]))}

    def _value(self, row: Row, coins: int) -> float:
        """Only a row that feeds on coins is weighed again as they are spent."""
        triggers = (trigger for name in row for trigger in self._tour.items[name].triggers)
        key = frozenset(row.items()), coins * any(each.per and each.per.count == "coins" for each in triggers)
        if key not in self._values:
            builds = [self._tour.items[name].build for name in row]
            kin = sum(one == other != "" for one, other in combinations(builds, 2))
            self._values[key] = (
                self._worth(self._ordered(row), coins) + _KIN * kin * self._outlook.rounds_ahead
            )
        return self._values[key] + _COIN * coins * (0.1 if self._is_last else 1)

    def _worth(self, row: Row, coins: int, rule: BossRule | None = None) -> float:
        """The logarithm of the best style's score, with what the items would pay."""
        items, outlook = self._items(row), self._outlook._replace(coins=coins)
        styles = self._styles(list(row), rule)
        score, pay = max(self._appraiser.worth(items, style, outlook, rule) for style in styles)
        return math.log(max(score, 1)) + _COIN * pay * outlook.rounds_ahead

    def _ease(self, route: Route) -> float:
        """A rule that it cannot weigh is taken to be as hard as its factor allows for."""
        rule = route.rule
        weighed = rule.sleeps or (
            any(each.void or each.times < 1 for each in rule.triggers) and not rule.balls
        )
        worth = self._worth(self._row, self._tour.outcome.coins, rule if weighed else None)
        return worth + math.log(rule.factor / rule.goal if weighed else 1)

    def _styles(self, names: Sequence[str], rule: BossRule | None) -> list[Style]:
        hints = hints_of(rule) if rule else frozenset()
        wanted = hints.union(*(_hints(self._content).get(name, ()) for name in names))
        # Under a rule that names a field, steering from pitch to pitch would throw hits away.
        return styles_for(wanted - {"lit", "away"} if hints & {"left", "right"} else wanted)

    def _items(self, row: Row) -> dict[str, Item]:
        return {name: self._tour.at_level(name, level) for name, level in row.items()}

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
def _appraiser(content: Content, skill: str, game: Game, outs: int, bats: type[TourBot]) -> Appraiser:
    """It has faced each of the Tour's pitchers."""
    goal, rounds = Goal(outs=outs, score=_NO_GOAL), enumerate(plan_of(content, game), start=1)
    return Appraiser(content, skill, [replace(setup, seed=seed, goal=goal) for seed, setup in rounds], bats)


@lru_cache(maxsize=2)
def _hints(content: Content) -> dict[str, frozenset[str]]:
    return {name: hints_of(item) for name, item in tour_items(content).items()}


def _rank(item: Item) -> int:
    if any(trigger.scores for trigger in item.triggers):
        return 0
    if item.copies:
        return 2
    if item.on_flight and item.on_flight.at == "trick":
        return 4
    return 3 if any(trigger.times > 1 for trigger in item.triggers) else 1


class TourWithBot(Tour):
    """Gives a `Tour` its bot, which has to read the Tour and so cannot be part of it."""

    def bot(self, skill: str) -> InputSource:
        return Shopper(self.content, skill, self).bot()

    def shop_as_a_bot(self, skill: str) -> None:
        Shopper(self.content, skill, self).between_rounds()
