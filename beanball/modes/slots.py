"""The items that a batter carries, as a screen shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from beanball.content import Content
from components.item import Item
from components.tour import BossRule
from rules.context import Context, RoundTerms
from rules.count import first_step
from rules.setup import RoundSetup
from systems.triggers.counters import count_so_far
from systems.triggers.system import changes, copied_slots


@dataclass(frozen=True)
class ItemSlot:
    """One item that is carried, and how many of it."""

    id: str
    item: Item
    asleep: bool
    """Whether the round's rule stops it."""
    now: str
    """What it has grown to, such as "+12 MULT", or what it copies. Empty for an item that stays as it is."""
    count: int


def slots_of(
    content: Content,
    setup: RoundSetup,
    stock: Mapping[str, Item],
    names: Sequence[str],
    rule: BossRule | None,
) -> list[ItemSlot]:
    terms = RoundTerms(setup.park, setup.batter, setup.goal, content.tuning)
    context = Context(setup.seed, history=setup.history, terms=terms)
    items = [stock[name] for name in names]
    return [
        ItemSlot(
            name,
            items[slot],
            rule is not None and rule.sleeps == slot + 1,
            _now(items, slot, context),
            names.count(name),
        )
        for slot, name in enumerate(names)
        if names.index(name) == slot
    ]


def _now(items: Sequence[Item], slot: int, context: Context) -> str:
    if items[slot].copies:
        source = items[copied_slots(items, slot)[-1]]
        return "COPIES NOTHING" if source.copies else f"COPIES {source.name.upper()}"
    step, grows = first_step("", 0), False
    totals = {"feet": 0.0, "mult": 0.0, "times": 1.0}
    for trigger in items[slot].triggers:
        times = count_so_far(trigger.per, context, slot) if trigger.per else 1
        grows |= trigger.per is not None and times is not None
        for kind, amount in changes(trigger, times or 0):
            totals[kind] = totals[kind] * amount if kind == "times" else totals[kind] + amount
    kinds = dict.fromkeys(kind for trigger in items[slot].triggers for kind, _ in changes(trigger, 1))
    return ", ".join(step.then("", kind, totals[kind]).words for kind in kinds) if grows else ""
