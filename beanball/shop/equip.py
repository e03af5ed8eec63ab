"""Giving a batter items, and taking them away."""

from collections.abc import Sequence
from dataclasses import replace

from components.item import ITEMS, Item
from rules.effects import Modifier
from rules.setup import RoundSetup
from systems.item import ItemSystem


def equipped(setup: RoundSetup, items: Sequence[Item]) -> RoundSetup:
    """The round as its batter plays it with these items."""
    carried = tuple(
        Modifier(f"Batter/{ITEMS}/{slot}:Item", ItemSystem(item), item) for slot, item in enumerate(items, 1)
    )
    batter = replace(setup.batter, modifiers=setup.batter.modifiers + carried)
    return with_item_stats(replace(setup, batter=batter), items)


def items_of(setup: RoundSetup) -> list[Item]:
    return [each.values for each in setup.batter.modifiers if isinstance(each.values, Item)]


def with_item_stats(setup: RoundSetup, items: Sequence[Item], sign: int = 1) -> RoundSetup:
    """Adds the items' stats and outs. A sign of -1 takes them off again."""
    batter, goal = setup.batter, setup.goal
    for item in items:
        stats = {name: getattr(batter, name) + sign * add for name, add in vars(item.stats).items()}
        batter = replace(batter, **stats)
        if goal.outs is not None:
            goal = replace(goal, outs=goal.outs + sign * item.outs)
    return replace(setup, batter=batter, goal=goal)
