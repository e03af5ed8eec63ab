"""Makes a wall of a line of points on the ground, however that was traced."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from rules.maths import FOUL_LINE, Vec2, between, clamp, degrees_between, field_angle, lerp, on_field
from rules.wall import Post, WallLine

SLACK = 1.0
"""A wall that ends within this many degrees of a foul line is taken to it."""

_DIGITS = 6
_ALONG_THE_LINE = math.sin(math.radians(5))
_BEHIND_THE_PLATE = 6
_BESIDE_THE_LINE = 1.2


class PolarOutline(NamedTuple):
    posts: tuple[Post, ...]
    """The wall, from left to right."""
    sources: tuple[int, ...]
    """For each post, the given point whose section runs on from it."""
    foul: tuple[Vec2, ...] = ()
    """The (x, z) edge of foul ground, from the right pole round to the left, if the points go there."""


def post_at(x: float, z: float, height: float) -> Post:
    """Makes a wall post at a point. It is rounded, since machines' sines differ in the last digit."""
    return Post(round(field_angle(x, z), _DIGITS), round(math.hypot(x, z), _DIGITS), height, True)


def to_the_lines(posts: Sequence[Post]) -> tuple[Post, ...]:
    """The posts of a wall, with an end that is just short of its foul line moved onto it."""
    ends = ((posts[0].angle, -1), (posts[-1].angle, 1)) if posts else ()
    moved = {at: side * FOUL_LINE for at, side in ends if 0 < FOUL_LINE - side * at <= SLACK}
    return tuple(replace(post, angle=moved[post.angle]) if post.angle in moved else post for post in posts)


def seen_from_the_plate(points: Sequence[Post]) -> PolarOutline:
    """Builds the outline of some points as seen from the plate.

    Where the line through the points doubles back, its nearer part counts.
    """
    pieces = [
        (index, WallLine((a, b)))
        for index, pair in enumerate(pairwise(points))
        for a, b in [sorted(pair, key=lambda post: post.angle)]
        if 1e-4 < b.angle - a.angle < 180
    ]
    angles = sorted({post.angle for _, piece in pieces for post in piece.posts})
    place = {angle: index for index, angle in enumerate(angles)}
    across: list[list[tuple[int, WallLine]]] = [[] for _ in angles[1:]]
    for each in pieces:
        for gap in range(*(place[post.angle] for post in each[1].posts)):
            across[gap].append(each)
    nearest = [
        (min(options, key=lambda each: each[1].at(lerp(left, right, 0.5))[0]), left, right)
        for (left, right), options in zip(pairwise(angles), across, strict=True)
        if options
    ]
    posts: list[Post] = []
    sources: list[int] = []
    for (source, piece), gaps in groupby(nearest, key=lambda each: each[0]):
        run = list(gaps)
        for angle in (run[0][1], run[-1][2]):
            distance, height = (round(value, _DIGITS) for value in piece.at(angle))
            if posts and posts[-1] == Post(angle, distance, height, True):
                del posts[-1], sources[-1]
            posts.append(Post(angle, distance, height, True))
            sources.append(source)
    return PolarOutline(tuple(posts), tuple(sources))


def outline_of(points: Sequence[Post]) -> PolarOutline:
    """The points may run either way and from any start, open or round the whole ground. Raises ValueError."""
    first, last = _across_the_field(points)
    way, count = (1 if last > first else -1), len(points)
    ring = [*points] * 5
    first, left = _pole(ring, first + 2 * count, -way, -1)
    last, right = _pole(ring, last + 2 * count, way, 1)
    foul = _foul_ground([right, *ring[last : first + way * (count + 1) : way], left])
    if not foul:
        (first, left), (last, right) = _end(ring, first, -way, left), _end(ring, last, way, right)
    seen = seen_from_the_plate([left, *ring[first + way : last : way], right])
    # A section belongs to the point that was written first, which in a reversed list is its right end.
    sources = tuple((first + way * piece - (way < 0)) % count for piece in seen.sources)
    return PolarOutline(seen.posts, sources, foul)


def _across_the_field(points: Sequence[Post]) -> tuple[int, int]:
    """Where the outfield leaves the left line and reaches the right. The list is taken as a ring."""
    count = len(points)
    beside = [
        at for at, each in enumerate(points) if abs(each.angle) >= FOUL_LINE - SLACK or each.distance < 1
    ]
    runs = []
    for start, end in pairwise([*beside, *(at + count for at in beside[:1])]):
        a, b = points[start], points[end % count]
        in_front = end - start > 1 or abs(a.angle - b.angle) < 180
        if a.angle * b.angle < 0 and in_front and min(a.distance, b.distance) >= 1:
            runs.append((start, end) if a.angle < 0 else (end, start))
    if not runs:
        angles = [each.angle for each in points]
        raise ValueError(
            f"the wall must span the field, from -45 to 45 degrees, but it runs from {min(angles):.1f} to "
            f"{max(angles):.1f}. x and y are from the plate, with +y toward centre field"
        )
    if len(runs) > 2:
        raise ValueError(f"the points cross the field {len(runs)} times; give one outline, in order")
    return max(runs, key=lambda run: abs(run[1] - run[0]))


def _pole(ring: Sequence[Post], index: int, way: int, side: int) -> tuple[int, Post]:
    """Where the outline meets a foul line, and the point that it takes the place of.

    Many walls turn at the pole and run along the line, a hair to either side of it. That part is foul.
    """

    def inside(post: Post) -> float:
        return post.distance * math.sin(math.radians(FOUL_LINE - side * post.angle))

    while inside(ring[index]) > 0:
        here, following = ring[index], ring[index + way]
        nearer = inside(here) - inside(following)
        length = math.dist(_spot(here), _spot(following))
        if side * following.angle < 0 or nearer < _ALONG_THE_LINE * length or index in (1, len(ring) - 2):
            return index, replace(here, angle=side * FOUL_LINE)
        index += way
    before, after = ring[index - way], ring[index]
    if side * after.angle == FOUL_LINE:
        return index, after
    distance, height = WallLine(tuple(sorted((before, after), key=lambda at: at.angle))).at(side * FOUL_LINE)
    return index, Post(side * FOUL_LINE, distance, height, True)


def _end(ring: Sequence[Post], index: int, way: int, pole: Post) -> tuple[int, Post]:
    """With no foul ground to close it, a wall goes on past its pole for as long as it leads outward."""
    side = math.copysign(1, pole.angle)
    if not FOUL_LINE <= side * ring[index].angle <= 135:
        return index, pole
    while (
        side * ring[index].angle < side * ring[index + way].angle <= 135 and ring[index + way].distance > 20
    ):
        index += way
    return index, ring[index]


def _foul_ground(posts: Sequence[Post]) -> tuple[Vec2, ...]:
    """Between the poles, which are the first and last posts. Empty unless they go round behind the plate."""
    spots = list(dict.fromkeys(map(_spot, posts)))
    turned = sum(degrees_between(a.angle, b.angle) for a, b in pairwise(posts))
    if turned < 180 or min(_nearest_to_the_plate(a, b) for a, b in pairwise(spots)) < _BEHIND_THE_PLATE:
        return ()
    return tuple(map(_off_the_field, spots[1:-1]))


def _nearest_to_the_plate(a: Vec2, b: Vec2) -> float:
    share = clamp((a[0] * (a[0] - b[0]) + a[1] * (a[1] - b[1])) / math.dist(a, b) ** 2)
    return math.hypot(*between((*a, 0), (*b, 0), share))


def _off_the_field(spot: Vec2) -> Vec2:
    """A fence on the chalk would hide it, and would turn fair balls away."""
    x, z = spot
    short = max(_BESIDE_THE_LINE * math.sqrt(2) - (abs(x) + z), 0) / 2
    return x + math.copysign(short, x), z + short


def _spot(post: Post) -> Vec2:
    return on_field(post.angle, post.distance)
