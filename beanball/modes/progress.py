"""How far a game has come. It follows from plays and purchases alone, so it can also check a replay."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from beanball.content import Content
from beanball.modes.plan import catalogue
from beanball.replay.file import Game, Outcome, PitchRecord, Replay, RoundRecord
from beanball.replay.record import award_of, history_of, past_play
from beanball.shop.counter import Offer, shelf
from beanball.shop.equip import equipped
from components.item import Item
from engine.errors import UserError
from rules.play import Result, Tally
from rules.setup import RoundSetup


class Stage(StrEnum):
    """Which part of a game comes next."""

    ROUND = "round"
    SHOP = "shop"
    OVER = "over"


class Progress:
    """Works out a game's round, coins, items and outcome from its plays and purchases."""

    def __init__(self, content: Content, game: Game, plan: Sequence[RoundSetup]) -> None:
        self._content, self._game, self._plan = content, game, plan
        self.stage = Stage.ROUND
        self.rounds: list[RoundRecord] = []
        """The last is the round being played or, in the shop, the next one."""
        self.outcome = Outcome()
        self.tally, self.next_pitch = Tally(), 1
        self.setup = plan[0]
        """The round from its start, with the batter's items and the game so far."""
        self._open_round()

    @property
    def owned(self) -> list[str]:
        return [name for each in self.rounds for name in each.bought]

    def item(self, name: str) -> Item:
        return catalogue(self._content).items[name]

    def play(self, record: PitchRecord) -> None:
        award, outcome = award_of(record), self.outcome
        self._change_round(pitches=(*self.rounds[-1].pitches, record))
        self.tally = self.tally.after(award, self._content.tuning.round)
        self.next_pitch = record.number + 1
        self.setup = replace(self.setup, history=self.setup.history.after(past_play(record)))
        self.outcome = Outcome(
            score=outcome.score + award.score,
            home_runs=outcome.home_runs + (record.result is Result.HOME_RUN),
            coins=outcome.coins + award.coins,
        )
        self._move_on()

    def offers(self) -> list[Offer]:
        if self.stage is not Stage.SHOP:
            return []
        owned, bought = self.owned, self.rounds[-1].bought
        before = owned[: len(owned) - len(bought)]
        names = shelf(catalogue(self._content), self._game.seed, len(self.rounds), before)
        return [
            Offer(name, item, name in bought, item.price <= self.outcome.coins, owned.count(name))
            for name, item in zip(names, map(self.item, names), strict=True)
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
        self._change_round(bought=(*self.rounds[-1].bought, name))
        self.outcome = self.outcome.model_copy(update={"coins": self.outcome.coins - self.item(name).price})
        self._equip()

    def leave_shop(self) -> None:
        if self.stage is Stage.SHOP:
            self.stage = Stage.ROUND

    def restore(self, replay: Replay, next_pitch: int, shopping: bool) -> None:
        """Takes the saved results on trust, so a run outlives a change of tuning."""
        self.rounds, self.outcome = list(replay.rounds), replay.result
        self.next_pitch, self.stage = next_pitch, Stage.SHOP if shopping else Stage.ROUND
        for record in self.rounds[-1].pitches:
            self.tally = self.tally.after(award_of(record), self._content.tuning.round)
        self._equip()
        self._move_on()

    def _move_on(self) -> None:
        goal = self.setup.goal
        if not goal.over(self.tally):
            return
        won = goal.won(self.tally)
        if won and len(self.rounds) < len(self._plan):
            self.stage, self.tally, self.next_pitch = Stage.SHOP, Tally(), 1
            self._open_round()
        else:
            self.stage = Stage.OVER
            self.outcome = self.outcome.model_copy(update={"won": won, "finished": True})

    def _open_round(self) -> None:
        setup = self._plan[len(self.rounds)]
        park, pitcher, goal = setup.park.id, setup.pitcher.id, setup.goal
        self.rounds.append(RoundRecord(park=park, pitcher=pitcher, quota=goal.quota, outs=goal.outs))
        self._equip()

    def _equip(self) -> None:
        items = [self.item(name) for name in self.owned]
        self.setup = replace(
            equipped(self._plan[len(self.rounds) - 1], items), history=history_of(self.rounds)
        )

    def _change_round(self, **changes: object) -> None:
        self.rounds[-1] = self.rounds[-1].model_copy(update=changes)
