"""Where on the field an item pays. The picture and the rules read the same value."""

import math
from dataclasses import dataclass

from components.triggers import Triggered
from rules.luck import Luck
from rules.maths import CENTRE, FOUL_LINE, Vec2, Vec3, field_angle, on_field, third_at
from rules.wall import WallLine

_MARK_STREAM = 0x03A4C
_THIRDS = {"left": (-FOUL_LINE, -CENTRE), "centre": (-CENTRE, CENTRE), "right": (CENTRE, FOUL_LINE)}


@dataclass(frozen=True)
class Sector:
    """The stands between two field angles."""

    label: str
    color: Vec3
    left: float
    right: float

    def holds(self, landing: Vec3) -> bool:
        return self.left <= field_angle(landing[0], landing[2]) <= self.right


@dataclass(frozen=True)
class Disc:
    """A disc at ground level, beyond the wall."""

    label: str
    color: Vec3
    centre: Vec2
    """Its x and z."""
    radius: float

    def holds(self, landing: Vec3) -> bool:
        return math.dist(landing[::2], self.centre) <= self.radius


@dataclass(frozen=True)
class Band:
    """So many metres above the whole wall."""

    label: str
    color: Vec3
    height: float


Mark = Sector | Disc


def lit_mark(item: Triggered, wall: WallLine, seed: int, home_runs: int) -> Mark | None:
    """The place where an item pays for the next pitch, if it has any. Each home run draws again."""
    marks: list[Mark] = [Sector(item.name, item.color, *span) for span in item.sectors]
    for spot in item.spots:
        centre = on_field(spot.angle, wall.at(spot.angle)[0] + spot.past_wall)
        marks.append(Disc(item.name, item.color, centre, spot.radius))
    return marks[Luck(seed, _MARK_STREAM, len(marks), home_runs).pick([1] * len(marks))] if marks else None


def barred_marks(rule: Triggered, last_direction: float | None) -> list[Sector | Band]:
    """The places where a rule voids a hit. `last_direction` is that of the round's last hit to score."""
    marks: list[Sector | Band] = []
    for when in (trigger.when for trigger in rule.triggers if trigger.void):
        if when.clears_by:
            marks.append(Band(rule.name, rule.color, when.clears_by))
        if when.than_last == "same-field" and last_direction is not None:
            marks.append(Sector("Not here", rule.color, *_THIRDS[third_at(last_direction)]))
    return marks
