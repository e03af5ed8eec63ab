"""What a row of items is worth to a bot: the score that it would bring, over a sample of its plays."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from beanball.content import Content
from beanball.games.tour.rehearsal import Memory, Rehearsal
from beanball.games.tour.style import Style, TourBot, hints_of
from beanball.shop.equip import equipped
from components.item import Item
from components.tour import BossRule
from components.triggers import Trigger, Triggered
from rules.context import Context, RoundTerms
from rules.history import History, PastPlay
from rules.maths import FOOT
from rules.play import Play, Tally
from rules.setup import RoundSetup
from systems.triggers.conditions import Moment, holds, is_of_kind
from systems.triggers.counters import OF_THE_ITEMS, count, lots
from systems.triggers.system import copied_slots

Row = NDArray[np.float64]
"""A number for each play of the sample."""

_PITCHES = 12
"""In each round of a sample, which is about a real one's length."""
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


class Appraiser:
    """Values items for one skill and batter. It learns each item once for each style, and remembers."""

    def __init__(self, content: Content, skill: str, setups: Sequence[RoundSetup]) -> None:
        """`setups` are the rounds of its sample. Their goals are scores."""
        self._content, self._skill, self._setups = content, skill, setups
        self._memory = Memory()
        self._samples: dict[tuple[str, Style], _Sample] = {}
        self._learnt: dict[tuple[str, Style], _Learnt] = {}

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
        for slot, item in enumerate(row):
            yields *= self._learn(names[slot], item, style).more_scores
            for source in copied_slots(row, slot) if item.copies else (slot,):
                for acts in self._learn(names[source], row[source], style).acts:
                    trigger, count = acts.trigger, _count(acts, names[source], row, source, outlook)
                    times = acts.times if count is None else acts.fires * count
                    feet = feet + trigger.feet * times if trigger.feet else feet
                    mult = mult + trigger.mult * times if trigger.mult else mult
                    if (factor := trigger.times) != 1:
                        mult = mult * (factor**times if trigger.compounds else 1 + (factor - 1) * times)
                    coins += trigger.coins * acts.fires_a_round * (1 if count is None else count)
        for acts in self._learn(f"rule/{rule.name}", rule, style).acts if rule else ():
            scores = scores * (1 - acts.fires) if acts.trigger.void else scores
        # A rare huge play wins fewer rounds than its mean suggests, so large scores count for less.
        share = float(scores.sum())
        return (float(scores @ np.sqrt(abs(feet * mult))) ** 2 / share if share else 0) * yields, coins

    def _learn(self, name: str, thing: Triggered, style: Style) -> _Learnt:
        if (learnt := self._learnt.get((name, style))) is None:
            sample, more = self._sample(style), 1.0
            if isinstance(thing, Item) and _changes_plays(thing):
                own_style = style.within(hints_of(thing))
                own = self._sample(own_style, name, thing)
                more = own.scores_an_out / self._sample(own_style).scores_an_out
                sample = own if own_style == style or thing.balls else sample
            moments = [each._replace(owner=thing) for each in sample.moments]
            acts = [_acts_of(trigger, moments, sample.scores) for trigger in thing.triggers]
            learnt = self._learnt[name, style] = _Learnt(acts, more)
        return learnt

    def _sample(self, style: Style, name: str = "", item: Item | None = None) -> _Sample:
        if (sample := self._samples.get((name, style))) is None:
            sample = self._samples[name, style] = self._played(style, [item] if item else [])
        return sample

    def _played(self, style: Style, items: Sequence[Item]) -> _Sample:
        moments = [each for setup in self._setups for each in self._round(setup, style, items)]
        green = self._content.tuning.round.green_score
        rows = [
            (play.award.scores, play.made_out, _feet(play), green if play.green else 1)
            for play, *_ in moments
        ]
        scores, outs, feet, mult = np.array(rows, dtype=np.float64).T.copy()
        scored = max(float(scores.sum()), 1)
        # Goals are fitted to parks, so an easy one's many scores must not drown the others'.
        weights = scores / np.repeat(scores.reshape(-1, _PITCHES).sum(axis=1) + 2, _PITCHES)
        return _Sample(moments, weights / (weights.sum() or 1), feet, mult, scored / (float(outs.sum()) + 1))

    def _round(self, setup: RoundSetup, style: Style, items: Sequence[Item]) -> Iterator[Moment]:
        content, tally, history = self._content, Tally(), History()
        setup = equipped(setup, items, content.rulebook)
        terms = RoundTerms(setup.park, setup.batter, setup.goal, content.tuning)
        rehearsal = Rehearsal(
            content, setup, TourBot(content.tuning, self._skill, setup, style), self._memory
        )
        for number in range(1, _PITCHES + 1):
            play = rehearsal.play(number, tally, history)
            facts, context = PastPlay.of(play), Context(setup.seed, number, history=history, terms=terms)
            # Another item may make any play score, so each trigger is asked as if this one did.
            yield Moment(play, replace(facts, award=replace(play.award, home_runs=1)), context, _NOBODY)
            tally, history = play.tally, history.after(facts)


def _feet(play: Play) -> float:
    return play.award.steps[0].feet if play.award.steps else play.flight.distance / FOOT if play.flight else 0


def _changes_plays(item: Item) -> bool:
    """Whether it does more than change the count, and so needs a sample of its own."""
    marks = item.sectors or item.spots
    bodily = any(vars(item.stats).values()) or item.on_contact or item.balls or item.components
    return bool(marks or bodily or any(each.scores or each.cost or each.void for each in item.triggers))


def _acts_of(trigger: Trigger, moments: Sequence[Moment], scores: Row) -> _Acts:
    per, unless = trigger.per, trigger.unless
    fired = [holds(trigger.when, each) and not (unless and holds(unless, each)) for each in moments]
    fires = np.array(fired, dtype=np.float64)
    times = fires * [count(per, each) for each in moments] if per else fires
    counted = (replace(each.facts, award=each.play.award) for each in moments)
    gains = sum(is_of_kind(play, per.of) for play in counted) if per and per.count == "plays" else 0
    rounds = len(moments) / _PITCHES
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
