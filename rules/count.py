"""A score as feet times a multiplier, kept step by step so that a screen can count it up."""

from typing import Literal, NamedTuple

MOST_FACTOR = 1e150
"""The feet and the multiplier each stop here, so that their product is still a float."""
MOST_SCORE = 10**305
"""No game adds up to more."""

StepKind = Literal["feet", "mult", "times"]

_SUFFIXES = "M", "B", "T"


class Step(NamedTuple):
    """A step in counting a score: what changed it, how, and the total so far."""

    label: str
    kind: StepKind
    """`feet`, `mult` or `times`."""
    amount: float
    """Feet added, multiplier added, or the factor on the multiplier."""
    feet: float
    mult: float
    slot: int | None = None
    """The place of the item that did it, from 0. None for the hit itself, a ball or the batter's talent."""

    @property
    def score(self) -> int:
        return round(self.feet * self.mult)

    @property
    def words(self) -> str:
        """The step as shown, such as "+250 FT", "+4 MULT" or "x1.5 MULT"."""
        sign = "x" if self.kind == "times" else "-" if self.amount < 0 else "+"
        return f"{sign}{written(abs(self.amount))} {'FT' if self.kind == 'feet' else 'MULT'}"

    def then(self, label: str, kind: StepKind, amount: float, slot: int | None = None) -> "Step":
        """The step that follows this one."""
        amount, feet, mult = _kept(amount, -MOST_FACTOR), self.feet, self.mult
        if kind == "feet":
            feet = _kept(round(feet + amount))
        else:
            mult = _kept(mult + amount if kind == "mult" else mult * amount)
        return Step(label, kind, amount, feet, mult, slot)


def first_step(label: str, feet: float, slot: int | None = None) -> Step:
    """The start of a count: so many feet, times one."""
    return Step(label, "feet", feet, feet, 1, slot)


def written(number: float) -> str:
    """A score, a goal or a multiplier in at most eight letters: 2.5, 12,345, 1.23M or 4.56e18."""
    if abs(number) < 100:
        return f"{round(number, 2):g}"
    if abs(number) < 999_999.5:
        return f"{number:,.0f}"
    digits, power = f"{number:.2e}".split("e")
    thousands, places = divmod(int(power) - 6, 3)
    if thousands >= len(_SUFFIXES):
        return f"{digits}e{int(power)}"
    return f"{float(digits) * 10**places:.3g}{_SUFFIXES[thousands]}"


def _kept(value: float, least: float = 0) -> float:
    """To two places, which is what is shown, so that the sum on the screen is the true one."""
    return round(min(max(value, least), MOST_FACTOR), 2)
