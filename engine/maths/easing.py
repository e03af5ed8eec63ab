"""Eases, which shape a glide from one value to another."""

import math
from collections.abc import Callable
from typing import Any

Ease = Callable[[float], float]


def linear(share: float) -> float:
    """Moves at one speed."""
    return share


def step(share: float) -> float:
    """Holds the first value, for a key that comes all at once."""
    return 0


def smooth(share: float) -> float:
    """Starts and ends slowly."""
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    """Starts fast, and slows to a stop."""
    return 1 - (1 - share) ** 3


def overshoot(share: float) -> float:
    """Runs a tenth past the target, and settles back."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def there_and_back(share: float) -> float:
    """Rises to 1 halfway, and falls back to 0."""
    return math.sin(share * math.pi) if share < 1 else 0.0


def mix(start: Any, end: Any, share: float) -> Any:
    """Blends two numbers, or two tuples of numbers."""
    if share == 1:  # the sum below can miss the end by a rounding error
        return end
    if isinstance(start, tuple):
        return tuple([a + (b - a) * share for a, b in zip(start, end, strict=True)])
    return start + (end - start) * share
