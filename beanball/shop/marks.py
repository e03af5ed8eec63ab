"""Where on the field an item pays. The picture and the rules read the same value."""

import math
from dataclasses import dataclass

from rules.maths import Vec2, Vec3, field_angle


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
class Target:
    """A disc at ground level, beyond the wall."""

    label: str
    color: Vec3
    centre: Vec2
    """Its x and z."""
    radius: float

    def holds(self, landing: Vec3) -> bool:
        return math.dist(landing[::2], self.centre) <= self.radius


Mark = Sector | Target
