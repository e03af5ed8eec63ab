"""How far a Tour has come, and all that a player can do between its rounds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from beanball.content import Content
from beanball.derby import round_setup
from beanball.games.tour.earning import earned_by
from beanball.games.tour.route import Leg, Route, RouteMap
from beanball.games.tour.shelf import RarityShelf
from beanball.modes.kind import GameKind
from beanball.modes.plan import run_of, setup_of
from beanball.modes.run_file import Perk
from beanball.modes.standing import SavedCounts, Stage, tally_of
from beanball.replay.file import MOST_DEALS, MOST_ROUNDS, MOST_TOTAL, Deal, Game, Mode, Replay, RoundRecord
from beanball.replay.record import history_of
from beanball.shop.equip import dressed
from beanball.shop.library import boss_rules, tour_items
from beanball.shop.visit import Shop, ShopTerms
from beanball.storage.collection import Collection
from components.item import Item
from engine import UserError
from rules.play import Tally
from rules.setup import RoundSetup


class Tour(GameKind):
    """Plays a Tour. Its stages are ROUND and SHOP by turns, ROUTE after each boss, and WON after the last.

    Whatever it refuses raises UserError, and changes nothing.
    """

    screens = "beanball.games.tour.screens.flow:TourScreens"
    open_ended = True

    def __init__(self, content: Content, game: Game, plan: Sequence[RoundSetup] = ()) -> None:
        """It takes no notice of `plan`, since its rounds follow from its route."""
        self.map = RouteMap(content, game)
        self._won_in: int | None = None
        self._shop: Shop | None = None
        self._leg = self.map.choices([])[0]
        super().__init__(content, game, [setup_of(content, game, self.map.record([], self._leg, 0), 0)])

    @classmethod
    def plan_for(cls, content: Content, game: Game, park_file: Path | None) -> list[RoundSetup]:
        """Each pitcher that it may meet, in that one's park."""
        return [
            round_setup(content, park=park, pitcher=pitcher, batter=game.batter, difficulty=game.difficulty)
            for park, stop in run_of(content, game).stops.items()
            for pitcher in (None, stop.boss or content.parks.spec(park).boss)
        ]

    @classmethod
    def stock(cls, content: Content) -> Mapping[str, Item]:
        return tour_items(content)

    @classmethod
    def own_rules(cls, content: Content, game: Game) -> tuple[object, set[str]]:
        items, rules = tour_items(content), boss_rules(content)
        balls = {added.ball for each in (*items.values(), *rules.values()) for added in each.balls}
        return (run_of(content, game).tour, items, rules), balls

    # What a screen shows.

    @property
    def round_count(self) -> int:
        """The rounds that win it. An endless game goes past this."""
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
        """The stakes that hold. The last is the one that was chosen."""
        return self.map.file.stakes[: self.game.stake]

    @property
    def prizes(self) -> list[Perk]:
        """The prizes won so far."""
        return [self.map.prizes[leg.prize] for leg in self._legs_won]

    @property
    def route(self) -> Route:
        """The park that is being played or, in the shop, that comes next."""
        return self.map.describe(self.map.legs_of(self.rounds)[:-1], self._leg)

    @property
    def routes(self) -> list[Route]:
        """The two to choose from, at the stage ROUTE."""
        won = self._legs_won
        return [self.map.describe(won, leg) for leg in self.map.choices(won) if self.stage is Stage.ROUTE]

    @property
    def owned(self) -> list[str]:
        return list(self.rounds[-1].items)

    @property
    def given(self) -> Mapping[str, Item]:
        """Holds nothing, since a Tour puts such items in its slots, where they can be sold."""
        return {}

    @property
    def standing(self) -> SavedCounts:
        return super().standing.model_copy(update={"payout": self.payout, "won_in": self._won_in})

    @property
    def slot_count(self) -> int:
        return self.map.file.slots

    @property
    def purse(self) -> int:
        return self.rounds[-1].purse

    @property
    def shop(self) -> Shop:
        return self._shop if self._shop and self.stage is Stage.SHOP else super().shop

    def figures(self, replay: Replay) -> dict[str, object]:
        parks = [leg.park for leg in self.map.legs_of(replay.rounds)]
        return {"stake": self.game.stake, "parks": parks, "items": replay.rounds[-1].items}

    def earned(self, replay: Replay) -> Collection | None:
        return earned_by(self.content, replay) if self.game.mode is Mode.TOUR else None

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
        """Plays on without end, from the stage WON. The win stands."""
        if self.stage is Stage.WON:
            self.stage = Stage.ROUTE

    def retire(self) -> None:
        """Ends the game, at the stage WON. Close the session next."""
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
        tally, outs = tally_of(before, self.content.tuning.round), self._dressed(len(earlier) - 1).goal.outs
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
        items = self.rounds[-1].items if self.rounds else self.game.items
        self.rounds.append(record.model_copy(update={"items": items, "purse": self.outcome.coins}))
        self.plan = [*self.plan[:index], setup_of(self.content, self.game, record, index)]
        self._equip()

    def _open_shop(self, carried: Sequence[str], coins: int) -> Shop:
        file, perks, visit = self.map.file.shop, self.map.perks(self._legs_won), len(self.rounds) - 1
        gift = perks[-1].gift if self.rounds[visit - 1].boss else None
        free = max(sum(perk.free_rerolls for perk in perks), 0)
        terms = ShopTerms(visit == 1, self.slot_count, file.buys_back, file.reroll, file.reroll_rises, free)
        shelf = RarityShelf(self.items, file, self.game, visit, perks, gift)
        self._shop = Shop(self.items, shelf, terms, list(carried), coins)
        return self._shop

    def _equip(self) -> None:
        known = self.setup.history.earlier_rounds + self.setup.history.this_round
        history = replace(history_of(self.rounds, known), slots=self.slot_count)
        self.setup = replace(self._dressed(len(self.rounds) - 1), history=history)

    def _dressed(self, index: int) -> RoundSetup:
        """A round with its items and its rule."""
        record = self.rounds[index]
        items = [self.items[name] for name in record.items]
        rule = self.map.rules[record.rule] if record.ruled and record.rule else None
        return dressed(self.plan[index], items, rule, self.content.rulebook)


def _make(deal: Deal, shop: Shop) -> None:
    match deal.action:
        case "buy":
            shop.buy(deal.item)
        case "sell":
            shop.sell(deal.item)
        case "move":
            shop.move(deal.item, deal.to)
        case "reroll":
            shop.reroll()
