"""Applies triggers to a play, through the hooks that special balls use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from components.item import Item
from components.tour import Talent
from components.triggers import Trigger, Triggered
from rules.count import MOST_FACTOR, StepKind, first_step
from rules.history import PastPlay
from rules.maths import FOOT
from rules.play import Award, Cost, Play
from rules.swing import Hit, Swing
from systems import HookSystem
from systems.triggers.conditions import Moment, holds, is_of_kind, roll
from systems.triggers.counters import carried, count

T = TypeVar("T", bound=Triggered)


class TriggerSystem(HookSystem[T]):
    """Gives a `Triggered` component its hooks."""

    @property
    def slot(self) -> int | None:
        """The component's place among the batter's items, if it is one."""
        return None

    def acting(self) -> Iterator[tuple[Triggered, int | None]]:
        """The components whose triggers it applies, each with its slot."""
        yield self.component, self.slot

    def added_balls(self) -> Sequence[str]:
        last = self.context.round_plays[-1:]
        return [
            each.ball
            for each in self.component.balls
            if (each.after is None or any(is_of_kind(play, each.after) for play in last))
            and roll(self.context, each.ball) < each.chance
        ]

    def contact(self, hit: Hit, swing: Swing) -> Hit:
        rule = self.component.on_contact
        return rule.applied(hit, swing, self.context.round.tuning.batting) if rule else hit

    def outcome(self, play: Play) -> Award:
        award, facts = play.award, None
        for owner, slot in self.acting():
            for trigger in owner.triggers:
                if not (award.scores or trigger.when.results):
                    continue
                facts = facts or PastPlay.of(play)
                if facts.award is not award:
                    facts = replace(facts, award=award)
                moment = Moment(play, facts, self.context, owner, slot)
                if holds(trigger.when, moment) and not (trigger.unless and holds(trigger.unless, moment)):
                    award = self._fired(trigger, award, moment)
        return award

    def _fired(self, trigger: Trigger, award: Award, moment: Moment) -> Award:
        label, slot, play = self.component.name.upper(), self.slot, moment.play
        times = count(trigger.per, moment) if trigger.per else 1
        if trigger.void:
            award = replace(award, home_runs=0, score=0, steps=(), payments=())
        if trigger.scores and not award.steps and self.context.round.goal.score is not None:
            carry = round(play.flight.distance / FOOT) if play.flight else 0
            award = award.counted(
                first_step(label, carry if trigger.scores == "carry" else trigger.scores, slot)
            )
        for kind, amount in changes(trigger, times) if award.steps else ():
            award = award.counted(award.steps[-1].then(label, kind, amount, slot))
        if coins := max(trigger.coins * times, -max(moment.coins + award.coins, 0)):
            award = _paid(award, label, coins)
        if trigger.home_runs:
            award = replace(award, home_runs=award.home_runs + trigger.home_runs * times)
        spared = play.green and not trigger.when.green and trigger.cost in (Cost.OUT, Cost.STRIKE, Cost.FOUL)
        if trigger.cost and not spared:
            award = replace(award, cost=trigger.cost)
        return award.saying(trigger.call, label) if trigger.call else award


class TalentSystem(TriggerSystem[Talent]):
    """Applies a batter's own rule."""


class ItemSystem(TriggerSystem[Item]):
    """Applies one item, and any that it copies."""

    @property
    def slot(self) -> int | None:
        ids = [each.id for each in self.context.round.batter.modifiers if isinstance(each.values, Item)]
        return ids.index(self.context.id) if self.context.id in ids else None

    def acting(self) -> Iterator[tuple[Triggered, int | None]]:
        if self.component.copies is None or (slot := self.slot) is None:
            yield from super().acting()
        else:
            items = carried(self.context)
            yield from ((items[each], each) for each in copied_slots(items, slot))


def copied_slots(items: Sequence[Item], slot: int) -> list[int]:
    """A slot, the one that it copies, and so on. None comes twice, so copies of copies cannot loop."""
    chain: list[int] = []
    while slot < len(items) and slot not in chain:
        chain.append(slot)
        slot = {"next": slot + 1, "first": 0, None: slot}[items[slot].copies]
    return chain


def changes(trigger: Trigger, times: float) -> Iterator[tuple[StepKind, float]]:
    """What a trigger does to the count when it acts so many times over."""
    if trigger.feet and times:
        yield "feet", trigger.feet * times
    if trigger.mult and times:
        yield "mult", trigger.mult * times
    if trigger.times != 1 and times:
        try:
            factor = trigger.times**times if trigger.compounds else max(1 + (trigger.times - 1) * times, 0)
        except OverflowError:
            factor = MOST_FACTOR
        yield "times", factor


def _paid(award: Award, reason: str, coins: int) -> Award:
    """One sum for each item, however many of its triggers pay."""
    if award.payments and award.payments[-1][0] == reason:
        award, coins = replace(award, payments=award.payments[:-1]), coins + award.payments[-1][1]
    return award.paying(reason, coins)
