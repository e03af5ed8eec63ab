"""The outfield wall, and exactly where a moving ball meets it."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.maths import Vec2, between, clamp, field_angle, lerp, on_field, root

_CHORD_STEPS = 4


@dataclass(frozen=True)
class Post:
    """One point of the wall."""

    angle: float
    distance: float
    height: float
    straight: bool = False
    """Whether the section from here to the next post is a straight line, not an even sweep."""


class Crossing(NamedTuple):
    """The point at which a move passes through the wall's footprint."""

    share: float
    """Of the move."""
    top: float
    """The wall's height there."""
    normal: Callable[[], Vec2]
    """The level direction that the wall faces, as (x, z). Only a bounce needs it worked out."""


@dataclass(frozen=True)
class _Section:
    start: Post
    end: Post

    def at(self, angle: float) -> tuple[float, float]:
        start, end = self.start, self.end
        if not start.straight:
            share = (angle - start.angle) / (end.angle - start.angle)
            return lerp(start.distance, end.distance, share), lerp(start.height, end.height, share)
        # The ray cuts the triangle of plate and posts in two, whose areas split the line in the same ratio.
        before = start.distance * math.sin(math.radians(angle - start.angle))
        after = end.distance * math.sin(math.radians(end.angle - angle))
        whole = start.distance * end.distance * math.sin(math.radians(end.angle - start.angle))
        return whole / (before + after), lerp(start.height, end.height, before / (before + after))

    def normal(self, angle: float) -> Vec2:
        (x0, z0), (x1, z1) = (on_field(near, self.at(near)[0]) for near in (angle - 1e-4, angle + 1e-4))
        length = math.hypot(x1 - x0, z1 - z0)
        return (z0 - z1) / length, (x1 - x0) / length


@dataclass(frozen=True)
class WallLine:
    """The wall, as posts from left to right. Two at one angle make a step; past its ends it has no height."""

    posts: tuple[Post, ...]

    def at(self, angle: float) -> tuple[float, float]:
        """The wall's distance and height at a field angle."""
        return self._sections[self._index(angle)].at(angle)

    def normal(self, angle: float) -> Vec2:
        """The level direction, as (x, z), in which the wall faces the field."""
        return self._sections[self._index(angle)].normal(angle)

    def holds(self, point: Sequence[float]) -> bool:
        """Whether a point is on the field's side of the wall."""
        out = math.hypot(point[0], point[2])
        return out < self._farthest and out < self.at(field_angle(point[0], point[2]))[0]

    def crossing(self, a: Sequence[float], b: Sequence[float]) -> Crossing | None:
        """Finds where a straight move of any length from `a`, inside the wall, first meets it.

        The field is convex within one section, so it is enough to look at each post that the move passes.
        """
        angle_a, angle_b = field_angle(a[0], a[2]), field_angle(b[0], b[2])
        index, last = self._index(angle_a), self._index(angle_b)
        if abs(angle_b - angle_a) > 180:  # round the back of the plate
            index = last
        way, entered = (1 if last > index else -1), 0.0
        while index != last:
            section, following = self._sections[index], self._sections[index + way]
            post, next_post = (section.end, following.start) if way > 0 else (section.start, following.end)
            x, z = on_field(post.angle, 1)
            side_a, side_b = a[0] * z - a[2] * x, b[0] * z - b[2] * x
            left = clamp(side_a / (side_a - side_b)) if side_a != side_b else entered
            out = math.hypot(*between(a, b, left)[::2])
            if out >= post.distance:
                return _through_face(section, a, b, entered, left)
            if out >= next_post.distance:
                along_step = (out - next_post.distance) / (post.distance - next_post.distance)
                top = lerp(next_post.height, post.height, along_step)
                return Crossing(left, top, partial(on_field, post.angle - way * 90, 1))
            index, entered = index + way, left
        section = self._sections[last]
        if math.hypot(b[0], b[2]) < section.at(angle_b)[0]:
            return None
        return _through_face(section, a, b, entered, 1.0)

    def may_cross(self, x: NDArray[np.float64], z: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Marks the moves that `crossing` must test, for paths with a row for each step. It misses none."""
        squared = x * x + z * z
        near: NDArray[np.bool_] = np.maximum(squared[1:], squared[:-1]) >= self.nearest**2
        near[1:] &= squared[1:-1] <= (self._farthest + 1) ** 2  # any further out, and it has crossed already
        starts = np.flatnonzero(near)
        ends = np.array([starts, starts + x.shape[1]])
        degree = (np.degrees(np.arctan2(x.take(ends), -z.take(ends))) + 180).astype(np.intp)
        limit = np.where(
            abs(degree[1] - degree[0]) <= 1, self._nearest_by_degree[degree].min(0), self.nearest
        )
        near.put(starts, squared.take(ends).max(0) >= limit * limit)
        return near

    def through_faces(self, a: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
        """Computes `crossing`'s share and top for many moves, by axis and move. The hard ones get NaN.

        It is simple for a move that starts inside and keeps to one section. If it stays inside, that is inf.
        """
        first, last = (np.degrees(np.arctan2(each[0], -each[2])) for each in (a, b))
        index = np.searchsorted(self._starts, first)
        angle, width, near, far, low, high, straight = self._table[index].T

        def beyond(share: NDArray[np.float64] | float) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
            x, _, z = a + (b - a) * share
            turned = np.degrees(np.arctan2(x, -z)) - angle
            across = turned / width
            distance = near + (far - near) * across
            if straight.any():  # as in `_Section.at`
                before, after = near * np.sin(np.radians(turned)), far * np.sin(np.radians(width - turned))
                both = np.where(straight, before + after, 1)
                distance = np.where(straight, near * far * np.sin(np.radians(width)) / both, distance)
                across = np.where(straight, before / both, across)
            return np.hypot(x, z) - distance, across

        (inside, _), (outside, _) = beyond(0), beyond(1)
        simple = (index == np.searchsorted(self._starts, last)) & (inside < 0)
        through = simple & (outside > 0)
        slope = np.where(through, outside - inside, 1)
        share = np.where(through, -inside / slope, 0)
        for _ in range(_CHORD_STEPS):
            off, across = beyond(share)
            share = np.clip(share - off / slope, 0, 1)
        otherwise = np.where(simple & (outside < -1e-7), np.inf, np.nan)
        return np.where(through & (abs(off) < 1e-7), [share, low + (high - low) * across], otherwise)

    @cached_property
    def _table(self) -> NDArray[np.float64]:
        ends = ((each.start, each.end) for each in self._sections)
        return np.array(
            [
                (a.angle, b.angle - a.angle, a.distance, b.distance, a.height, b.height, a.straight)
                for a, b in ends
            ]
        )

    @cached_property
    def _sections(self) -> list[_Section]:
        built = [_Section(start, end) for start, end in pairwise(self.posts) if end.angle > start.angle]
        first, last = built[0].start, built[-1].end
        return [
            _Section(Post(-181, first.distance, 0), Post(first.angle, first.distance, 0)),
            *built,
            _Section(Post(last.angle, last.distance, 0), Post(181, last.distance, 0)),
        ]

    @cached_property
    def nearest(self) -> float:
        """A lower bound on the wall's distance from the plate."""
        return float(self._nearest_by_degree.min())

    @cached_property
    def _farthest(self) -> float:
        return max(post.distance for post in self.posts)

    @cached_property
    def _starts(self) -> list[float]:
        return [section.start.angle for section in self._sections[1:]]

    def _index(self, angle: float) -> int:
        # The last post still belongs to the wall, not to the open ground beyond it.
        return bisect_right(self._starts, angle) - (angle == self._starts[-1])

    @cached_property
    def _nearest_by_degree(self) -> NDArray[np.float64]:
        edges = np.array([self.at(angle)[0] for angle in range(-180, 182)])
        nearest: NDArray[np.float64] = np.minimum(edges[1:], edges[:-1])
        for post in self.posts:
            for degree in {math.floor(post.angle), math.ceil(post.angle) - 1}:
                nearest[degree + 180] = min(nearest[degree + 180], post.distance)
        return nearest * 0.999  # a straight section can dip a hair inside both edges of a degree


def _through_face(
    section: _Section, a: Sequence[float], b: Sequence[float], low: float, high: float
) -> Crossing:
    x0, z0, dx, dz = a[0], a[2], b[0] - a[0], b[2] - a[2]

    def beyond(share: float) -> float:
        x, z = x0 + dx * share, z0 + dz * share
        return math.hypot(x, z) - section.at(field_angle(x, z))[0]

    share = root(beyond, low, high)
    if share is None:  # rounding has put the wall just outside the stretch
        share = low if beyond(low) > 0 else high
    angle = field_angle(x0 + dx * share, z0 + dz * share)
    return Crossing(share, section.at(angle)[1], partial(section.normal, angle))
