"""Values that glide to a target over time."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

Ease = Callable[[float], float]


def linear(share: float) -> float:
    return share


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def overshoot(share: float) -> float:
    """Runs a tenth past the target, and settles back."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def there_and_back(share: float) -> float:
    return math.sin(share * math.pi) if share < 1 else 0.0


def mix(start: Any, end: Any, share: float) -> Any:
    """Blends two numbers, or two tuples of numbers."""
    if share == 1:  # the sum below can miss the end by a rounding error
        return end
    if isinstance(start, tuple):
        return tuple([a + (b - a) * share for a, b in zip(start, end, strict=True)])
    return start + (end - start) * share


@dataclass
class _Tween:
    step: Callable[[float], object]
    seconds: float
    elapsed: float


class Tweens:
    """One world's running tweens."""

    def __init__(self) -> None:
        self._running: dict[Hashable, _Tween] = {}

    def to(
        self, target: object, name: str, end: Any, seconds: float, ease: Ease = smooth, delay: float = 0
    ) -> None:
        """Glides the attribute `name` from its present value, replacing any tween already on it."""
        start = getattr(target, name)
        key = (id(target), name)
        self.run(key, lambda share: setattr(target, name, mix(start, end, ease(share))), seconds, delay)

    def run(self, key: Hashable, step: Callable[[float], object], seconds: float, delay: float = 0) -> None:
        """Calls `step` each frame with a share that ends at exactly 1. It replaces the tween under `key`."""
        self._running[key] = _Tween(step, seconds, -delay)

    def finish(self, key: Hashable) -> None:
        """Jumps the tween under `key`, if there is one, to its end."""
        if (tween := self._running.pop(key, None)) is not None:
            tween.step(1.0)

    def advance(self, dt: float) -> None:
        for key, tween in tuple(self._running.items()):
            if self._running.get(key) is not tween:
                continue
            tween.elapsed += dt
            if tween.elapsed >= tween.seconds:
                self.finish(key)
            elif tween.elapsed >= 0:
                tween.step(tween.elapsed / tween.seconds)

    def __len__(self) -> int:
        return len(self._running)

    def clear(self) -> None:
        self._running.clear()
