"""A path's points, held in a sixth of the memory that tuples of floats take."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from struct import Struct
from typing import Any

from rules.maths import Vec3

_POINT = Struct("3d")


class PackedPoints(Sequence[Vec3]):
    """Stands in for a tuple of points, exactly. The flights are most of a long game's memory."""

    __slots__ = ("_numbers",)

    def __init__(self, points: Iterable[Vec3]) -> None:
        self._numbers = array("d", chain.from_iterable(points)).tobytes()

    def __len__(self) -> int:
        return len(self._numbers) // _POINT.size

    def __iter__(self) -> Iterator[Vec3]:
        return _POINT.iter_unpack(self._numbers)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        return _POINT.unpack_from(self._numbers, range(len(self))[index] * _POINT.size)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PackedPoints | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))
