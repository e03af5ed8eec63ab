"""The weight of contact. None of it changes a result."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import Field

from engine import Component, Seconds, Share


@dataclass(frozen=True, kw_only=True)
class Weight:
    """How hard one grade of contact feels."""

    hit_stop: Annotated[Seconds, Field(le=1)]
    """How long the picture holds."""
    shake: Share
    """Of the camera."""
    sparks: Annotated[int, Field(ge=1, le=1000)]
    """How many fly."""


class Impact(Component):
    """How each grade of contact feels. Its children `Sparks`, `Flash` and `Dust` are its emitters."""

    weak: Weight
    """For a WEAK hit."""
    good: Weight
    """For a GOOD one."""
    great: Weight
    """For a GREAT one."""
    perfect: Weight
    """For a PERFECT one."""
    green: Weight
    """For a GREEN."""


class Shake(Component):
    """How hard the live camera is shaking."""

    authored: ClassVar[bool] = False
    strength: float = 0
