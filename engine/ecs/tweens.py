"""Values that glide to a target over time."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any

from engine.errors import RemovedNodeError
from engine.maths.easing import Ease, mix, smooth


@dataclass
class _Tween:
    step: Callable[[float], object]
    seconds: float
    elapsed: float
    subject: object


class Tweens:
    """Glides values over time, for one world. A tween that acts on a removed node ends quietly."""

    def __init__(self) -> None:
        self._running: dict[Hashable, _Tween] = {}

    def to(
        self, target: object, name: str, end: Any, seconds: float, ease: Ease = smooth, delay: float = 0
    ) -> None:
        """Glides the attribute `name` from its present value, replacing any tween already on it."""
        start = getattr(target, name)
        self._running[id(target), name] = _Tween(
            lambda share: setattr(target, name, mix(start, end, ease(share))), seconds, -delay, target
        )

    def run(self, key: Hashable, step: Callable[[float], object], seconds: float, delay: float = 0) -> None:
        """Calls `step` each frame with a share that ends at exactly 1. It replaces the tween under `key`.

        A key that is a node, or a tuple that starts with one, ties the tween to that node's life.
        """
        subject = key[0] if isinstance(key, tuple) and key else key
        self._running[key] = _Tween(step, seconds, -delay, subject)

    def finish(self, key: Hashable) -> None:
        """Jumps the tween under `key`, if there is one, to its end."""
        if (tween := self._running.pop(key, None)) is not None:
            self._step(key, tween, 1.0)

    def cancel(self, subjects: Iterable[object]) -> None:
        """Drops every tween on these objects, where it stands."""
        if self._running:
            gone = set(map(id, subjects))
            for key in [key for key, tween in self._running.items() if id(tween.subject) in gone]:
                del self._running[key]

    def advance(self, dt: float) -> None:
        for key, tween in tuple(self._running.items()):
            if self._running.get(key) is not tween:
                continue
            tween.elapsed += dt
            if tween.elapsed >= tween.seconds:
                self.finish(key)
            elif tween.elapsed >= 0:
                self._step(key, tween, tween.elapsed / tween.seconds)

    def _step(self, key: Hashable, tween: _Tween, share: float) -> None:
        try:
            tween.step(share)
        except RemovedNodeError:
            if self._running.get(key) is tween:
                del self._running[key]

    def __len__(self) -> int:
        return len(self._running)

    def clear(self) -> None:
        self._running.clear()
