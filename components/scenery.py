"""Scenery that takes its shape or its words from the park and the round."""

import math
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from components.wall import FITTED, measure
from engine import Component, Degrees, Length, Mesh, Share, Surroundings, Use
from engine.budget import TRIANGLES
from engine.visuals import Extent
from rules.specs import ParkSpec

_POST_TRIANGLES = 24


@dataclass(kw_only=True)
class WallStyle:
    """How one material of wall is built. The meshes give colours and patterns; the wall gives the shape."""

    __pydantic_config__ = Component.__pydantic_config__

    face: Mesh
    """The wall gives its colour."""
    cap: Mesh
    """The rail along the top."""
    post: Mesh
    """Its `size` gives a post's width."""
    spacing: Annotated[Length, Field(ge=0.3)] = 8
    """Between posts."""
    solid: Share = 1
    """How much of the height the face fills, from the ground up."""


class WallStyles(Component):
    """How the `Wall` on the same entity is drawn."""

    materials: dict[str, WallStyle] = field(default_factory=dict)
    """A style for each material."""

    def budget_use(self, around: Surroundings) -> Use:
        closest = min((style.spacing for style in self.materials.values()), default=math.inf)
        return {TRIANGLES: _POST_TRIANGLES * measure(around).metres / closest}


class FieldPart(Component):
    """Shapes the entity's `Mesh` to fit the wall, wherever that is moved."""

    part: Literal["grass", "foul-lines", "side-fence"]
    """All the playing surface; the chalk out to the poles; or a fence round the foul ground."""
    foul_ground: Extent = 14
    """From a foul line to the edge of the grass, or to the fence."""
    height: Extent = 1.4
    """The fence's."""

    def budget_use(self, around: Surroundings) -> Use:
        return {FITTED: 2 + measure(around).points / 20}


class WallBand(Component):
    """Shapes the entity's `Mesh` as a strip that follows the wall: a track, a road, a river, a bank."""

    offset: tuple[Length, Length]
    """Its two edges, in metres outside the wall. Negative is inside."""
    height: tuple[Length, Length] = (0, 0)
    """Of those two edges."""
    span: tuple[Degrees, Degrees] | None = None
    """The field angles that it runs between, which may pass the wall's ends. Left out, the whole wall."""

    def budget_use(self, around: Surroundings) -> Use:
        return {FITTED: 1 + measure(around).points / 200}


class DrawnPark(Component):
    """Marks a park's root with the numbers that it is drawn from, with or without a round in it."""

    authored: ClassVar[bool] = False
    spec: ParkSpec


class DistanceMark(Component):
    """Makes the entity's `Sign` say how far away the wall is at this spot, in the player's units.

    One that a low wall would let sink into the ground stands on top of the wall instead.
    """


class Readout(Component):
    """Makes the entity's `Sign` part of a live scoreboard."""

    shows: Literal["park", "home-runs", "outs", "score", "longest", "last", "speed"]
    """The park's name; the round's figures; the longest or the last home run; or the last pitch's speed."""


class WindVane(Component):
    """Turns the entity so that its +x points downwind, as a flag does. In still air it stays as it is."""

    moves: ClassVar[bool] = True
