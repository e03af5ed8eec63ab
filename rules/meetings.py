"""Which of many hits meet a solid on the fly, found for whole arrays of arcs at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from rules.maths import between
from rules.rulings import OnTheFly
from rules.solids import Solids
from rules.swing import Hit
from rules.verdict import Verdict

_Near = Iterable[tuple[int, NDArray[np.intp], NDArray[np.intp]]]


def arc_s(verdict: Verdict) -> float:
    """How long a hit's arc lasts if no solid is in its way."""
    return verdict.wall.time if verdict.wall and verdict.wall.clearance <= 0 else verdict.hang_s


def first_meetings(
    hits: Sequence[Hit], arcs: NDArray[np.float64], verdicts: Sequence[Verdict], solids: Solids, step: float
) -> dict[int, OnTheFly]:
    """Finds the first solid in the way of each hit whose verdict a solid could change, by the hit's index."""
    seconds = np.array([[verdict.decided_s for verdict in verdicts], [each.hang_s for each in verdicts]])
    inside, whole = np.minimum(np.ceil(seconds / step), len(arcs) - 1).astype(np.intp)
    clocks = np.array([hit.clock for hit in hits])
    near = solids.shapes.near(arcs, ((inside, None), (whole, solids.far_reaching)), clocks, step)
    found = _earliest(near, arcs, clocks, solids, step)

    # Beyond the wall only targets and poles were looked for, and anything may stand in front of one.
    if far := [index for index, met in found.items() if met.move >= inside[index]]:
        ends, some = np.array([found[index].move + 1 for index in far]), arcs[:, :, far]
        others = tuple(sorted(set(range(len(solids.things))) - set(solids.far_reaching)))
        near = solids.shapes.near(some, ((ends, others),), clocks[far], step) if others else ()
        for place, met in _earliest(near, some, clocks[far], solids, step).items():
            found[far[place]] = min(found[far[place]], met, key=lambda each: each.time)
    return {index: met for index, met in found.items() if met.time <= arc_s(verdicts[index])}


def _earliest(
    near: _Near, arcs: NDArray[np.float64], clocks: NDArray[np.float64], solids: Solids, step: float
) -> dict[int, OnTheFly]:
    among: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
    for solid, hits, moves in near:
        for pair in zip(hits.tolist(), moves.tolist(), strict=True) if solids.standing((solid,)) else ():
            among[pair].add(solid)
    found: dict[int, OnTheFly] = {}
    for index, move in sorted(among):
        if index not in found:
            (start, end), clock = arcs[move : move + 2, :, index].tolist(), float(clocks[index])
            instants = clock + move * step, clock + (move + 1) * step
            if meeting := solids.shapes.first(sorted(among[index, move]), start, end, *instants):
                position = between(start, end, meeting.share)
                found[index] = OnTheFly(move, (move + meeting.share) * step, position, meeting)
    return found
