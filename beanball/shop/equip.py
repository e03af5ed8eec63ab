"""Giving a batter items, and a pitcher a boss's rule."""

from collections.abc import Sequence
from dataclasses import replace

from beanball.content.rulebook import OWN_SYSTEMS, Rulebook
from beanball.content.specs import BATTER, PITCHER
from components.item import ITEMS, Item
from components.tour import RULE, BossRule
from engine import Component
from rules.effects import Modifier
from rules.setup import RoundSetup


def equipped(setup: RoundSetup, items: Sequence[Item], rulebook: Rulebook | None = None) -> RoundSetup:
    """The round as its batter plays it with these items. A mod's components need `rulebook`."""
    carried = [_frozen(f"{BATTER}/{ITEMS}/{slot}", item, rulebook) for slot, item in enumerate(items, 1)]
    batter = replace(setup.batter, modifiers=sum(carried, setup.batter.modifiers))
    return with_item_stats(replace(setup, batter=batter), items)


def ruled(setup: RoundSetup, rule: BossRule, rulebook: Rulebook) -> RoundSetup:
    """The round with its pitcher playing by this rule."""
    modifiers = setup.pitcher.modifiers + _frozen(f"{PITCHER}/{RULE}", rule, rulebook)
    return replace(setup, pitcher=replace(setup.pitcher, modifiers=modifiers))


def dressed(
    setup: RoundSetup, items: Sequence[Item], rule: BossRule | None, rulebook: Rulebook
) -> RoundSetup:
    """The round with these items, under a rule that may put one of them to sleep."""
    if rule:
        setup = ruled(setup, rule, rulebook)
        items = [item.asleep() if slot == rule.sleeps else item for slot, item in enumerate(items, 1)]
    return equipped(setup, items, rulebook)


def items_of(setup: RoundSetup) -> list[Item]:
    return [each.values for each in setup.batter.modifiers if isinstance(each.values, Item)]


def rule_of(setup: RoundSetup) -> BossRule | None:
    return next((each.values for each in setup.pitcher.modifiers if isinstance(each.values, BossRule)), None)


def components_of(thing: Item | BossRule) -> list[Component]:
    """The components that go on an item's or a rule's entity."""
    in_flight = (each for each in vars(thing).values() if isinstance(each, Component))
    return [thing, *in_flight, *thing.components.values()]


def with_item_stats(setup: RoundSetup, items: Sequence[Item], sign: int = 1) -> RoundSetup:
    """Adds the items' stats and outs. A sign of -1 takes them off again."""
    batter, goal = setup.batter, setup.goal
    for item in items:
        if any(vars(item.stats).values()):
            stats = {name: getattr(batter, name) + sign * add for name, add in vars(item.stats).items()}
            batter = replace(batter, **stats)
        if goal.outs is not None and item.outs:
            goal = replace(goal, outs=goal.outs + sign * item.outs)
    return replace(setup, batter=batter, goal=goal)


def _frozen(path: str, thing: Item | BossRule, rulebook: Rulebook | None) -> tuple[Modifier, ...]:
    """As reading its entity would give it. What was loaded from a file never changes, so it needs no copy."""
    systems = rulebook.systems if rulebook else OWN_SYSTEMS
    return tuple(
        Modifier(f"{path}:{type(each).__name__}", systems[type(each)](each), each)
        for each in components_of(thing)
    )
