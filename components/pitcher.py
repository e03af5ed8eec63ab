"""What a pitcher throws."""

from dataclasses import field
from typing import Annotated

from pydantic import AfterValidator, Field

from components.special_balls import PitchId
from engine import Component, Share
from rules.specs import Hand


def _some(mix: dict[str, float]) -> dict[str, float]:
    if not any(mix.values()):
        raise ValueError("give at least one pitch a weight above 0")
    return mix


class Pitcher(Component):
    """What a pitcher throws, at the root of a file in `pitchers/`. `SpecialBalls` adds balls of their own."""

    name: Annotated[str, Field(min_length=1, max_length=60)]
    """As the cards show it."""
    blurb: str = ""
    """One line for the matchup."""
    hand: Hand = "right"
    """The throwing arm."""
    speed: Annotated[float, Field(ge=0.2, le=2)] = 1
    """A factor on the pitch table's speeds."""
    mix: Annotated[dict[PitchId, Annotated[float, Field(ge=0, le=1e6)]], AfterValidator(_some)] = field(
        default_factory=lambda: {"fastball": 1}
    )
    """Each pitch type's weight."""
    strikes: Share = 0.85
    """The share of pitches that are in the zone."""
    decoys: Annotated[int, Field(ge=0, le=6)] = 0
    """Short for a `Decoys` component with this count."""
