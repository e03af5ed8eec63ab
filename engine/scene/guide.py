"""What `place` and `repeat` can follow: a fence, a road, a shore."""

from typing import NamedTuple, Protocol, runtime_checkable

from engine.values import Vec3


class GuidePoint(NamedTuple):
    """A spot beside a guide."""

    position: Vec3
    """On the ground."""
    yaw: float
    """The turn about y, in degrees, that points a model's +z to the guide's inner side."""
    height: float
    """How tall the guide is here."""


class Guide(Protocol):
    """A line on the ground with an inner and an outer side, walked by a parameter of its own choosing."""

    @property
    def span(self) -> tuple[float, float]:
        """The parameter at its two ends, lowest first."""

    def point_at(self, at: float, offset: float) -> GuidePoint:
        """The spot `offset` metres outside the guide (inside, if negative) at the parameter `at`."""


@runtime_checkable
class MovableGuide(Protocol):
    """A guide that follows its entity's transform."""

    def placed(self, placement: tuple[Vec3, Vec3, Vec3]) -> Guide:
        """The guide at a position, rotation and scale. Raises ValueError if it cannot stand so."""
