"""The amounts of an item that grow with its level, and how a blurb writes each."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

from components.triggers import Trigger
from rules.flight_events import MOST_BALLS
from rules.maths import FOOT

T = TypeVar("T")

GAIN_A_LEVEL = 0.5
"""Each level adds this share of what the item gains at level 1."""


class _Amount(NamedTuple):
    nothing: float
    """The value at which it has no effect."""
    places: int
    words: Callable[[float], str]


_AMOUNTS = {
    "feet": _Amount(0, 0, lambda feet: f"{feet:+g} feet"),
    "mult": _Amount(0, 2, lambda mult: f"{mult:+g} Mult"),
    "times": _Amount(1, 2, lambda times: f"x{times:g} Mult"),
    "coins": _Amount(0, 0, lambda coins: f"{abs(coins):g} coin{'s' * (abs(coins) > 1)}"),
    "outs": _Amount(0, 0, lambda outs: f"{outs:g} more out{'s' * (outs > 1)}"),
    "power": _Amount(0, 2, lambda power: f"{power:+.0%} Power"),
    "contact": _Amount(0, 2, lambda contact: f"{contact:+.0%} Contact"),
    "speed": _Amount(1, 2, lambda speed: f"{abs(speed - 1):.0%} {'faster' if speed > 1 else 'slower'}"),
    "leap": _Amount(0, 2, lambda metres: f"{metres / FOOT:.0f} feet ahead"),
    "blast": _Amount(0, 2, lambda metres: f"within {metres / FOOT:.0f} feet"),
    "split": _Amount(1, 0, lambda balls: f"splits in {balls:g}"),
}
"""By the name of the field, in whichever part of an item has it."""


def amounts_of(part: object) -> Iterator[str]:
    """Words each amount that an item, its stats, its trick or one of its triggers states."""
    for name, value in _stated(part):
        if name == "times" and isinstance(part, Trigger) and part.per and not part.compounds:
            yield f"{value - 1:+.0%} Mult"  # "x0.06 Mult for each" would read as a penalty
        else:
            yield _AMOUNTS[name].words(value)


def stronger(part: T, level: int) -> T:
    """A copy of such a part with its gains at a level. A split gains a ball with each."""
    gains: dict[str, Any] = {}
    for name, value in _stated(part):
        nothing, places, _ = _AMOUNTS[name]
        if name == "split":
            gains[name] = min(value + level - 1, MOST_BALLS)
        elif value > nothing:
            grown = nothing + (value - nothing) * (1 + GAIN_A_LEVEL * (level - 1))
            gains[name] = max(round(grown + 1e-9, places or None), value)
    return replace(part, **gains)  # type: ignore[type-var]


def reworded(blurb: str, before: Sequence[str], after: Sequence[str], level: int) -> str:
    """Puts new amounts in place of the old. Any that the blurb words otherwise are added at its end."""
    changed = [(old, new) for old, new in zip_longest(before, after) if old != new]
    patterns = {old: rf"(?<![\d.,]){re.escape(old)}\b" for old, _ in changed if old}
    found = {old: new for old, new in changed if old and re.search(patterns[old], blurb)}
    if found:
        blurb = re.sub("|".join(patterns[old] for old in found), lambda old: found[old[0]], blurb)
    rest = ", ".join(new for old, new in changed if old not in found)
    return f"{blurb} Level {level}: {rest}." if rest else blurb


def _stated(part: object) -> Iterator[tuple[str, float]]:
    values = ((name, getattr(part, name, amount.nothing)) for name, amount in _AMOUNTS.items())
    return ((name, value) for name, value in values if value != _AMOUNTS[name].nothing)
