"""The order in which to solve the rows of a tree, so that NumPy takes many at once and parents come first."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.intp]
Index = Indices | slice

MANY = 500
"""From so many rows on, it pays to look for a short cut."""
_PLANNED_ROWS = 1 << 19
"""Bounds the memory of the kept plans: their number, times the rows of the tree."""


class Step(NamedTuple):
    """Some rows whose parents have all been solved."""

    part: slice
    """Of its plan's rows."""
    rows: Index
    parents: Indices
    """The parent of each, or their only one."""
    above: Indices | None
    """Where those parents are among the plan's rows. None in the first step, whose parents have not moved."""


class Plan(NamedTuple):
    """Lists the rows at or below some that have changed, step by step."""

    rows: Index
    steps: list[Step]
    bits: int
    """Has a bit set for each of the rows."""


class Planner:
    """Plans for one shape of tree, given each row's parent. Row 0 is its own, and never changes.

    It keeps its plans, since the same rows tend to move frame after frame.
    """

    def __init__(self, parents: Indices) -> None:
        self._plans: dict[bytes, Plan] = {}
        self._ancestors = [parents]
        """Each row's ancestor 1, 2, 4 and so on levels up."""
        while np.count_nonzero(further := self._ancestors[-1].take(self._ancestors[-1])):
            self._ancestors.append(further)

    def plan(self, changed: NDArray[np.bool_]) -> Plan:
        if (plan := self._plans.get(key := changed.tobytes())) is None:
            if len(self._plans) * len(changed) >= _PLANNED_ROWS:
                self._plans.clear()
            plan = self._plans[key] = self._planned(changed)
        return plan

    def _planned(self, moved: NDArray[np.bool_]) -> Plan:
        for above in self._ancestors:
            moved = moved | moved.take(above)
        # A row's step counts from the highest changed one above it, so branches at any depth share steps.
        rows, step_of = moved.nonzero()[0], moved.astype(np.intp)
        for above in self._ancestors:
            step_of += step_of.take(above)
        numbers, place_of = step_of.take(rows), step_of
        rows = rows.take(numbers.argsort(kind="stable"))
        place_of[rows], parents = np.arange(len(rows)), self._ancestors[0].take(rows)
        ends, places, steps = np.bincount(numbers).cumsum().tolist(), place_of.take(parents), []
        for start, end in pairwise(ends):
            part = own = slice(start, end)
            if end - start >= MANY and (parents[part] == parents[start]).all():
                own = slice(start, start + 1)
            steps.append(Step(part, as_index(rows[part]), parents[own], places[own] if start else None))
        return Plan(as_index(rows), steps, as_bits(moved))


def as_bits(chosen: NDArray[np.bool_]) -> int:
    """A number with a bit set for each chosen row, so that one `&` tells whether two sets of rows meet."""
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")


def as_index(rows: Indices) -> Index:
    """A slice if many rows follow one another, since NumPy then need not gather them."""
    follow = (
        len(rows) >= MANY
        and rows[-1] - rows[0] == len(rows) - 1
        and np.count_nonzero(rows[1:] > rows[:-1]) == len(rows) - 1
    )
    return slice(int(rows[0]), int(rows[-1]) + 1) if follow else rows
