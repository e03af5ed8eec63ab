"""What makes a field a stadium: a bowl of seats, and a roof. Both take their shape from the wall."""

import math
from typing import Annotated

from pydantic import Field

from components.wall import FITTED, measure
from engine import Color, Component, Crowd, Degrees, Length, Mesh, Share, Surroundings, Use, rgb
from engine.budget import LIGHTS, SPECTATORS, TRIANGLES
from engine.visuals import Colors, Pattern, triangles_in

Bearing = Annotated[Degrees, Field(ge=-360, le=360)]
Rows = Annotated[int, Field(ge=1, le=40)]

ROW_M, SEAT_M = 1.5, 1.3
"""The depth of a row, and the width of a seat."""
_BAY_M, _BAYS_TO_A_CORNER = 12, 3
_DOME_PIECES = 50


class Seating(Component):
    """Solid tiers of seats with a crowd, behind the wall or round foul ground."""

    start: Annotated[Bearing, Field(alias="from")] = -180
    """The field angle at which it starts. It runs clockwise, so from 45 to -45 goes behind the plate."""
    end: Annotated[Bearing, Field(alias="to")] = 180
    """The field angle at which it ends. With neither, it goes round the whole ground."""
    tiers: Annotated[tuple[Rows, ...], Field(min_length=1, max_length=4)] = (8,)
    """How many rows each deck has, from the lowest."""
    offset: Annotated[Length, Field(ge=0, le=100)] = 0
    """Room between the wall and the first row, as for a bullpen."""
    height: Annotated[Length, Field(ge=0, le=100)] | None = None
    """Of the first row. Left out, it is level with the top of the wall."""
    canopy: bool = False
    """Whether the top deck has a roof of its own."""
    fill: Share = 0.8
    """The share of seats that are taken."""
    batters_eye: Annotated[Degrees, Field(ge=0, le=45)] = 10
    """How much of the lowest deck is kept dark and empty in centre field, so that the pitch shows."""
    foul_ground: Annotated[Length, Field(ge=6, le=100)] = 14
    """From a foul line to the fence, as `FieldPart` has it. An outline round the ground wins over this."""
    seats: Color = rgb("#3f7fd6")
    """The seats' colour."""
    trim: Color = rgb("#24407a")
    """That of each deck's front, and of the canopy."""
    color: Color = rgb("#e9e2d0")
    """That of the steps and the walls."""
    pattern: Pattern = "panels"
    """On the outer walls."""
    fans: Colors = Crowd.colors
    """Each spectator is one of these colours."""

    def __post_init__(self) -> None:
        if self.start == self.end:
            raise ValueError("`from` and `to` are the same; leave both out to go round the whole ground")

    def budget_use(self, around: Surroundings) -> Use:
        sweep, rows = (self.end - self.start) % 360 or 360, sum(self.tiers)
        wall = measure(around, self.start, sweep)
        # Foul ground is no part of the wall, and each row is longer than the one in front.
        front = wall.metres + math.radians(sweep) * 2 * self.foul_ground
        middle = front + math.radians(sweep) * (self.offset + rows * ROW_M / 2)
        bays = 3 + front / _BAY_M + wall.corners * _BAYS_TO_A_CORNER
        return {FITTED: bays * (1 + rows / 40) + wall.points / 200, SPECTATORS: rows * middle / SEAT_M}


class Roof(Component):
    """A roof that shows from inside and leaves the field lit. A `Collider` beside it makes it solid.

    It is a dome over the field and its `Seating`, unless the entity has a `Mesh` to give it another shape.
    """

    height: Annotated[Length, Field(ge=10, le=300)] = 65
    """Of the dome's middle."""
    eaves: Annotated[Length, Field(ge=0, le=300)] | None = None
    """The height of its edge. Left out, it clears the seats."""
    margin: Annotated[Length, Field(ge=0, le=200)] = 3
    """Room between its wall and the farthest seats or fence."""
    color: Color = rgb("#a9bbe6")
    """The ceiling's. The ball is lost against white."""
    trim: Color = rgb("#5d6b94")
    """The colour of the ribs and of the wall."""
    lamps: Annotated[int, Field(ge=0, le=64)] = 14
    """How many banks of lights hang from it."""
    glow: Share = 0.7
    """How evenly its inside is lit: at 0 it is all in shade."""

    def __post_init__(self) -> None:
        if self.eaves is not None and self.eaves > self.height:
            raise ValueError("the `eaves` cannot be above the roof's `height`")

    def budget_use(self, around: Surroundings) -> Use:
        if mesh := around.get(Mesh):
            return {TRIANGLES: triangles_in(mesh, 2)}  # its lining
        return {FITTED: _DOME_PIECES + measure(around).points / 100, LIGHTS: self.lamps}
