"""Seeded random numbers. Each purpose has its own stream, and each pitch starts every stream afresh."""

import math
from collections.abc import Sequence
from enum import IntEnum
from random import Random


class Stream(IntEnum):
    """What a run of random numbers is for."""

    PITCH = 0x0917C
    BALL = 0x0BA11
    HIT = 0x00417
    HINT = 0x04147
    COSMETIC = 0x0C05E
    BOT = 0x00B07


class Luck:
    """Seeded random numbers, all from `Random.random`, whose sequence Python keeps between versions."""

    def __init__(self, seed: int, stream: int, *keys: int | str) -> None:
        self.share = Random("/".join(map(str, (seed, int(stream), *keys)))).random
        """Draws evenly from 0 up to 1."""

    def between(self, low: float, high: float) -> float:
        """Draws evenly between two numbers. `share()` draws from 0 up to 1."""
        return low + (high - low) * self.share()

    def sign(self) -> float:
        """Draws -1 or 1."""
        return -1.0 if self.share() < 0.5 else 1.0

    def gauss(self, deviation: float) -> float:
        """Draws from a bell curve about 0."""
        return deviation * math.sqrt(-2 * math.log(1 - self.share())) * math.cos(math.tau * self.share())

    def pick(self, weights: Sequence[float]) -> int:
        """An index, with odds in step with its weight."""
        left = self.share() * sum(weights)
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return index
        return weights.index(max(weights))
