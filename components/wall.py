"""The outfield wall. The one that is drawn and the one that is played both come from it."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from engine import Budget, Color, Component, Degrees, Length, Surroundings, Transform, Use, Vec2, rgb
from engine.assets.fields import ImageFile
from engine.scene.messages import ItemError
from engine.scene.table import OrCsv
from rules.maths import FOUL_LINE, on_field
from rules.outline import PolarOutline, outline_of, post_at, to_the_lines
from rules.wall import Post, WallLine

Material = Literal["padded", "planks", "brick", "ivy", "panels", "stone", "railings"]
Height = Annotated[Length, Field(ge=0, le=100)]

_MOST_POINTS = 5000
_MOST_CUTS = 250_000
"""Each stretch is tried against each section, including those that earlier stretches have made."""
_WIDEST_SECTION = 120
_NEAREST, _FARTHEST = 20, 500
_CORNER_M, _STEP_M = 0.3, 2.5

FITTED = Budget("pieces built to fit the wall", 5000)
"""Lengths of wall, bays of seats, panels of roofs, bands and fences. Each takes milliseconds to build."""


@dataclass(frozen=True, kw_only=True)
class WallFinish:
    """The properties that a part of the wall may override."""

    height: Height | None = None
    """Of the top, above the ground, if it differs from the wall's."""
    material: Material | None = None
    """The section's, if it differs from the wall's."""
    color: Color | None = None
    """The section's, if it differs from the wall's."""


@dataclass(frozen=True, kw_only=True)
class Pictured:
    """A picture on a part of the wall."""

    image: ImageFile | None = None
    """A PNG, JPEG or WebP file. The wall shows through where it is clear."""
    image_fit: Literal["contain", "repeat", "stretch"] = "contain"
    """Once in the middle, as often as it fits, or stretched over the whole face."""


@dataclass(frozen=True, kw_only=True)
class WallPoint(WallFinish, Pictured):
    """A point of the wall, by `angle` and `distance` or by `x` and `y`, and the section that follows it."""

    angle: Annotated[Degrees, Field(ge=-135, le=135)] | None = None
    """0 is centre field, -45 the left-field line and 45 the right."""
    distance: Annotated[Length, Field(ge=_NEAREST)] | None = None
    """From the plate."""
    x: Length | None = None
    """To the right of the plate, as the batter sees it."""
    y: Length | None = None
    """From the plate toward centre field."""
    straight: bool = False
    """Whether the section is a straight line, not an even sweep. In an outline of `x` and `y`, all are."""

    def post(self, height: float = 0) -> Post:
        """Converts the point to a post, of `height` if it states none.

        Raises ValueError if it has no place.
        """
        height = height if self.height is None else self.height
        if self.angle is not None and self.distance is not None:
            return Post(self.angle, self.distance, height, self.straight)
        if self.x is not None and self.y is not None:
            return post_at(self.x, -self.y, height)
        pair = ("angle", "distance") if self.x is None and self.y is None else ("x", "y")
        missing = " and ".join(f"'{name}'" for name in pair if getattr(self, name) is None)
        raise ValueError(f"this point lacks {missing}: give it `angle` and `distance`, or `x` and `y`")

    @property
    def spot(self) -> Vec2:
        """The point's (x, z) on the ground, however it was written."""
        post = self.post()
        return on_field(post.angle, post.distance)

    @property
    def is_polar(self) -> bool:
        return self.angle is not None and self.distance is not None


@dataclass(frozen=True, kw_only=True)
class Stretch(WallFinish, Pictured):
    """A part of the wall between two field angles, whatever points it has there."""

    start: Annotated[Degrees, Field(alias="from", ge=-135, le=135)]
    """The field angle of one end."""
    end: Annotated[Degrees, Field(alias="to", ge=-135, le=135)]
    """That of the other."""


class Plan(NamedTuple):
    """The outline and finishes worked out from a wall's fields."""

    line: WallLine
    finishes: tuple[WallFinish, ...]
    """Of the section that runs from each post."""
    foul: tuple[Vec2, ...]
    """The (x, z) edge of foul ground, from the right pole round to the left, if the points go there."""


def _playable(points: tuple[WallPoint, ...]) -> tuple[WallPoint, ...]:
    if len(points) > _MOST_POINTS:
        raise ValueError(f"a wall has at most {_MOST_POINTS:,} points, not {len(points):,}")
    if not points:
        raise ValueError("the wall must span the field, from -45 to 45 degrees, but it has no points")
    for index, point in enumerate(points):
        try:
            distance = point.post().distance
        except ValueError as error:
            raise ItemError(index, str(error)) from None
        if distance > _FARTHEST:
            message = f"this point is {distance:,.0f} m from the plate, and the limit is {_FARTHEST} m"
            raise ItemError(index, f"{message}. If you mean feet, write ft after each number or heading")
    outline = _outline(points, 0)
    for post, source in zip(outline.posts, outline.sources, strict=True):
        if post.distance < _NEAREST:
            message = f"the wall is {abs(post.distance):.1f} m from the plate here; the least is {_NEAREST} m"
            raise ItemError(source, message)
    return points


@lru_cache(32)
def _outline(points: tuple[WallPoint, ...], height: float) -> PolarOutline:
    """Raises ValueError."""
    posts = [point.post(height) for point in points]
    if not all(point.is_polar for point in points):
        return outline_of([replace(post, straight=True) for post in posts])
    return PolarOutline(to_the_lines(posts), tuple(range(len(posts))))


def _in_order(points: tuple[WallPoint, ...]) -> tuple[WallPoint, ...]:
    if not all(point.is_polar for point in points):
        return points
    angles = [post.angle for post in _outline(points, 0).posts]
    for index, (left, right) in enumerate(pairwise(angles), 1):
        if right < left:
            raise ItemError(
                index, f"list the points from left to right: {right:g} degrees comes after {left:g}"
            )
        if right - left > _WIDEST_SECTION:
            raise ItemError(index, f"add a point: a section spans at most {_WIDEST_SECTION} degrees")
        if index > 1 and angles[index - 2] == right:
            raise ItemError(index, f"there are three points at {right:g} degrees; two make a step")
    if angles[0] > -FOUL_LINE or angles[-1] < FOUL_LINE:
        found = f"runs from {angles[0]:g} to {angles[-1]:g}"
        message = f"the wall must span the field, from -45 to 45 degrees, but it {found}"
        raise ItemError(0 if angles[0] > -FOUL_LINE else len(angles) - 1, message)
    return points


@lru_cache(32)
def _plan(points: tuple[WallPoint, ...], height: float, stretches: tuple[Stretch, ...]) -> Plan:
    posts, sources, foul = _outline(points, height)
    parts: list[tuple[Post, WallFinish]] = [
        (post, points[at]) for post, at in zip(posts, sources, strict=True)
    ]
    for stretch in stretches:
        parts = _with(stretch, parts)
    return Plan(WallLine(tuple(post for post, _ in parts)), tuple(finish for _, finish in parts), foul)


def _with(stretch: Stretch, parts: list[tuple[Post, WallFinish]]) -> list[tuple[Post, WallFinish]]:
    """Cuts the sections at the stretch's ends, and gives it to those between."""
    low, high = sorted((stretch.start, stretch.end))
    given = {name: value for name in vars(WallFinish()) if (value := getattr(stretch, name)) is not None}
    made: list[tuple[Post, WallFinish]] = []
    for (start, finish), (end, _) in pairwise(parts):
        cuts = (angle for angle in sorted({low, high}) if start.angle < angle < end.angle)
        posts = [start, *(Post(at, *WallLine((start, end)).at(at), start.straight) for at in cuts), end]
        for a, b in pairwise(posts) if end.angle > start.angle else ():
            within = low <= a.angle and b.angle <= high
            for post in (a, replace(b, straight=a.straight)):
                if within and stretch.height is not None:
                    post = replace(post, height=stretch.height)
                if made and replace(made[-1][0], straight=post.straight) == post:
                    made.pop()
                made.append((post, replace(finish, **given) if within else finish))
    return made


class Wall(Component):
    """The outfield wall. `place` and `repeat` walk along it by field angle."""

    points: Annotated[tuple[WallPoint, ...], AfterValidator(_playable), AfterValidator(_in_order), OrCsv()]
    """A list or a CSV file. By `angle`, they go from left to right, and two at one angle make a step.

    By `x` and `y`, they may run either way round, from any start, and round the whole ground.
    """
    height: Height = 3
    """For each point that has none of its own."""
    material: Material = "padded"
    """For each section that has none of its own."""
    color: Color = rgb("#1f6f4a")
    """For each section that has none of its own."""
    stretches: tuple[Stretch, ...] = ()
    """Parts with another height or look. They win over the points, and a later one over an earlier."""

    def __post_init__(self) -> None:
        points, stretches = len(self.points), len(self.stretches)
        if stretches * (points + stretches) > _MOST_CUTS:
            most = int((math.sqrt(points**2 + 4 * _MOST_CUTS) - points) / 2)
            raise ValueError(f"a wall of {points:,} points has at most {most} `stretches`, not {stretches:,}")

    def budget_use(self, around: Surroundings) -> Use:
        cuts = len(self.points) * (1 + len(self.stretches))
        return {FITTED: 1 + cuts / 100 + measure(around).metres / 10}

    @property
    def plan(self) -> Plan:
        return _plan(tuple(self.points), self.height, tuple(self.stretches))

    @property
    def line(self) -> WallLine:
        """Converts the wall to the form that the rules use."""
        return self.plan.line


class Measure(NamedTuple):
    """How much wall there is in some part of the ground's edge, for the budgets of what follows it."""

    metres: float = 0
    points: int = 0
    corners: int = 0
    """The points at which it turns sharply or steps."""


def measure(around: Surroundings, start: float = -180, sweep: float = 360) -> Measure:
    """Measures the park's wall clockwise from a field angle. A scene without one has none."""
    wall, place = around.get(Wall, "/Wall"), around.get(Transform, "/Wall")
    if wall is None or place is None:
        return Measure()
    if place != Transform():  # any part of it may have been moved to these angles
        start, sweep = -180, 360
    plan, scale = wall.plan, max(map(abs, place.scale))
    posts = [*plan.line.posts, *(post_at(x, z, 0) for x, z in plan.foul)]
    spots = [on_field(post.angle, post.distance * scale) for post in posts]
    metres, points, corners = 0.0, 0, 0
    for at, (post, following) in enumerate(pairwise(posts)):
        if (post.angle - start) % 360 <= sweep:
            before, here, after = spots[at - 1], spots[at], spots[at + 1]
            detour = math.dist(before, here) + math.dist(here, after) - math.dist(before, after)
            metres, points = metres + math.dist(here, after), points + 1
            corners += detour > _CORNER_M or abs(post.height - following.height) > _STEP_M
    return Measure(metres, points, corners)
