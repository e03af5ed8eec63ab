"""The warning about seats that are built through other seats."""

from collections.abc import Iterator
from itertools import combinations

from beanball.parks.stadium.bays import span_of
from beanball.parks.stadium.solids import BuiltBowl
from beanball.workshop.park_subject import ParkSubject
from components.stadium import Seating
from engine import Node, Problem, Vec2

_DEGREES, _METRES = 1, 2
"""Two that share less than this only meet."""


def crossed_seats(subject: ParkSubject) -> Iterator[Problem]:
    """One may stand behind another, given enough `offset`."""
    stands = [node for node in subject.root.walk() if BuiltBowl in node and node[BuiltBowl].blocks]
    warned: set[Node] = set()
    for first, second in combinations(stands, 2):
        start, end = span_of(second[Seating])
        degrees = sum(_shared(span_of(first[Seating]), (start + lap, end + lap)) for lap in (-360, 0, 360))
        if degrees > _DEGREES and _shared(_depth(first), _depth(second)) > _METRES and second not in warned:
            warned.add(second)
            other = subject.path_of(first)
            yield Problem(
                subject.origin_of(second, "Seating"),
                f"these seats run through those of {other} for {degrees:.0f} degrees. Seats go clockwise, "
                f"from `from` to `to`. Change those, or the `offset`, or write `remove: [{other}]`",
            )


def _depth(node: Node) -> Vec2:
    outs = [edge.out for block in node[BuiltBowl].blocks for edge in block.section]
    return node[Seating].offset, max(outs)


def _shared(one: Vec2, other: Vec2) -> float:
    return max(min(one[1], other[1]) - max(one[0], other[0]), 0)
