"""The base of every kind of game. A game follows from its plays and deals, so this also checks replays."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import ClassVar

from beanball.content import Content
from beanball.derby import Bot, Derby, InputSource, round_setup
from beanball.modes.definitions import MODES
from beanball.modes.drops import drops_in, free_drops
from beanball.modes.plan import run_of, setup_of
from beanball.modes.slots import ItemSlot, slots_of
from beanball.modes.standing import SavedCounts, Stage
from beanball.replay.digest import digest
from beanball.replay.file import Game, Outcome, PitchRecord, Replay, RoundRecord, Unranked
from beanball.replay.record import award_of, history_of, past_play
from beanball.shop.equip import dressed, rule_of
from beanball.shop.given import pick_items, pick_rule, scored_goal
from beanball.shop.library import boss_rules, tour_items
from beanball.shop.retired import WithStandIns, retired_item
from beanball.shop.visit import Offer, Shop
from beanball.storage.collection import Collection
from components.item import Item
from components.tour import BossRule
from engine import UserError
from rules.count import MOST_SCORE
from rules.play import Goal, Tally
from rules.setup import RoundSetup


class GameKind:
    """Holds one game's rules and how far it has come. By itself it plays a single round with no shop.

    A kind of game overrides what differs, and `Session` and the shared screens ask nothing else of it.
    """

    screens: ClassVar[str] = "beanball.screens.flow_control:KindScreens"
    """Its `KindScreens`, which is imported only once there is a window."""
    open_ended: ClassVar[bool] = False
    """Whether play may go on after it is won, past `round_count`."""

    def __init__(self, content: Content, game: Game, plan: Sequence[RoundSetup]) -> None:
        self.content, self.game = content, game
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
        self.items: Mapping[str, Item] = self.stock(content)
        self.payout: tuple[tuple[str, int], ...] = ()
        """What the last round paid as it was won, each sum with its reason."""
        self._open_round()

    # What it is played with.

    @classmethod
    def plan_for(cls, content: Content, game: Game, park_file: Path | None) -> list[RoundSetup]:
        """Each round that it may play, without items."""
        only = round_setup(
            content,
            park=park_file or game.park,
            pitcher=game.pitcher,
            batter=game.batter,
            difficulty=game.difficulty,
            seed=game.seed,
            pitches=game.pitches,
        )
        if game.items or game.rule:
            only = replace(only, goal=scored_goal(content, only.goal, game.rule))
        return [replace(only, goal=Goal()) if MODES[game.mode].endless else only]

    @classmethod
    def stock(cls, content: Content) -> Mapping[str, Item]:
        """What its shop can sell, by id."""
        return WithStandIns({}, retired_item)

    @classmethod
    def own_rules(cls, content: Content, game: Game) -> tuple[object, set[str]]:
        """What its results depend on besides its plan, and the special balls that those things add."""
        return None, set()

    # Where it stands.

    @property
    def round_count(self) -> int:
        return len(self.plan)

    @property
    def is_boss(self) -> bool:
        return self.setup.pitcher.id == self.setup.park.boss

    @property
    def owned(self) -> list[str]:
        """The ids of the batter's items, from left to right."""
        return [name for each in self.rounds for name in each.bought]

    @property
    def pocket(self) -> list[str]:
        """The ids of the snacks that are still to be eaten."""
        return []

    def carried(self, name: str) -> Item:
        """One of the items that are `owned`, as the batter has it."""
        return self.items[name]

    @property
    def given(self) -> Mapping[str, Item]:
        """The Tour items that it began with, by id. They come before those that are `owned`."""
        return {name: tour_items(self.content)[name] for name in self.game.items}

    @property
    def slot_count(self) -> int:
        """How many items the batter can carry. 0 where there is no limit."""
        return 0

    @property
    def slots(self) -> list[ItemSlot]:
        given, owned = self.given, self.owned
        stock = {name: self.carried(name) for name in owned} | dict(given)
        names = [*(self.game.items if given else ()), *owned]
        return slots_of(self.content, self.setup, stock, names, self.rule)

    @property
    def rule(self) -> BossRule | None:
        """The boss's rule that holds in this round."""
        return rule_of(self.setup)

    @property
    def score(self) -> int:
        return self.outcome.score

    @property
    def purse(self) -> int:
        """The coins from before this round."""
        return self.outcome.coins - self.tally.coins

    @property
    def standing(self) -> SavedCounts:
        tally, begun = self.tally, self.stage is Stage.ROUND and self.rounds[-1].pitches
        limit = self.setup.goal.outs if begun else None
        return SavedCounts(
            stage=self.stage, outs=tally.outs, strikes=tally.strikes, fouls=tally.fouls, out_limit=limit
        )

    def caption(self, round_count: int) -> str:
        if len(self.rounds) > round_count:
            return f"ROUND {len(self.rounds)}: ENDLESS"
        return MODES[self.game.mode].caption.format(round=len(self.rounds), rounds=round_count)

    def figures(self, replay: Replay) -> dict[str, object]:
        """What `--json` says of it besides the summary."""
        return {}

    def earned(self, replay: Replay) -> Collection | None:
        """What it adds to the player's collection, as far as it has gone."""
        return None

    # A round.

    def rest_of_round(self) -> RoundSetup:
        """The round as it would start now."""
        return replace(self.setup, first_pitch=self.next_pitch, tally=self.tally)

    def drops_left(self, unranked: Sequence[Unranked]) -> int:
        """How many more pitches of this round may be interrupted in flight at no cost."""
        return max(free_drops(unranked) - drops_in(self.rounds[-1], self.next_pitch), 0)

    def use(self, content: Content) -> None:
        """Goes on with a single round under content that was loaded again. Raises UserError."""
        old, only = self.content, self.plan[0]
        pick_items(content, self.game.items)
        pick_rule(content, self.game.rule)
        park = content.parks.spec(old.parks.file_of(only.park))
        is_the_parks = only.pitcher.id == only.park.pitcher != park.pitcher
        pitcher = content.pitchers.spec(park.pitcher if is_the_parks else old.pitchers.file_of(only.pitcher))
        batter = content.batters.spec(old.batters.file_of(only.batter))
        self.content, self.plan = content, [replace(only, park=park, pitcher=pitcher, batter=batter)]
        self._equip()

    def bot(self, skill: str) -> InputSource:
        """A batter for the coming round."""
        return Bot(self.content.tuning, skill, self.setup.seed)

    def watch(self, derby: Derby) -> None:
        """Called as a round starts, to connect to its signals."""

    def play(self, record: PitchRecord) -> None:
        award, outcome = award_of(record), self.outcome
        self._change_round(pitches=(*self.rounds[-1].pitches, record))
        self.tally = self.tally.after(award, self.content.tuning.round)
        self.next_pitch = record.number + 1
        self.setup = replace(self.setup, history=self.setup.history.after(past_play(record)))
        self.outcome = Outcome(
            score=min(outcome.score + award.score, MOST_SCORE),
            home_runs=outcome.home_runs + award.home_runs,
            coins=outcome.coins + award.coins,
            won=outcome.won,
        )
        self._move_on()

    # Between rounds.

    @property
    def shop(self) -> Shop:
        """The present visit, for reading. Raises UserError if there is none."""
        raise UserError("the shop is closed")

    def offers(self) -> list[Offer]:
        return self.shop.offers if self.stage is Stage.SHOP else []

    def buy(self, name: str) -> None:
        """Buys from the shelf. Raises UserError, and changes nothing, if the shop refuses."""
        self.shop.buy(name)
        self.take(name)

    def take(self, name: str) -> None:
        """Records a purchase, with no questions asked."""
        item = next((offer.item for offer in self.offers() if offer.id == name), self.items[name])
        self._change_round(bought=(*self.rounds[-1].bought, name))
        self._set_coins(self.outcome.coins - item.price)
        self._equip()
        self.on_change()

    def shop_as_a_bot(self, skill: str) -> None:
        """Does all that comes between two rounds. It may leave the shop."""

    def follow(self, claimed: RoundRecord, trusted: bool = False) -> None:
        """Does what a replay did before one of its rounds. Unless it is `trusted`, raises UserError."""
        if not trusted and claimed.model_copy(update={"bought": (), "pitches": ()}) != self.rounds[-1]:
            raise UserError("the park, the pitcher or the goal is not the right one")
        for name in claimed.bought:
            (self.take if trusted else self.buy)(name)
        self.leave_shop()

    def retire(self) -> None:
        """Ends a game that has been won and might go on."""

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
        self.tally = standing.tally(self.rounds[-1], self.content.tuning.round)
        if self.stage is Stage.ROUND and (limit := standing.out_limit or self.setup.goal.outs) is not None:
            goal = replace(self.setup.goal, outs=max(limit, self.tally.outs + 1))
            self.setup = replace(self.setup, goal=goal)
        if self.stage is Stage.ROUND:
            self._move_on()  # only an edited file has a round that is already won

    def adopt(self, rounds: Sequence[RoundRecord]) -> None:
        """Takes these rounds on trust, with the terms that they were given."""
        reached = [setup_of(self.content, self.game, each, index) for index, each in enumerate(rounds)]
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
        self.rounds.append(
            RoundRecord(park=park, pitcher=pitcher, quota=goal.quota, outs=goal.outs, score=goal.score)
        )
        self._equip()

    def _equip(self) -> None:
        items = [*(self.given[name] for name in self.game.items), *(self.items[name] for name in self.owned)]
        rule = boss_rules(self.content)[self.game.rule] if self.game.rule else None
        setup = dressed(self.plan[len(self.rounds) - 1], items, rule, self.content.rulebook)
        self.setup = replace(setup, history=history_of(self.rounds))

    def _change_round(self, **changes: object) -> None:
        self.rounds[-1] = self.rounds[-1].model_copy(update=changes)


def kind_of(content: Content, game: Game) -> type[GameKind]:
    """The class that plays a game. A run's file has the last word, since a mod may replace it."""
    mode = run_of(content, game).mode if MODES[game.mode].run_file else game.mode
    kind: type[GameKind] = resolve_name(MODES[mode].kind)
    return kind


def plan_of(content: Content, game: Game, park_file: Path | None = None) -> list[RoundSetup]:
    """Each round that a game may play, without items. `park_file` stands for a single round's park."""
    return kind_of(content, game).plan_for(content, game, park_file)


def rules_of(content: Content, game: Game, plan: Sequence[RoundSetup]) -> str:
    """A digest of what this game's results depend on. Installing another park or ball leaves it alone."""
    tuning, (own, added) = content.tuning, kind_of(content, game).own_rules(content, game)
    given: list[Item | BossRule] = [tour_items(content)[name] for name in game.items]
    given += [boss_rules(content)[game.rule]] if game.rule else []
    added = added | {each.ball for thing in given for each in thing.balls}
    rolls = (roll for setup in plan for roll in (*setup.park.balls, *setup.pitcher.balls))
    thrown = added | {ball for roll in rolls for ball in (roll.ball, roll.alternate) if ball}
    return digest(
        (tuning.batting, tuning.pitching, tuning.flight, tuning.round, tuning.difficulty[game.difficulty]),
        [(setup.park, setup.pitcher, setup.batter, setup.goal) for setup in plan],
        {ball: content.balls[ball].ball for ball in thrown},
        (own, given) if given else own,
    )
