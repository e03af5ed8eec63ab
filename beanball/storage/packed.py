"""Stored points, held in a seventh of the memory that tuples of floats take."""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from struct import iter_unpack

from rules.maths import Vec3


@dataclass(frozen=True, init=False, slots=True)
class PackedPoints:
    """Gives back exactly the points that it was made from. The flights are most of a long game's record."""

    _numbers: bytes

    def __init__(self, points: Iterable[Vec3]) -> None:
        object.__setattr__(self, "_numbers", array("d", chain.from_iterable(points)).tobytes())

    def __iter__(self) -> Iterator[Vec3]:
        return iter_unpack("3d", self._numbers)
