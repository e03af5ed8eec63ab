"""How far a Tour has come, and all that a player can do between its rounds."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from beanball.content import Content
from beanball.derby import round_setup
from beanball.games.tour.earning import earned_by
from beanball.games.tour.money import make_deal, payout_for, price_factor, shop_terms
from beanball.games.tour.route import Leg, Route, RouteMap
from beanball.games.tour.shelf import RarityShelf, snack_counter
from beanball.games.tour.terms import terms_of
from beanball.modes.kind import GameKind
from beanball.modes.plan import run_of, setup_of
from beanball.modes.run_file import Perk
from beanball.modes.standing import SavedCounts, Stage, tally_of
from beanball.replay.file import (
    MOST_DEALS,
    MOST_ROUNDS,
    MOST_TOTAL,
    Deal,
    Eaten,
    Game,
    Mode,
    Replay,
    RoundRecord,
)
from beanball.replay.record import history_of
from beanball.shop.equip import dressed
from beanball.shop.library import boss_rules, tour_items, tour_snacks
from beanball.shop.visit import Shop
from beanball.storage.collection import Collection
from components.item import MOST_LEVEL, Item
from components.tour import MOST_SLOTS
from engine import UserError
from rules.history import PastPlay
from rules.play import Tally
from rules.setup import RoundSetup
from rules.tour import TourTerms


class Tour(GameKind):
    """Plays a Tour. Its stages are ROUND and SHOP by turns, ROUTE after each boss, and WON after the last.

    Whatever it refuses raises UserError, and changes nothing.
    """

    screens = "beanball.games.tour.screens.flow:TourScreens"
    open_ended = True

    def __init__(self, content: Content, game: Game, plan: Sequence[RoundSetup] = ()) -> None:
        """It takes no notice of `plan`, since its rounds follow from its route."""
        self.map, self.snacks = RouteMap(content, game), tour_snacks(content)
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
        items, rules, snacks = tour_items(content), boss_rules(content), tour_snacks(content)
        balls = {added.ball for each in (*items.values(), *rules.values()) for added in each.balls}
        balls |= {ball for each in snacks.values() for ball in each.balls}
        return (run_of(content, game).tour, items, rules, snacks), balls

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
        won, goal = self._legs_won, self.rounds[-1].score or 0
        return [
            self.map.describe(won, leg, goal) for leg in self.map.choices(won) if self.stage is Stage.ROUTE
        ]

    @property
    def owned(self) -> list[str]:
        return list(self.rounds[-1].items)

    @property
    def pocket(self) -> list[str]:
        return self._uneaten(self.rounds[-1])

    def carried(self, name: str) -> Item:
        return self.at_level(name, 1 + self.rounds[-1].levels.count(name))

    def at_level(self, name: str, level: int) -> Item:
        return _levels_of(self.content)(name, level)

    @property
    def given(self) -> Mapping[str, Item]:
        """Holds nothing, since a Tour puts such items in its slots, where they can be sold."""
        return {}

    @property
    def standing(self) -> SavedCounts:
        return super().standing.model_copy(update={"payout": self.payout, "won_in": self._won_in})

    @property
    def slot_count(self) -> int:
        return min(self.map.file.slots + self.rounds[-1].more_slots, MOST_SLOTS)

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
        return earned_by(self.content, replay, self._plays) if self.game.mode is Mode.TOUR else None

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

    def level_up(self, name: str) -> None:
        self._deal(Deal(action="level", item=name))

    def add_slot(self) -> None:
        self._deal(Deal(action="slot"))

    def buy_snack(self, name: str) -> None:
        self._deal(Deal(action="snack", item=name))

    def eat(self, name: str, choice: str = "") -> None:
        """Eats a snack, for the next pitch. `choice` is one of its pitches or balls, if it offers any."""
        if self.stage is not Stage.ROUND:
            raise UserError("snacks are eaten at the plate")
        acting = self._terms(self.rounds[-1]).served(self.setup.history.this_round)
        if name in self.pocket and any(each.name == self.snacks[name].name for each in acting):
            raise UserError(f"the last {self.snacks[name].name} is still acting")
        self._eat(Eaten(after=len(self.rounds[-1].pitches), snack=name, choice=choice))
        self.on_change()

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
        if claimed.model_copy(update={"pitches": (), "eaten": ()}) != self.rounds[-1]:
            raise UserError("the park, the goal, the items or the coins are not the right ones")
        self.leave_shop()
        for eaten in claimed.eaten:
            self._eat(eaten)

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
        payout = self.payout or payout_for(
            self.map, earlier, (outs or 0) - tally.outs
        )  # version 2 stored none
        shop = self._open_shop(before, before.purse + tally.coins + sum(coins for _, coins in payout))
        for deal in deals:
            shop.coins = MOST_TOTAL  # it was paid for at the time
            with suppress(UserError):  # the stock may have changed since
                make_deal(deal, shop)
        latest = self.rounds[-1]
        shop.carried, shop.coins, shop.snacks = self.owned, self.outcome.coins, self.pocket
        shop.levels, shop.more_slots = list(latest.levels), latest.more_slots

    # From stage to stage.

    @property
    def _legs_won(self) -> list[Leg]:
        legs = self.map.legs_of(self.rounds)
        return legs if self.stage in (Stage.ROUTE, Stage.WON) else legs[:-1]

    @property
    def _plays(self) -> tuple[PastPlay, ...]:
        return self.setup.history.earlier_rounds + self.setup.history.this_round

    def _deal(self, deal: Deal) -> None:
        shop, deals = self.shop, self.rounds[-1].deals
        if deals and deal.action == deals[-1].action == "move" and deal.item == deals[-1].item:
            deals = deals[:-1]  # only where it ends up matters
        if len(deals) >= MOST_DEALS:
            raise UserError("the shop is closing: play the round")
        make_deal(deal, shop)
        self._change_round(
            deals=(*deals, deal),
            items=tuple(shop.carried),
            levels=tuple(shop.levels),
            more_slots=shop.more_slots,
            snacks=tuple(shop.snacks),
            purse=shop.coins,
        )
        self._set_coins(shop.coins)
        self._equip()
        self.on_change()

    def _eat(self, eaten: Eaten) -> None:
        latest = self.rounds[-1]
        if eaten.snack not in self.pocket:
            raise UserError(f"you have no snack '{eaten.snack}'")
        snack = self.snacks[eaten.snack]
        if eaten.choice not in (snack.choices or ("",)):
            raise UserError(f"{snack.name} does not offer '{eaten.choice}'")
        self._change_round(eaten=(*latest.eaten, eaten))
        self.setup = replace(self.setup, tour=self._terms(self.rounds[-1]))

    def _move_on(self) -> None:
        goal, latest = self.setup.goal, self.rounds[-1]
        if not goal.over(self.tally):
            return
        if not goal.won(self.tally) or len(self.rounds) >= MOST_ROUNDS:
            self._end(won=self.outcome.won)
            return
        self.payout = payout_for(self.map, self.rounds, (goal.outs or 0) - self.tally.outs)
        self._set_coins(self.outcome.coins + sum(coins for _, coins in self.payout))
        if not latest.boss:
            self._next_round()
        elif self.park_number >= self.park_count and not self.outcome.won:
            self.stage, self.outcome = Stage.WON, self.outcome.model_copy(update={"won": True})
            self._won_in = len(self.rounds)
        else:
            self.stage = Stage.ROUTE

    def _next_round(self) -> None:
        self.stage, self.tally, self.next_pitch = Stage.SHOP, Tally(), 1
        self._open_round()
        self._open_shop(self.rounds[-2], self.outcome.coins)

    def _open_round(self) -> None:
        index = len(self.rounds)
        legs, place = sum(each.boss for each in self.rounds), self.map.place_after(self.rounds)
        last = self.rounds[-1] if self.rounds else RoundRecord(park="", pitcher="", items=self.game.items)
        record = self.map.record(self.map.legs_of(self.rounds)[:legs], self._leg, place, last.score or 0)
        kept = {name: getattr(last, name) for name in ("items", "levels", "more_slots")}
        kept |= {"snacks": tuple(self._uneaten(last)), "purse": self.outcome.coins}
        self.rounds.append(record.model_copy(update=kept))
        self.plan = [*self.plan[:index], setup_of(self.content, self.game, record, index)]
        self._equip()

    def _uneaten(self, record: RoundRecord) -> list[str]:
        """A snack that is no longer in the game is gone."""
        left = Counter(record.snacks) - Counter(each.snack for each in record.eaten)
        return [name for name in left.elements() if name in self.snacks]

    def _open_shop(self, played: RoundRecord, coins: int) -> Shop:
        perks, visit = self.map.perks(self._legs_won), len(self.rounds) - 1
        gift = perks[-1].gift if self.rounds[visit - 1].boss else None
        shelf = RarityShelf(self.items, self.map.file.shop, self.game, visit, perks, gift)
        snacks = snack_counter(self.snacks, self.game, visit, price_factor(perks))
        has = list(played.items), coins, list(played.levels), played.more_slots, self._uneaten(played)
        self._shop = Shop(self.items, shelf, shop_terms(self.map, perks, visit), *has, snacks)
        return self._shop

    def _equip(self) -> None:
        history = replace(history_of(self.rounds, self._plays), slots=self.slot_count)
        self.setup = replace(self._dressed(len(self.rounds) - 1), history=history)

    def _dressed(self, index: int) -> RoundSetup:
        """A round with its items and its rule."""
        record = self.rounds[index]
        items = [self.at_level(name, 1 + record.levels.count(name)) for name in record.items]
        rule = self.map.rules[record.rule] if record.ruled and record.rule else None
        return replace(
            dressed(self.plan[index], items, rule, self.content.rulebook), tour=self._terms(record)
        )

    def _terms(self, record: RoundRecord) -> TourTerms:
        return terms_of(record, self.map.file.stages, self.content.tuning.pitching.types, self.snacks)


@lru_cache(maxsize=2)
def _levels_of(content: Content) -> Callable[[str, int], Item]:
    """One cache for each content, so that those which a reload has replaced are let go."""
    return cache(lambda name, level: tour_items(content)[name].at_level(min(level, MOST_LEVEL)))
