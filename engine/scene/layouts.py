"""The layouts of `repeat` and `place`. Angles start at -z and grow toward +x; a model's front is +z."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise, product
from random import Random
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import Field

from engine.maths.vector import shifted
from engine.scene import limits
from engine.scene.guide import Guide
from engine.values import Degrees, Length, Vec2, Vec3

Count = Annotated[int, Field(ge=0, le=limits.ENTITIES)]
Distance = Annotated[Length, Field(gt=0)]
_Name = Annotated[str, Field(pattern=r"^([^-+.0-9]|\./)")]
"""Text that does not start like a number. One that would is written as a path: `./2nd`."""

_TRIES_FOR_ROOM = 200
_GUIDE_SAMPLES = 360


class CrowdedError(ValueError):
    """Says how many copies of a scatter had room."""

    def __init__(self, fitted: int, count: int, spacing: float) -> None:
        super().__init__(f"only {fitted} of {count} copies fit {spacing:g} m apart; give them more room")
        self.fitted = fitted


class Slot(NamedTuple):
    """A place for one copy."""

    position: Vec3
    yaw: float = 0


class Placement(NamedTuple):
    """A `Transform`'s values."""

    position: Vec3 = (0, 0, 0)
    rotation: Vec3 = (0, 0, 0)
    scale: Vec3 = (1, 1, 1)

    def within(self, slot: Slot) -> "Placement":
        (x, y, z), (pitch, yaw, roll) = self.position, self.rotation
        sin, cos = math.sin(math.radians(slot.yaw)), math.cos(math.radians(slot.yaw))
        position = shifted(slot.position, (x * cos + z * sin, y, z * cos - x * sin))
        return Placement(position, (pitch, yaw + slot.yaw, roll), self.scale)


@dataclass(frozen=True, kw_only=True)
class Jitter:
    """Seeded differences between copies."""

    position: Vec3 = (0, 0, 0)
    """The most that a copy moves either way along each axis."""
    yaw: Degrees = 0
    """The most that it turns either way."""
    scale: tuple[float, float] = (1, 1)
    """The smallest and largest factor on its size."""

    def shake(self, own: Placement, random: Random) -> Placement:
        x, y, z, turn = (_between(random, -most, most) for most in (*self.position, self.yaw))
        factor = _between(random, *self.scale)
        (pitch, yaw, roll), (wide, high, deep) = own.rotation, own.scale
        scale = (wide * factor, high * factor, deep * factor)
        return Placement(shifted(own.position, (x, y, z)), (pitch, yaw + turn, roll), scale)


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The base of `repeat`'s layouts, with the fields that they all take."""

    layout: str = "along"
    seed: Annotated[int | _Name | None, Field(union_mode="left_to_right")] = None
    """A number or a name. It chooses the scatter, jitter and variety. Without it, the entity's name does."""
    jitter: Jitter | None = None
    vary: dict[str, Annotated[list[Any], Field(min_length=1)]] = field(default_factory=dict)
    """For each param, the values that a copy draws one of."""

    def seeded(self, name: str) -> str:
        """Gives what seeds the layout of an entity with some name."""
        return name if self.seed is None else str(self.seed).removeprefix("./")

    def slots(self, random: Random, guide: Any) -> list[Slot]:
        """Lays out the copies. Raises ValueError if they don't fit."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class RowLayout(Layout):
    """Copies in a line."""

    count: Count
    step: Vec3
    """From one copy to the next."""

    def slots(self, random: Random, guide: None) -> list[Slot]:
        x, y, z = self.step
        return [Slot((x * index, y * index, z * index)) for index in range(self.count)]


@dataclass(frozen=True, kw_only=True)
class GridLayout(Layout):
    """Copies in a block, numbered along x, then y, then z."""

    count: tuple[Count, Count, Count]
    """How many along x, y and z."""
    step: Vec3
    """The distance between neighbours along each axis."""

    def slots(self, random: Random, guide: None) -> list[Slot]:
        _check_count(math.prod(self.count))
        x, y, z = self.step
        return [Slot((x * i, y * j, z * k)) for k, j, i in product(*map(range, reversed(self.count)))]


@dataclass(frozen=True, kw_only=True)
class PointsLayout(Layout):
    """Copies at listed points, as the editor's brush leaves them."""

    points: tuple[Vec3, ...]
    """One for each copy."""

    def slots(self, random: Random, guide: None) -> list[Slot]:
        return [Slot(point) for point in self.points]


@dataclass(frozen=True, kw_only=True)
class _Around(Layout):
    count: Count
    centre: Vec3 = (0, 0, 0)
    start: Annotated[Degrees, Field(alias="from")] = 0
    end: Annotated[Degrees | None, Field(alias="to")] = None
    """A full circle, if left out."""

    @property
    def _sweep(self) -> float:
        return 360 if self.end is None else self.end - self.start

    def _facing_centre(self, angle: float, radius: float) -> Slot:
        turn = math.radians(angle)
        return Slot(shifted(self.centre, (radius * math.sin(turn), 0, -radius * math.cos(turn))), -angle)


@dataclass(frozen=True, kw_only=True)
class RingLayout(_Around):
    """Copies on a circle or an arc, facing its centre."""

    radius: Annotated[Length, Field(ge=0)]

    def slots(self, random: Random, guide: None) -> list[Slot]:
        closed = abs(self._sweep) == 360
        shares = _evenly(self.count + 1)[: self.count] if closed else _evenly(self.count)
        return [self._facing_centre(self.start + self._sweep * share, self.radius) for share in shares]


@dataclass(frozen=True, kw_only=True)
class ScatterLayout(_Around):
    """Copies at random, in a box or between two circles, where they face the centre."""

    box: Vec3 | None = None
    """The size of a box around `centre`."""
    radius: Vec2 | None = None
    """The nearest and furthest from `centre`."""
    spacing: Distance | None = None
    """The least distance between two copies."""

    def __post_init__(self) -> None:
        if (self.box is None) == (self.radius is None):
            raise ValueError("a scatter takes either 'box' or 'radius'")

    def slots(self, random: Random, guide: None) -> list[Slot]:
        return _scatter(lambda: self._draw(random), self.count, self.spacing)

    def _draw(self, random: Random) -> Slot:
        if self.radius is not None:
            # Drawing the square of the radius spreads copies evenly over the area.
            radius = math.sqrt(_between(random, *(each * each for each in self.radius)))
            return self._facing_centre(self.start + self._sweep * random.random(), radius)
        x, y, z = (side * (random.random() - 0.5) for side in self.box or ())
        return Slot(shifted(self.centre, (x, y, z)))


@dataclass(frozen=True, kw_only=True)
class _Beside:
    along: str
    """The path of the entity to follow."""
    top: bool = False
    """Stand at its height instead of on the ground."""

    def _slot(self, guide: Guide, at: float, offset: float) -> Slot:
        low, high = guide.span
        if not low - 1e-9 <= at <= high + 1e-9:
            raise ValueError(f"{at:g} is off the end of '{self.along}', which runs from {low:g} to {high:g}")
        position, yaw, height = guide.point_at(min(max(at, low), high), offset)
        return Slot(shifted(position, (0, height if self.top else 0, 0)), yaw)


@dataclass(frozen=True, kw_only=True)
class Place(_Beside):
    """One entity beside a guide, facing its inner side."""

    at: Degrees
    """Where along the guide."""
    offset: Length = 0
    """How far outside it; negative is inside."""

    def slot(self, guide: Guide) -> Slot:
        """Finds the entity's place. Raises ValueError if the guide does not reach that far."""
        return self._slot(guide, self.at, self.offset)


@dataclass(frozen=True, kw_only=True)
class AlongLayout(_Beside, Layout):
    """Copies beside a guide, facing its inner side."""

    count: Count | None = None
    spacing: Distance | None = None
    """The distance between copies, in place of `count`. In a scatter, the least distance."""
    start: Annotated[Degrees | None, Field(alias="from")] = None
    end: Annotated[Degrees | None, Field(alias="to")] = None
    offset: Length | Vec2 = 0
    """How far outside the guide; negative is inside. A pair is a band to scatter `count` copies in."""

    def __post_init__(self) -> None:
        if isinstance(self.offset, tuple):
            if self.count is None:
                raise ValueError("scattering between two offsets needs a 'count'")
        elif (self.count is None) == (self.spacing is None):
            raise ValueError("give either 'count' or 'spacing'")

    def slots(self, random: Random, guide: Guide) -> list[Slot]:
        start = guide.span[0] if self.start is None else self.start
        end = guide.span[1] if self.end is None else self.end
        offset = self.offset
        for at in (start, end):
            self._slot(guide, at, 0)
        if isinstance(offset, tuple):
            return _scatter(
                lambda: self._slot(guide, _between(random, start, end), _between(random, *offset)),
                self.count or 0,
                self.spacing,
            )

        def slot(share: float) -> Slot:
            return self._slot(guide, start + (end - start) * share, offset)

        shares = _evenly(self.count or 0) if self.spacing is None else _paced(slot, self.spacing)
        return [slot(share) for share in shares]


LAYOUTS: dict[str, type[Layout]] = {
    "row": RowLayout,
    "grid": GridLayout,
    "ring": RingLayout,
    "scatter": ScatterLayout,
    "points": PointsLayout,
    "along": AlongLayout,
}


def _between(random: Random, low: float, high: float) -> float:
    return low + (high - low) * random.random()


def _check_count(count: float) -> None:
    if count > limits.ENTITIES:
        raise ValueError(f"{count:,.0f} copies are over the limit of {limits.ENTITIES:,} entities")


def _evenly(count: int) -> list[float]:
    """Shares from 0 to 1, ends included. One alone takes the middle."""
    return [0.5] if count == 1 else [index / (count - 1) for index in range(count)]


def _paced(slot: Callable[[float], Slot], spacing: float) -> list[float]:
    """The shares of a line that lie `spacing` apart on the ground, with the remainder split at its ends."""
    shares = _evenly(_GUIDE_SAMPLES + 1)
    points = [slot(share).position[::2] for share in shares]
    walked = np.cumsum([0, *(math.dist(a, b) for a, b in pairwise(points))])
    length = float(walked[-1])
    _check_count(length / spacing)
    gaps = int(length / spacing + 1e-6)
    marks = (length - gaps * spacing) / 2 + spacing * np.arange(gaps + 1)
    return [float(share) for share in np.interp(marks, walked, shares)]


def _scatter(draw: Callable[[], Slot], count: int, spacing: float | None) -> list[Slot]:
    if spacing is None:
        return [draw() for _ in range(count)]
    slots = list(islice(_spaced(draw, spacing), count))
    if len(slots) < count:
        raise CrowdedError(len(slots), count, spacing)
    return slots


def _spaced(draw: Callable[[], Slot], spacing: float) -> Iterator[Slot]:
    """Draws slots that keep their distance, until it is hard to find one. Cells keep the search short."""
    cells: dict[tuple[float, ...], list[Vec3]] = {}
    side, misses = 2 * spacing, 0
    while misses < _TRIES_FOR_ROOM:
        slot = draw()
        reached = [{(at - spacing) // side, at // side, (at + spacing) // side} for at in slot.position]
        nearby = (each for cell in product(*reached) for each in cells.get(cell, ()))
        if any(math.dist(slot.position, other) < spacing for other in nearby):
            misses += 1
        else:
            misses = 0
            cells.setdefault(tuple(at // side for at in slot.position), []).append(slot.position)
            yield slot
