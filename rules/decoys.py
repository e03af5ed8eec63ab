"""False balls, which leave the hand with the real one."""

import math
from dataclasses import dataclass

from rules.luck import Luck, Stream
from rules.maths import Vec2

MOST_DECOYS = 12
"""Of one pitch. Any more are not thrown."""


@dataclass(frozen=True)
class Decoy:
    """One false ball. It follows the real one, peels away from it, and fades. It casts no shadow."""

    stray: Vec2
    """How far it ends from the real ball, in metres across and up."""
    peel: Vec2 | None = None
    """The shares of the flight between which it moves away. None means the tuning's."""
    fade: Vec2 | None = None
    """Those between which it fades."""


def ring_of_decoys(count: int, spread: float, seed: int, pitch: int) -> list[Decoy]:
    """Evenly round the ball, turned differently for each pitch."""
    first = Luck(seed, Stream.COSMETIC, pitch, "decoys").between(0, math.tau)
    turns = (first + math.tau * index / count for index in range(count))
    return [Decoy((spread * math.cos(turn), spread * math.sin(turn))) for turn in turns]
