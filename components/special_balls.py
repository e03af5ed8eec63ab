"""Which special balls a park or a pitcher throws."""

from dataclasses import dataclass
from typing import Annotated

from engine.component import Component
from engine.values import Id, Share, one_of

BallId = Annotated[Id, one_of("ball")]
PitchId = Annotated[Id, one_of("pitch")]


@dataclass(frozen=True, kw_only=True)
class Roll:
    """One chance of a special ball."""

    ball: BallId
    """Its id."""
    pitches: tuple[PitchId, ...] = ()
    """The pitch types that it rides on. None at all means every type."""
    chance: Share = 0.33
    """On each of those pitches, before the difficulty's multiplier."""
    alternate: BallId | None = None
    """A ball that is thrown in its place half the time."""


class SpecialBalls(Component):
    """Beside a `Park` it fills the park's slot, and beside a `Pitcher` the pitcher's."""

    rolls: tuple[Roll, ...] = ()
    """Tried in order. The first that applies and wins its roll gives the ball."""
