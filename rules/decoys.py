"""Decoy balls, which leave the hand with the real one."""

import cmath
import math
from dataclasses import dataclass

from rules.luck import Luck, Stream
from rules.maths import Vec2

MOST_DECOYS = 12
"""Of one pitch. Any more are not thrown."""


@dataclass(frozen=True)
class Decoy:
    """A decoy's path. It follows the real one, peels away from it, and fades. It casts no shadow."""

    stray: Vec2
    """How far it ends from the real ball, in metres across and up."""
    peel: Vec2 | None = None
    """The shares of the flight between which it moves away. None means the tuning's."""
    fade: Vec2 | None = None
    """Those between which it fades."""


def ring_of_decoys(count: int, spread: float, seed: int, pitch: int) -> list[Decoy]:
    """Places decoys in an even ring with the real ball, `spread` apart, so that no place gives it away.

    Each pitch turns the ring differently, but never puts one ball above another: the shadow must tell.
    """
    balls = count + 1
    step, radius = math.tau / balls, spread / (2 * math.sin(math.pi / max(balls, 2)))
    first = (Luck(seed, Stream.COSMETIC, pitch, "decoys").pick([1] * 2 * balls) + 0.5) * step / 2
    real, *false = (cmath.rect(radius, first + step * index) for index in range(balls))
    return [Decoy(((each - real).real, (each - real).imag)) for each in false]
