"""What a row of items is worth to a bot: the score for each out, worked out over a sample of its own plays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from beanball.content import Content
from beanball.modes.tour.rehearsal import Rehearsal
from beanball.modes.tour.style import Style, TourBot
from beanball.shop.equip import equipped
from components.tour import BossRule, TourItem
from components.triggers import Per, Trigger, Triggered
from rules.context import Context, RoundTerms
from rules.history import History, PastPlay
from rules.maths import FOOT
from rules.play import Tally
from rules.setup import RoundSetup
from systems.triggers.conditions import Moment, holds, is_of_kind
from systems.triggers.counters import OF_THE_ITEMS, count, lots
from systems.triggers.system import copied_slots

Row = NDArray[np.float64]
"""A number for each play of the sample."""

_ROUNDS, _PITCHES = 12, 12
"""The sample: so many rounds, of about a real one's length."""
_DEALS_A_ROUND = {"rounds": 1, "sales": 0.5, "rerolls": 1}


class Outlook(NamedTuple):
    """What an appraisal must know of the game besides the items."""

    coins: int
    rounds_ahead: float
    """Items that grow are valued as they will be after this many."""
    grown: Mapping[tuple[str, Per], int]
    """The counts so far of the items that are carried."""
    slots: int


@dataclass(frozen=True)
class _Sample:
    moments: list[Moment]
    scores: Row
    outs: Row
    feet: Row
    mult: Row


class _Acts(NamedTuple):
    """One trigger over a sample."""

    trigger: Trigger
    fires: Row
    counts: Row
    gain_a_round: float


class Appraiser:
    """Values items for one skill and batter. It learns each item once for each style, and remembers."""

    def __init__(self, content: Content, skill: str, setup: RoundSetup) -> None:
        """`setup` is a typical round, with a goal that is a score."""
        self._content, self._skill, self._setup = content, skill, setup
        self._rehearsal = Rehearsal(content)
        self._samples: dict[tuple[str, Style], _Sample] = {}
        self._acts: dict[tuple[str, Style], list[_Acts]] = {}

    def worth(
        self, items: Mapping[str, TourItem], style: Style, outlook: Outlook, rule: BossRule | None = None
    ) -> tuple[float, float]:
        """The score that a round's outs would bring, and the coins that the items would pay in a round."""
        names, row = list(items), list(items.values())
        if rule and rule.sleeps and rule.sleeps <= len(row):
            names[rule.sleeps - 1], row[rule.sleeps - 1] = "", row[rule.sleeps - 1].asleep()
        plain = self._sample("", None, style)
        scores, outs, feet, mult, coins = plain.scores, plain.outs, plain.feet, plain.mult, 0.0
        for slot, (name, item) in enumerate(zip(names, row, strict=True)):
            if (own := self._sample(name, item, style)) is not plain:
                scores, outs = scores + own.scores - plain.scores, outs + own.outs - plain.outs
            for source in copied_slots(row, slot):
                for acts in self._learnt(names[source], row[source], style):
                    times = acts.fires * _counts(acts, names[source], row, source, outlook)
                    trigger = acts.trigger
                    feet = feet + trigger.feet * times if trigger.feet else feet
                    mult = mult + trigger.mult * times if trigger.mult else mult
                    if trigger.times != 1:
                        mult = mult * (trigger.times**times if trigger.compounds else 1 + (trigger.times - 1) * times)
                    if trigger.coins:
                        coins += trigger.coins * float(times @ (own.scores + bool(trigger.when.results))) / _ROUNDS
        scores = scores.clip(0, 1)
        for acts in self._learnt(f"rule/{rule.name}", rule, style) if rule else ():
            scores = scores * (1 - acts.fires) if acts.trigger.void else scores
        allowed = (self._setup.goal.outs or 1) + sum(item.outs for item in row)
        return float(scores @ (feet * mult)) * allowed / (float(outs.clip(0, 1).sum()) + 1), coins

    def _sample(self, name: str, item: Triggered | None, style: Style) -> _Sample:
        """Only an item that changes more than the count needs plays of its own."""
        if (name, style) not in self._samples:
            own = [item] if isinstance(item, TourItem) and _changes_plays(item) else []
            self._samples[name, style] = self._played(own, style) if own or not name else self._sample("", None, style)
        return self._samples[name, style]

    def _played(self, items: Sequence[TourItem], style: Style) -> _Sample:
        content, moments, rows = self._content, [], []
        setup = equipped(self._setup, items, content.rulebook)
        bot, terms = TourBot(content.tuning, self._skill, setup, style), RoundTerms(setup.park, setup.batter, setup.goal, content.tuning)
        tally, history = Tally(), History()
        for number in range(_ROUNDS * _PITCHES):
            if number % _PITCHES == 0:
                tally, history = Tally(), History(boss=bool(number // _PITCHES % 2))
            play = self._rehearsal.play(replace(setup, history=history), number + 1, tally, bot)
            facts, award = PastPlay.of(play), play.award
            feet = award.steps[0].feet if award.steps else play.flight.distance / FOOT if play.flight else 0
            rows.append((award.scores, play.made_out, feet, content.tuning.round.green_score if play.green else 1))
            # Another item may make any play score, so each trigger is asked as if this one did.
            scoring = replace(facts, award=replace(award, home_runs=1))
            context = Context(setup.seed, number + 1, history=history, terms=terms)
            moments.append(Moment(play, scoring, context, items[0] if items else Triggered(name="", blurb="")))
            tally, history = play.tally, history.after(facts)
        return _Sample(moments, *np.array(rows, dtype=np.float64).T.copy())

    def _learnt(self, name: str, thing: Triggered, style: Style) -> list[_Acts]:
        if (name, style) not in self._acts:
            moments = [each._replace(owner=thing) for each in self._sample(name, thing, style).moments]
            self._acts[name, style] = [_acts_of(trigger, moments) for trigger in thing.triggers]
        return self._acts[name, style]


def _changes_plays(item: TourItem) -> bool:
    marks = item.sectors or item.spots
    bodily = any(vars(item.stats).values()) or item.on_contact or item.balls or item.components
    return bool(marks or bodily or any(each.scores or each.cost or each.void for each in item.triggers))


def _acts_of(trigger: Trigger, moments: Sequence[Moment]) -> _Acts:
    per, unless = trigger.per, trigger.unless
    fires = [holds(trigger.when, each) and not (unless and holds(unless, each)) for each in moments]
    counts = [count(per, each) if per else 1 for each in moments]
    gains = sum(is_of_kind(PastPlay.of(each.play), per.of) for each in moments) if per else 0
    return _Acts(trigger, np.array(fires, dtype=np.float64), np.array(counts, dtype=np.float64), gains / _ROUNDS)


def _counts(acts: _Acts, name: str, row: list[TourItem], slot: int, outlook: Outlook) -> Row | float:
    if (per := acts.trigger.per) is None:
        return 1
    if per.count == "coins":
        return lots(per, outlook.coins)
    if per.count in OF_THE_ITEMS:
        return lots(per, OF_THE_ITEMS[per.count](row, slot, outlook.slots))
    if per.count == "plays" and per.since == "bought":
        gain = acts.gain_a_round / (2 if per.until else 1)
    elif per.count in _DEALS_A_ROUND:
        gain = _DEALS_A_ROUND[per.count]
    else:
        return acts.counts
    return min(outlook.grown.get((name, per), 0) + gain * outlook.rounds_ahead / per.each, per.most)
