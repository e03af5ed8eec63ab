"""What a row of items is worth to a bot: the score that it would bring, over a sample of its plays."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from beanball.content import Content
from beanball.games.tour.rehearsal import Rehearsal
from beanball.games.tour.style import Style, TourBot, hints_of
from beanball.shop.equip import equipped
from beanball.shop.library import tour_items
from components.item import Item
from components.item_amounts import GAIN_A_LEVEL, amounts_of
from components.tour import BossRule
from components.triggers import Trigger, Triggered
from rules.context import Context, RoundTerms
from rules.history import PastPlay
from rules.maths import FOOT
from rules.play import Play
from rules.setup import RoundSetup
from systems.triggers.conditions import Moment, holds, is_of_kind
from systems.triggers.counters import OF_THE_ITEMS, count, lots
from systems.triggers.system import copied_slots

Row = NDArray[np.float64]
"""A number for each play of the sample."""

_NOBODY = Triggered(name="", blurb="")
_DEALS_A_ROUND = {"rounds": 1, "sales": 0.5, "rerolls": 1}


class Outlook(NamedTuple):
    """What an appraisal must know of the game besides the items."""

    coins: int
    rounds_ahead: float
    """Items that grow are valued as they will be after this many."""
    grown: Mapping[tuple[str, int], int]
    """The counts so far of the items that are carried, by the item and the identity of its `Per`."""
    slots: int


class _Sample(NamedTuple):
    moments: list[Moment]
    scores: Row
    """The share of the scoring that each play stands for."""
    feet: Row
    mult: Row
    scores_an_out: float


class _Acts(NamedTuple):
    """One trigger over a sample."""

    trigger: Trigger
    fires: Row
    times: Row
    """How many times over it acts, where that depends on the play alone."""
    gain_a_round: float
    fires_a_round: float


class _Learnt(NamedTuple):
    """One item or rule, in one style."""

    acts: list[_Acts]
    more_scores: float
    """A factor on the scores for each out."""
    more_feet: Row | float
    """What it adds to the carry of the hit's balls."""


class Appraiser:
    """Values items for one skill and batter. It learns each item once for each style, and remembers."""

    def __init__(
        self, content: Content, skill: str, setups: Sequence[RoundSetup], bats: type[TourBot]
    ) -> None:
        """`setups` are the rounds of its sample. Their goals are scores."""
        self._content, self._skill, self._setups, self._bats = content, skill, setups, bats
        self._rehearsal, self._items = Rehearsal(content), tour_items(content)
        self._samples: dict[tuple[tuple[str, ...], Style], _Sample] = {}
        self._learnt: dict[tuple[str, int, Style, tuple[str, ...]], _Learnt] = {}

    def worth(
        self, items: Mapping[str, Item], style: Style, outlook: Outlook, rule: BossRule | None = None
    ) -> tuple[float, float]:
        """The score that a round's outs would bring, and the coins that the items would pay in a round."""
        names, row = list(items), list(items.values())
        if rule and rule.sleeps and rule.sleeps <= len(row):
            names[rule.sleeps - 1], row[rule.sleeps - 1] = "asleep/", row[rule.sleeps - 1].asleep()
        plain, coins = self._sample(style), 0.0
        scores, feet, mult = plain.scores, plain.feet, plain.mult
        yields = plain.scores_an_out * ((self._setups[0].goal.outs or 1) + sum(item.outs for item in row))
        learnt = [
            self._learn(name, item, style, _feeder(name, items))
            for name, item in zip(names, row, strict=True)
        ]
        for slot, item in enumerate(row):
            yields, feet = yields * learnt[slot].more_scores, feet + learnt[slot].more_feet
            for source in copied_slots(row, slot) if item.copies else (slot,):
                for acts in learnt[source].acts:
                    trigger, count = acts.trigger, _count(acts, names[source], row, source, outlook)
                    times = acts.times if count is None else acts.fires * count
                    feet = feet + trigger.feet * times if trigger.feet else feet
                    mult = mult + trigger.mult * times if trigger.mult else mult
                    if (factor := trigger.times) != 1:
                        mult = mult * (factor**times if trigger.compounds else 1 + (factor - 1) * times)
                    coins += trigger.coins * acts.fires_a_round * (1 if count is None else count)
        for acts in self._learn(f"rule/{rule.name}", rule, style).acts if rule else ():
            mult = mult * (1 + ((0 if acts.trigger.void else acts.trigger.times) - 1) * acts.fires)
        # A rare huge play wins fewer rounds than its mean suggests, so large scores count for less.
        share = float(scores.sum())
        usual = float(scores @ np.cbrt(abs(feet * mult))) ** 3 / share**2 if share else 0
        return usual * yields, coins

    def _learn(self, name: str, thing: Triggered, style: Style, feeder: tuple[str, ...] = ()) -> _Learnt:
        level = thing.level if isinstance(thing, Item) else 1
        if (learnt := self._learnt.get((name, level, style, feeder))) is None:
            sample = self._sample(Style() if feeder else style, feeder)
            more, feet = 1.0, np.zeros_like(sample.feet)
            if isinstance(thing, Item) and _changes_plays(thing):
                own_style = style.within(hints_of(thing))
                own, without = self._sample(own_style, (*feeder, name)), self._sample(own_style, feeder)
                more = own.scores_an_out / without.scores_an_out
                feet = np.where(own.scores * without.scores > 0, own.feet - without.feet, 0)
                sample = own if own_style == style or thing.balls or thing.on_flight else sample
            moments = [each._replace(owner=thing) for each in sample.moments]
            acts = [_acts_of(each, moments, sample.scores, len(self._setups)) for each in thing.triggers]
            # A higher level is not played again, but taken to do so much more of the same.
            gain = 1 + GAIN_A_LEVEL * (level - 1) * _scales_bodily(thing)
            learnt = self._learnt[name, level, style, feeder] = _Learnt(acts, more**gain, feet * gain)
        return learnt

    def _sample(self, style: Style, names: tuple[str, ...] = ()) -> _Sample:
        if (sample := self._samples.get((names, style))) is None:
            sample = self._samples[names, style] = self._played(style, [self._items[name] for name in names])
        return sample

    def _played(self, style: Style, items: Sequence[Item]) -> _Sample:
        moments = [each for setup in self._setups for each in self._round(setup, style, items)]
        green, pitches = self._content.tuning.round.green_score, self._bats.sample_pitches
        rows = [
            (play.award.scores, play.made_out, _feet(play), green if play.green else 1)
            for play, *_ in moments
        ]
        scores, outs, feet, mult = np.array(rows, dtype=np.float64).T.copy()
        scored = max(float(scores.sum()), 1)
        # Factors even out the parks, so an easy one's many scores must not drown the others'.
        weights = scores / np.repeat(scores.reshape(-1, pitches).sum(axis=1) + 2, pitches)
        return _Sample(moments, weights / (weights.sum() or 1), feet, mult, scored / (float(outs.sum()) + 1))

    def _round(self, setup: RoundSetup, style: Style, items: Sequence[Item]) -> Iterator[Moment]:
        tuning, setup = self._content.tuning, equipped(setup, items, self._content.rulebook)
        terms = RoundTerms(setup.park, setup.batter, setup.goal, tuning)
        bot = self._bats(tuning, self._skill, setup, style)
        for number in range(1, bot.sample_pitches + 1):
            play = self._rehearsal.play(setup, bot)
            facts, context = (
                PastPlay.of(play),
                Context(setup.seed, number, history=setup.history, terms=terms),
            )
            # Another item may make any play score, so each trigger is asked as if this one did.
            scoring = replace(play.award, home_runs=max(play.award.home_runs, 1))
            yield Moment(play, replace(facts, award=scoring), context, _NOBODY)
            setup = replace(
                setup, first_pitch=number + 1, tally=play.tally, history=setup.history.after(facts)
            )


def _feet(play: Play) -> float:
    """The carry of the balls that are home runs, or else of the hit."""
    balls = [each for each in play.flight.balls if each.home_run] or [play.flight] if play.flight else []
    return sum(each.distance for each in balls) / FOOT


def _feeder(name: str, items: Mapping[str, Item]) -> tuple[str, ...]:
    """The item of the same build whose trick this one may feed on, if the row has one."""
    item = items.get(name)
    if item is None or not item.build or _starts_tricks(item) or any(hints_of(item)):
        return ()
    return next(
        ((each,) for each in items if items[each].build == item.build and _starts_tricks(items[each])), ()
    )


def _starts_tricks(item: Item) -> bool:
    return item.on_flight is not None and item.on_flight.at not in ("trick", "target", "toy")


def _scales_bodily(thing: Triggered) -> bool:
    """Whether its levels change the hits themselves."""
    trick = thing.on_flight if isinstance(thing, Item) else None
    return isinstance(thing, Item) and bool(any(amounts_of(thing.stats)) or any(amounts_of(trick)))


def _changes_plays(item: Item) -> bool:
    """Whether it does more than change the count, and so needs a sample of its own."""
    marks, in_flight = item.sectors or item.spots, item.on_flight or item.in_flight
    bodily = any(vars(item.stats).values()) or item.on_contact or item.balls or item.components
    return bool(marks or bodily or in_flight or any(t.scores or t.cost or t.void for t in item.triggers))


def _acts_of(trigger: Trigger, moments: Sequence[Moment], scores: Row, rounds: int) -> _Acts:
    per, unless = trigger.per, trigger.unless
    fired = [holds(trigger.when, each) and not (unless and holds(unless, each)) for each in moments]
    fires = np.array(fired, dtype=np.float64)
    times = fires * [count(per, each) for each in moments] if per else fires
    counted = (replace(each.facts, award=each.play.award) for each in moments)
    gains = sum(is_of_kind(play, per.of) for play in counted) if per and per.count == "plays" else 0
    gains = min(gains, per.a_round * rounds) if per and per.a_round else gains
    paying = fires if trigger.when.results else fires * (scores > 0)
    return _Acts(trigger, fires, times, gains / rounds, float(paying.sum()) / rounds)


def _count(acts: _Acts, name: str, row: list[Item], slot: int, outlook: Outlook) -> float | None:
    """What a trigger will have grown to. None where the sample has the count of each play."""
    if (per := acts.trigger.per) is None:
        return None
    if per.count == "coins":
        return lots(per, outlook.coins)
    if per.count in OF_THE_ITEMS:
        return lots(per, OF_THE_ITEMS[per.count](row, slot, outlook.slots))
    if per.count == "plays" and per.since == "bought":
        gain = acts.gain_a_round / (2 if per.until else 1)
    elif per.count in _DEALS_A_ROUND:
        gain = _DEALS_A_ROUND[per.count]
    else:
        return None
    return min(outlook.grown.get((name, id(per)), 0) + gain * outlook.rounds_ahead / per.each, per.most)
