"""The plan of a bowl: the ground's edge, cut into straight bays that meet in mitres."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from beanball.parks.grounds import Grounds
from components.stadium import Seating
from engine import Vec2, Vec3
from engine.geometry.geometry import unit
from rules.maths import clamp, field_angle, lerp, on_field

STRAYS_M = 0.6
"""A bay's line keeps this close to the edge that it follows."""

_FENCE_M = 1.4
_STEP_M = 2.5
"""Where the wall's height changes by more than this, the seats step with it."""
_LONGEST_M = 24
_SHARPEST = math.radians(35)


class Bay(NamedTuple):
    """A straight piece, from left to right as the field sees it. A corner is a fan of bays of no length."""

    start: Vec2
    heading: float
    """In radians from +x toward +z."""
    length: float
    base: float
    """The height of its first row."""
    is_batters_eye: bool
    flare: Vec2 = (0, 0)
    """How far its left and its right end spread for each metre outward."""

    def ends(self, out: float) -> Vec2:
        """How far along it each end is, at a distance outward. In a hollow corner they may meet."""
        left, right = -self.flare[0] * out, self.length + self.flare[1] * out
        return (left, right) if left <= right else ((left + right) / 2,) * 2

    def spot(self, along: float, out: float) -> Vec2:
        cos, sin = math.cos(self.heading), math.sin(self.heading)
        return self.start[0] + along * cos + out * sin, self.start[1] + along * sin - out * cos


class _Mark(NamedTuple):
    """A point of the ground's edge. Its angle only grows, on past 180."""

    angle: float
    spot: Vec2
    height: float


def is_whole(seating: Seating) -> bool:
    return (seating.end - seating.start) % 360 == 0


def span_of(seating: Seating) -> Vec2:
    """The first and last field angles of some seating. The last is the greater, so it may be past 180."""
    start = (seating.start + 180) % 360 - 180
    return start, start + ((seating.end - seating.start) % 360 or 360)


def bays_of(seating: Seating, grounds: Grounds) -> list[Bay]:
    start, end = span_of(seating)
    half = seating.batters_eye / 2
    cuts = {start, end, *(at for at in (-half, half, 360 - half, 360 + half) if half and start < at < end)}
    edge, bays = _edge(grounds, seating.foul_ground), []
    for low, high in pairwise(sorted(cuts)):
        is_eye = abs(((low + high) / 2 + 180) % 360 - 180) < half
        for run in _level_runs(_between(edge, low, high)):
            base = max(mark.height for mark in run) if seating.height is None else seating.height
            for a, b in pairwise(_simplified([mark.spot for mark in run])):
                bays += _straight(a, b, base, is_eye)
    # A stand that jogs by a little at each change of wall looks broken.
    levels = sorted({bay.base for bay in bays}, reverse=True)
    level = dict(zip(levels, levels, strict=True))
    for higher, lower in pairwise(levels):
        if level[higher] - lower <= _STEP_M:
            level[lower] = level[higher]
    ends = None if is_whole(seating) else (_heading_at(edge, start), _heading_at(edge, end))
    return _mitred([bay._replace(base=level[bay.base]) for bay in bays], ends) if bays else []


def edge_at(grounds: Grounds, foul_ground: float, angles: Sequence[float]) -> list[Vec3]:
    """Finds the top of the wall, or of the fence round foul ground, at some field angles."""
    edge = _edge(grounds, foul_ground)
    marks = (_between(edge, angle % 360, angle % 360 + 1)[0] for angle in angles)
    return [(mark.spot[0], mark.height, mark.spot[1]) for mark in marks]


def _edge(grounds: Grounds, foul_ground: float) -> list[_Mark]:
    """Three times round, so that any stretch is one slice."""
    marks = [_Mark(at.angle, on_field(at.angle, at.distance), at.height) for at in grounds.wall_posts()]
    for spot in grounds.foul_edge(foul_ground):
        turn = (field_angle(*spot) - marks[-1].angle + 180) % 360 - 180
        marks.append(_Mark(min(marks[-1].angle + max(turn, 0), marks[0].angle + 360), spot, _FENCE_M))
    return [mark._replace(angle=mark.angle + lap) for lap in (-360, 0, 360, 720) for mark in marks]


def _between(edge: Sequence[_Mark], low: float, high: float) -> list[_Mark]:
    inside = [index for index, mark in enumerate(edge) if low + 1e-6 < mark.angle < high - 1e-6]
    first = inside[0] if inside else next(at for at, mark in enumerate(edge) if mark.angle > low + 1e-6)
    last = first + len(inside)
    return [_at(edge[first - 1], edge[first], low), *edge[first:last], _at(edge[last - 1], edge[last], high)]


def _at(a: _Mark, b: _Mark, angle: float) -> _Mark:
    x, z = on_field(angle, 1)
    before, after = (spot[0] * z - spot[1] * x for spot in (a.spot, b.spot))
    share = clamp(before / (before - after)) if before != after else 0
    spot = lerp(a.spot[0], b.spot[0], share), lerp(a.spot[1], b.spot[1], share)
    return _Mark(angle, spot, lerp(a.height, b.height, share))


def _heading_at(edge: Sequence[_Mark], angle: float) -> float:
    """Between the ways that the edge runs on either side, so that two stands which end here meet."""
    before, after = _between(edge, angle - 1, angle), _between(edge, angle, angle + 1)
    x, z = unit(np.array([np.subtract(each[-1].spot, each[0].spot) for each in (before, after)])).sum(0)
    return math.atan2(z, x)


def _level_runs(marks: Sequence[_Mark]) -> Iterator[list[_Mark]]:
    run = [marks[0]]
    for mark in marks[1:]:
        if abs(mark.height - run[0].height) > _STEP_M:
            yield run
            run = [run[-1]._replace(height=mark.height)]
        run.append(mark)
    yield run


def _simplified(line: list[Vec2]) -> list[Vec2]:
    """Keeps the ends, and the corners that stand out from the line between those kept."""
    # A stack, since a jagged wall would take recursion a level deeper for each corner.
    points, kept, ends = np.array(line), [0], [len(line) - 1] if len(line) > 1 else []
    while ends:
        offsets = points[kept[-1] : ends[-1] + 1] - points[kept[-1]]
        chord = offsets[-1]
        shares = np.clip(offsets @ chord / max(chord @ chord, 1e-9), 0, 1)
        strays = np.hypot(*(offsets - shares[:, None] * chord).T).round(6)
        if strays[worst := int(strays.argmax())] <= STRAYS_M:
            kept.append(ends.pop())
        else:
            ends.append(kept[-1] + worst)
    return [line[index] for index in kept]


def _straight(a: Vec2, b: Vec2, base: float, is_eye: bool) -> list[Bay]:
    length = math.dist(a, b)
    count = math.ceil(length / _LONGEST_M) if length > 0.05 else 0
    whole = Bay(a, math.atan2(b[1] - a[1], b[0] - a[0]), length, base, is_eye)
    return [
        whole._replace(start=whole.spot(length * n / count, 0), length=length / count) for n in range(count)
    ]


def _turn(before: float, after: float) -> float:
    """Between headings: above zero round the outside of the field, and below it in a hollow."""
    return (after - before + math.pi) % math.tau - math.pi


def _mitred(bays: list[Bay], ends: Vec2 | None) -> list[Bay]:
    """`ends` are the headings that its two ends are cut square to. With none, it is a ring."""
    fanned = bays[:1] if ends else []
    for before, bay in pairwise(bays if ends else bays[-1:] + bays):
        turn, lower = _turn(before.heading, bay.heading), min(before, bay, key=lambda each: each.base)
        count = math.ceil(turn / _SHARPEST)
        between = (before.heading + turn * n / count for n in range(1, count))
        fanned += [*(lower._replace(start=bay.start, heading=each, length=0) for each in between), bay]
    headings = [bay.heading for bay in fanned]
    first, last = ends or (headings[-1], headings[0])
    slants = [_turn(*pair) / 2 for pair in pairwise([first, *headings, last])]
    if ends:
        slants[0], slants[-1] = 2 * slants[0], 2 * slants[-1]
    flares = [math.tan(clamp(slant, -1.3, 0.9)) for slant in slants]
    return [bay._replace(flare=flare) for bay, flare in zip(fanned, pairwise(flares), strict=True)]
