"""How far a Tour has come, and all that a player can do between its rounds."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from beanball.content import Content
from beanball.modes.plan import is_tour, setup_of
from beanball.modes.progress import Progress
from beanball.modes.run_file import Perk
from beanball.modes.standing import SavedCounts, Stage, tally_of
from beanball.modes.tour.route import Leg, Route, RouteMap
from beanball.modes.tour.slots import Slot, slots_of
from beanball.replay.file import MOST_DEALS, MOST_ROUNDS, MOST_TOTAL, Deal, Game, Replay, RoundRecord
from beanball.replay.record import history_of
from beanball.shop.counter import Offer
from beanball.shop.equip import equipped, ruled
from beanball.shop.library import tour_items
from beanball.shop.tour_shop import ShopTerms, TourShop
from components.item import Item
from components.tour import BossRule
from engine import UserError
from rules.play import Tally
from rules.setup import RoundSetup


class TourProgress(Progress):
    """A Tour's stages: ROUND and SHOP by turns, ROUTE after each boss, and WON after the last.

    A screen has it as `session.tour`. Whatever it refuses raises UserError, and changes nothing.
    """

    def __init__(self, content: Content, game: Game) -> None:
        self.map = RouteMap(content, game)
        self.items = tour_items(content)
        self.payout: tuple[tuple[str, int], ...] = ()
        """What the last round paid as it was won, each sum with its reason."""
        self._won_in: int | None = None
        self._shop: TourShop | None = None
        self._leg = self.map.choices([])[0]
        super().__init__(content, game, [setup_of(content, game, self.map.record([], self._leg, 0), 0)])

    # What a screen shows.

    @property
    def round_count(self) -> int:
        """Those that win it. An endless game goes past this."""
        if self._won_in:
            return self._won_in
        a_park = self.map.rounds_a_park
        left_here = 0 if self.is_boss else a_park - self.map.place_after(self.rounds)
        parks_left = max(self.park_count - self.park_number, self.stage is Stage.ROUTE)
        return len(self.rounds) + left_here + parks_left * a_park

    @property
    def park_number(self) -> int:
        return sum(each.boss for each in self.rounds[:-1]) + 1

    @property
    def park_count(self) -> int:
        return len(self.map.file.goals)

    @property
    def endless(self) -> bool:
        """Whether the Tour has been won and has gone on."""
        return len(self.rounds) > self.round_count

    @property
    def is_boss(self) -> bool:
        return self.rounds[-1].boss

    @property
    def stakes(self) -> Sequence[Perk]:
        """Those that hold. The last is the one that was chosen."""
        return self.map.file.stakes[: self.game.stake]

    @property
    def prizes(self) -> list[Perk]:
        """Those won so far."""
        return [self.map.prizes[leg.prize] for leg in self._legs_won]

    @property
    def route(self) -> Route:
        """The park that is being played or, in the shop, that comes next."""
        return self.map.describe(self.map.legs_of(self.rounds)[:-1], self._leg)

    @property
    def rule(self) -> BossRule | None:
        """The rule that holds in this round."""
        return self.map.rules[self._leg.rule] if self.rounds[-1].ruled else None

    @property
    def routes(self) -> list[Route]:
        """The two to choose from, at the stage ROUTE."""
        won = self._legs_won
        return [self.map.describe(won, leg) for leg in self.map.choices(won) if self.stage is Stage.ROUTE]

    @property
    def owned(self) -> list[str]:
        return list(self.rounds[-1].items)

    @property
    def standing(self) -> SavedCounts:
        return super().standing.model_copy(update={"payout": self.payout, "won_in": self._won_in})

    def item(self, name: str) -> Item:
        return self.items[name]

    @property
    def slot_count(self) -> int:
        return self.map.file.slots

    @property
    def slots(self) -> list[Slot]:
        """The items carried, from left to right."""
        return slots_of(self._content, self.setup, self.owned, self.rule)

    @property
    def shop(self) -> TourShop:
        """For reading: `full`, `reroll_price` and `sale_price`. Deals go through the methods below."""
        if self.stage is not Stage.SHOP or self._shop is None:
            raise UserError("the shop is closed")
        return self._shop

    def offers(self) -> list[Offer]:
        return self.shop.offers if self.stage is Stage.SHOP else []

    # What a player does.

    def buy(self, name: str) -> None:
        self._deal(Deal(action="buy", item=name))

    def sell(self, name: str) -> None:
        self._deal(Deal(action="sell", item=name))

    def move(self, name: str, to: int) -> None:
        """Puts an item in a slot, counted from 0."""
        self._deal(Deal(action="move", item=name, to=to))

    def reroll(self) -> None:
        self._deal(Deal(action="reroll"))

    def choose_route(self, index: int) -> None:
        """Takes one of `routes`, and opens the shop."""
        if not 0 <= index < len(routes := self.routes):
            raise UserError("there is no such route to take")
        self._leg = routes[index].leg
        self._next_round()
        self.on_change()

    def go_on(self) -> None:
        """At the stage WON: plays on without end. The win stands."""
        if self.stage is Stage.WON:
            self.stage = Stage.ROUTE

    def retire(self) -> None:
        """At the stage WON: ends the game. Close the session next."""
        if self.stage is Stage.WON:
            self._end(won=True)
            self.on_change()

    # Following a record.

    def follow(self, claimed: RoundRecord, trusted: bool = False) -> None:
        self.go_on()
        if trusted:
            played = [each for each in self.rounds if each.pitches]
            self.adopt([*played, claimed.model_copy(update={"pitches": ()})])
            self.stage, self.tally, self.next_pitch = Stage.ROUND, Tally(), 1
            self._set_coins(claimed.purse)
            return
        if self.game.stake > len(self.stakes):
            raise UserError(f"there is no stake {self.game.stake}: the highest is {len(self.stakes)}")
        if self.stage is Stage.ROUTE:
            legs, wanted = [route.leg for route in self.routes], self.map.legs_of([claimed])[0]
            self.choose_route(legs.index(wanted) if wanted in legs else -1)
        for deal in claimed.deals:
            self._deal(deal)
        if claimed.model_copy(update={"pitches": ()}) != self.rounds[-1]:
            raise UserError("the park, the goal, the items or the coins are not the right ones")
        self.leave_shop()

    def restore(self, replay: Replay, next_pitch: int, standing: SavedCounts) -> None:
        *earlier, latest = replay.rounds
        super().restore(replay, next_pitch, standing)
        self.payout, self._won_in = standing.payout, standing.won_in
        if self.stage is Stage.SHOP and earlier:
            self._reopen_shop(earlier, latest.deals)

    def adopt(self, rounds: Sequence[RoundRecord]) -> None:
        self._leg, self.plan = self.map.legs_of(rounds[-1:])[0], ()
        super().adopt(rounds)

    def _reopen_shop(self, earlier: Sequence[RoundRecord], deals: Sequence[Deal]) -> None:
        """Makes the visit's deals again, for its shelf. The record has the last word on items and coins."""
        before = earlier[-1]
        tally, outs = tally_of(before, self._content.tuning.round), self._dressed(len(earlier) - 1).goal.outs
        payout = self.payout or self._pay_for(earlier, (outs or 0) - tally.outs)  # version 2 stored none
        shop = self._open_shop(before.items, before.purse + tally.coins + sum(coins for _, coins in payout))
        for deal in deals:
            shop.coins = MOST_TOTAL  # it was paid for at the time
            with suppress(UserError):  # the stock may have changed since
                _make(deal, shop)
        shop.carried, shop.coins = self.owned, self.outcome.coins

    # From stage to stage.

    @property
    def _legs_won(self) -> list[Leg]:
        legs = self.map.legs_of(self.rounds)
        return legs if self.stage in (Stage.ROUTE, Stage.WON) else legs[:-1]

    def _deal(self, deal: Deal) -> None:
        shop, deals = self.shop, self.rounds[-1].deals
        if deals and deal.action == deals[-1].action == "move" and deal.item == deals[-1].item:
            deals = deals[:-1]  # only where it ends up matters
        if len(deals) >= MOST_DEALS:
            raise UserError("the shop is closing: play the round")
        _make(deal, shop)
        self._change_round(deals=(*deals, deal), items=tuple(shop.carried), purse=shop.coins)
        self._set_coins(shop.coins)
        self._equip()
        self.on_change()

    def _move_on(self) -> None:
        goal, latest = self.setup.goal, self.rounds[-1]
        if not goal.over(self.tally):
            return
        if not goal.won(self.tally) or len(self.rounds) >= MOST_ROUNDS:
            self._end(won=self.outcome.won)
            return
        self.payout = self._pay_for(self.rounds, (goal.outs or 0) - self.tally.outs)
        self._set_coins(self.outcome.coins + sum(coins for _, coins in self.payout))
        if not latest.boss:
            self._next_round()
        elif self.park_number >= self.park_count and not self.outcome.won:
            self.stage, self.outcome = Stage.WON, self.outcome.model_copy(update={"won": True})
            self._won_in = len(self.rounds)
        else:
            self.stage = Stage.ROUTE

    def _pay_for(self, rounds: Sequence[RoundRecord], unspent_outs: int) -> tuple[tuple[str, int], ...]:
        """What winning the last of these rounds pays."""
        tour, perks, won = self.map.file, self.map.perks(self.map.legs_of(rounds)[:-1]), rounds[-1]
        prize = self.map.prizes[won.prize or ""]
        sums = (
            ("ROUND WON", max(tour.wage + sum(perk.wage for perk in perks), 0)),
            ("UNSPENT OUTS", min(max(unspent_outs, 0), tour.most_outs_paid)),
            (prize.name.upper(), prize.coins * won.boss),
        )
        return tuple(each for each in sums if each[1])

    def _next_round(self) -> None:
        self.stage, self.tally, self.next_pitch = Stage.SHOP, Tally(), 1
        self._open_round()
        self._open_shop(self.owned, self.outcome.coins)

    def _open_round(self) -> None:
        index = len(self.rounds)
        legs, place = sum(each.boss for each in self.rounds), self.map.place_after(self.rounds)
        record = self.map.record(self.map.legs_of(self.rounds)[:legs], self._leg, place)
        items = self.rounds[-1].items if self.rounds else ()
        self.rounds.append(record.model_copy(update={"items": items, "purse": self.outcome.coins}))
        self.plan = [*self.plan[:index], setup_of(self._content, self.game, record, index)]
        self._equip()

    def _open_shop(self, carried: Sequence[str], coins: int) -> TourShop:
        file, perks, visit = self.map.file.shop, self.map.perks(self._legs_won), len(self.rounds) - 1
        terms = ShopTerms(
            shelf=max(file.shelf + sum(perk.shelf for perk in perks), 1),
            slots=self.slot_count,
            odds=file.odds,
            prices=math.prod(perk.prices for perk in perks),
            buys_back=file.buys_back,
            reroll=file.reroll,
            reroll_rises=file.reroll_rises,
            free_rerolls=max(sum(perk.free_rerolls for perk in perks), 0),
            gift=perks[-1].gift if self.rounds[visit - 1].boss else None,
            first=visit == 1,
        )
        game = self.game
        self._shop = TourShop(self.items, game.locked, terms, game.seed, visit, list(carried), coins)
        return self._shop

    def _equip(self) -> None:
        known = self.setup.history.earlier_rounds + self.setup.history.this_round
        history = replace(history_of(self.rounds, known), slots=self.slot_count)
        self.setup = replace(self._dressed(len(self.rounds) - 1), history=history)

    def _dressed(self, index: int) -> RoundSetup:
        """A round with its items and its rule."""
        record = self.rounds[index]
        setup, items = self.plan[index], [self.items[name] for name in record.items]
        rulebook = self._content.rulebook
        if record.ruled and record.rule:
            rule = self.map.rules[record.rule]
            setup = ruled(setup, rule, rulebook)
            items = [item.asleep() if slot == rule.sleeps else item for slot, item in enumerate(items, 1)]
        return equipped(setup, items, rulebook)


def progress_of(content: Content, game: Game, plan: Sequence[RoundSetup]) -> Progress:
    """A game at its first pitch."""
    return TourProgress(content, game) if is_tour(content, game) else Progress(content, game, plan)


def _make(deal: Deal, shop: TourShop) -> None:
    match deal.action:
        case "buy":
            shop.buy(deal.item)
        case "sell":
            shop.sell(deal.item)
        case "move":
            shop.move(deal.item, deal.to)
        case "reroll":
            shop.reroll()
