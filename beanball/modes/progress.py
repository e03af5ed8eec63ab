"""How far a game has come. It follows from plays and purchases alone, so it can also check a replay."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from beanball.content import Content
from beanball.modes.plan import setup_of
from beanball.modes.standing import SavedCounts, Stage, tally_of
from beanball.replay.file import Game, Outcome, PitchRecord, Replay, RoundRecord
from beanball.replay.record import award_of, history_of, past_play
from beanball.shop.counter import Offer, shelf, within_reach
from beanball.shop.equip import equipped
from beanball.shop.retired import retired_item
from beanball.shop.stock import catalogue
from components.item import Item
from engine import UserError
from rules.count import MOST_SCORE
from rules.play import Tally
from rules.setup import RoundSetup

_FIRST_SHOP = 2
"""The round that it comes before."""


class Progress:
    """Works out a game's round, coins, items and outcome from its plays and purchases."""

    def __init__(self, content: Content, game: Game, plan: Sequence[RoundSetup]) -> None:
        self._content, self.game = content, game
        self.plan = plan
        """Each round that is known yet, without items."""
        self.on_change: Callable[[], None] = lambda: None
        """Called after each thing done between rounds."""
        self.stage = Stage.ROUND
        self.rounds: list[RoundRecord] = []
        """The last is the round being played or, in the shop, the next one."""
        self.outcome = Outcome()
        self.tally, self.next_pitch = Tally(), 1
        self.setup = plan[0]
        """The round from its start, with the batter's items and the game so far."""
        self._open_round()

    @property
    def round_count(self) -> int:
        return len(self.plan)

    @property
    def is_boss(self) -> bool:
        return self.setup.pitcher.id == self.setup.park.boss

    @property
    def owned(self) -> list[str]:
        return [name for each in self.rounds for name in each.bought]

    @property
    def standing(self) -> SavedCounts:
        tally, begun = self.tally, self.stage is Stage.ROUND and self.rounds[-1].pitches
        limit = self.setup.goal.outs if begun else None
        return SavedCounts(
            stage=self.stage, outs=tally.outs, strikes=tally.strikes, fouls=tally.fouls, out_limit=limit
        )

    def item(self, name: str) -> Item:
        return catalogue(self._content).items.get(name) or retired_item(name)

    def play(self, record: PitchRecord) -> None:
        award, outcome = award_of(record), self.outcome
        self._change_round(pitches=(*self.rounds[-1].pitches, record))
        self.tally = self.tally.after(award, self._content.tuning.round)
        self.next_pitch = record.number + 1
        self.setup = replace(self.setup, history=self.setup.history.after(past_play(record)))
        self.outcome = Outcome(
            score=min(outcome.score + award.score, MOST_SCORE),
            home_runs=outcome.home_runs + award.home_runs,
            coins=outcome.coins + award.coins,
            won=outcome.won,
        )
        self._move_on()

    def offers(self) -> list[Offer]:
        if self.stage is not Stage.SHOP:
            return []
        owned, bought = self.owned, self.rounds[-1].bought
        before = owned[: len(owned) - len(bought)]
        names = shelf(catalogue(self._content), self.game.seed, len(self.rounds), before)
        prices, coins = {name: self.item(name).price for name in names}, self.outcome.coins
        if len(self.rounds) == _FIRST_SHOP:
            prices = within_reach(prices, tally_of(self.rounds[0], self._content.tuning.round).coins)
        return [
            Offer(
                name, replace(self.item(name), price=price), name in bought, price <= coins, owned.count(name)
            )
            for name, price in prices.items()
        ]

    def buy(self, name: str) -> None:
        """Raises UserError, and changes nothing, unless the item is on the shelf and can be paid for."""
        offer = next((offer for offer in self.offers() if offer.id == name and not offer.sold), None)
        if offer is None:
            raise UserError(f"'{name}' is not on the shelf")
        if not offer.affordable:
            raise UserError(
                f"{offer.item.name} costs {offer.item.price} coins, and you have {self.outcome.coins}"
            )
        self.take(name)

    def take(self, name: str) -> None:
        """Buys with no questions asked."""
        item = next((offer.item for offer in self.offers() if offer.id == name), self.item(name))
        self._change_round(bought=(*self.rounds[-1].bought, name))
        self._set_coins(self.outcome.coins - item.price)
        self._equip()
        self.on_change()

    def follow(self, claimed: RoundRecord, trusted: bool = False) -> None:
        """Does what a replay did before one of its rounds. Unless it is `trusted`, raises UserError."""
        if not trusted and claimed.model_copy(update={"bought": (), "pitches": ()}) != self.rounds[-1]:
            raise UserError("the park, the pitcher or the goal is not the right one")
        for name in claimed.bought:
            (self.take if trusted else self.buy)(name)
        self.leave_shop()

    def retire(self) -> None:
        """Ends a game that has been won and might go on. Only a Tour can be in that case."""

    def leave_shop(self) -> None:
        if self.stage is Stage.SHOP:
            self.stage = Stage.ROUND

    def restore(self, replay: Replay, next_pitch: int, standing: SavedCounts) -> None:
        """Takes up a saved run as it was stored. No change of the rules ends it or moves it on."""
        self.adopt(replay.rounds)
        # Version 2 and earlier stored the number of balls over the wall here.
        home_runs = sum(pitch.home_runs for each in self.rounds for pitch in each.pitches)
        self.outcome = replay.result.model_copy(update={"home_runs": home_runs})
        self.next_pitch, self.stage = next_pitch, standing.stage
        self.tally = standing.tally(self.rounds[-1], self._content.tuning.round)
        if self.stage is Stage.ROUND and (limit := standing.out_limit or self.setup.goal.outs) is not None:
            goal = replace(self.setup.goal, outs=max(limit, self.tally.outs + 1))
            self.setup = replace(self.setup, goal=goal)
        if self.stage is Stage.ROUND:
            self._move_on()  # only an edited file has a round that is already won

    def adopt(self, rounds: Sequence[RoundRecord]) -> None:
        """Takes these rounds on trust, with the terms that they were given."""
        reached = [setup_of(self._content, self.game, each, index) for index, each in enumerate(rounds)]
        self.rounds, self.plan = list(rounds), [*reached, *self.plan[len(rounds) :]]
        self._equip()

    def _move_on(self) -> None:
        goal = self.setup.goal
        if not goal.over(self.tally):
            return
        won = goal.won(self.tally)
        if won and len(self.rounds) < len(self.plan):
            self.stage, self.tally, self.next_pitch = Stage.SHOP, Tally(), 1
            self._open_round()
        else:
            self._end(won)

    def _end(self, won: bool) -> None:
        self.stage = Stage.OVER
        self.outcome = self.outcome.model_copy(update={"won": won, "finished": True})

    def _set_coins(self, coins: int) -> None:
        self.outcome = self.outcome.model_copy(update={"coins": coins})

    def _open_round(self) -> None:
        setup = self.plan[len(self.rounds)]
        park, pitcher, goal = setup.park.id, setup.pitcher.id, setup.goal
        self.rounds.append(RoundRecord(park=park, pitcher=pitcher, quota=goal.quota, outs=goal.outs))
        self._equip()

    def _equip(self) -> None:
        items = [self.item(name) for name in self.owned]
        setup = equipped(self.plan[len(self.rounds) - 1], items, self._content.rulebook)
        self.setup = replace(setup, history=history_of(self.rounds))

    def _change_round(self, **changes: object) -> None:
        self.rounds[-1] = self.rounds[-1].model_copy(update=changes)
