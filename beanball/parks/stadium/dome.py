"""A round roof that fits over a ground."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from components.stadium import Roof
from engine import Geometry, Vec3
from engine.geometry.geometry import Floats, grid, unit

SIDES = 32
_RINGS = 7
_CLEARANCE_M, _LOWEST_EAVES_M = 6, 24


@dataclass(frozen=True)
class Dome:
    """The geometry of a stadium's roof.

    Its faces look inward, so a camera outside sees the field through the near side.
    """

    centre: float
    """Its z. It stands over the line from the plate to centre field."""
    radius: float
    eaves: float
    height: float

    @classmethod
    def over(cls, roof: Roof, points: Sequence[Vec3]) -> "Dome":
        """The least circle that holds the points, and eaves that clear them."""
        x, y, z = np.transpose(points)
        centres = np.arange(math.floor(z.min()), math.ceil(z.max()) + 1)
        reach = np.hypot(x, z - centres[:, None]).max(1).round(3)
        radius = (float(reach.min()) + roof.margin) / math.cos(math.pi / SIDES)
        eaves = max(float(y.max()) + _CLEARANCE_M, _LOWEST_EAVES_M) if roof.eaves is None else roof.eaves
        return cls(float(centres[reach.argmin()]), radius, min(eaves, roof.height), roof.height)

    def at(self, share: ArrayLike, angle: ArrayLike, below: float = 0) -> Floats:
        """Points of the ceiling, from its edge (1) to its middle (0). An angle is in radians from -z."""
        share, angle = np.broadcast_arrays(share, angle)
        height = self.height - (self.height - self.eaves) * share * share - below
        out = self.radius * share
        return np.stack([out * np.sin(angle), height, self.centre - out * np.cos(angle)], -1)

    @property
    def angles(self) -> Floats:
        return np.linspace(0, math.tau, SIDES + 1) + math.pi / SIDES

    @property
    def shares(self) -> Floats:
        return np.linspace(1, 0, _RINGS + 1)

    @cached_property
    def ceiling(self) -> Geometry:
        return self.inside(self.at(self.shares[:, None], self.angles))

    @cached_property
    def panels(self) -> list[Geometry]:
        """The ceiling in pieces, the crown last. One box round it all would hold every high hit."""
        points = self.at(self.shares[:, None], self.angles)
        corners = product(range(0, _RINGS - 1, 2), range(0, SIDES, 2))
        return [
            *(self.inside(points[up : up + 3, at : at + 3]) for up, at in corners),
            self.inside(points[-2:]),
        ]

    @cached_property
    def walls(self) -> list[Geometry]:
        """The walls under the roof, one for each side."""
        top = self.at(1, self.angles)
        both = np.stack([top * (1, 0, 1), top])
        return [self.inside(both[:, side : side + 2]) for side in range(SIDES)] if self.eaves else []

    def inside(self, points: Floats) -> Geometry:
        """Joins rows of points that climb and run clockwise."""
        along = np.linalg.norm(points - points[:, :1], axis=2)
        up = np.linalg.norm(points - points[:1], axis=2)
        return grid(points, unit((0, 0, self.centre) - points), np.stack([along, up], 2))
