"""The outfield wall. The one that is drawn and the one that is played both come from it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from engine.component import Component
from engine.scene.table import Table
from engine.values import Color, Degrees, Length, rgb
from rules.maths import FOUL_LINE
from rules.wall import Post, WallLine

Material = Literal["padded", "planks", "brick", "ivy", "panels", "stone", "railings"]

_MOST_POINTS = 1000
_WIDEST_SECTION = 120


@dataclass(frozen=True, kw_only=True)
class WallPoint:
    """A point of the wall, and the section that runs from it to the next."""

    angle: Annotated[Degrees, Field(ge=-135, le=135)]
    """0 is centre field, -45 the left-field line and 45 the right."""
    distance: Annotated[Length, Field(ge=20, le=500)]
    """From the plate."""
    height: Annotated[Length, Field(ge=0, le=100)]
    """Of the top, above the ground."""
    straight: bool = False
    """Whether the section is a straight line, not an even sweep."""
    material: Material | None = None
    """The section's, if it differs from the wall's."""
    color: Color | None = None
    """The section's, if it differs from the wall's."""


def _spanning(points: tuple[WallPoint, ...]) -> tuple[WallPoint, ...]:
    angles = [point.angle for point in points]
    if len(angles) > _MOST_POINTS:
        raise ValueError(f"a wall has at most {_MOST_POINTS} points, not {len(angles)}")
    for left, right in pairwise(angles):
        if right < left:
            raise ValueError(f"list the points from left to right: {right:g} degrees comes after {left:g}")
        if right - left > _WIDEST_SECTION:
            raise ValueError(f"add a point: a section spans at most {_WIDEST_SECTION} degrees")
    for first, third in zip(angles, angles[2:], strict=False):
        if first == third:
            raise ValueError(f"there are three points at {first:g} degrees; two make a step")
    if not angles or angles[0] > -FOUL_LINE or angles[-1] < FOUL_LINE:
        found = f"runs from {angles[0]:g} to {angles[-1]:g}" if angles else "has no points"
        raise ValueError(f"the wall must span the field, from -45 to 45 degrees, but it {found}")
    return points


class Wall(Component):
    """The outfield wall. `place` and `repeat` walk along it by field angle."""

    points: Annotated[Table[WallPoint], AfterValidator(_spanning)]
    """From left to right, as a list or a CSV file. Two at one angle make a step."""
    material: Material = "padded"
    """For each section that has none of its own."""
    color: Color = rgb("#1f6f4a")
    """For each section that has none of its own."""

    @property
    def line(self) -> WallLine:
        """The same wall, as the rules take it."""
        return WallLine(tuple(Post(at.angle, at.distance, at.height, at.straight) for at in self.points))
