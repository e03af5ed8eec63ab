"""Calls that wait for their time."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Protocol

_SHORTEST_S = 0.001
_SLACK_S = 1e-9
"""Sixty steps of a sixtieth can sum to just under a second."""


class _Mortal(Protocol):
    alive: bool


@dataclass(eq=False)
class Countdown:
    """One waiting call, as `Timers.after` and `Timers.every` give it."""

    _timers: "Timers"
    _call: Callable[[], object] | None
    _owner: _Mortal | None
    _due: float
    _repeat: float

    @property
    def running(self) -> bool:
        """Whether it has yet to make a call."""
        return self._call is not None and (self._owner is None or self._owner.alive)

    @property
    def left(self) -> float:
        """Seconds until the next call, or 0."""
        return max(self._due - self._timers._now, 0) if self.running else 0

    def cancel(self) -> None:
        self._call = None


class Timers:
    """Makes calls later, or over and over, on a world's clock: it is `world.timers`.

    They come in order of time, and as many at any frame rate. One with an `owner` ends with that node.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._waiting: list[tuple[float, int, Countdown]] = []
        self._order = count()

    def after(self, seconds: float, call: Callable[[], object], owner: _Mortal | None = None) -> Countdown:
        """Calls once."""
        return self._start(seconds, call, owner, 0)

    def every(self, seconds: float, call: Callable[[], object], owner: _Mortal | None = None) -> Countdown:
        """Calls each time that this long has passed. Raises ValueError under a millisecond."""
        if not seconds >= _SHORTEST_S:
            raise ValueError(f"a timer cannot repeat every {seconds} s; a system runs every frame")
        return self._start(seconds, call, owner, seconds)

    def advance(self, dt: float) -> None:
        """Makes the calls that fall due. `Schedule.run` does this."""
        end = self._now + dt
        try:
            while self._waiting and self._waiting[0][0] <= end + _SLACK_S:
                # A timer that a call starts counts from that call's own instant, so chains never drift.
                self._now, _, timer = heapq.heappop(self._waiting)
                if timer.running and (call := timer._call):
                    if timer._repeat:
                        timer._due += timer._repeat
                        self._wait(timer)
                    else:
                        timer.cancel()
                    call()
        finally:
            self._now = end

    def clear(self) -> None:
        """Cancels them all."""
        while self._waiting:
            self._waiting.pop()[2].cancel()

    def _start(
        self, seconds: float, call: Callable[[], object], owner: _Mortal | None, repeat: float
    ) -> Countdown:
        if not callable(call):
            raise TypeError(f"a timer needs a function, not {call!r}: pass `f` or `lambda: f(x)`, not `f()`")
        # No wait at all would let a call that starts itself again hold the frame for ever.
        timer = Countdown(self, call, owner, self._now + max(_SHORTEST_S, seconds), repeat)
        self._wait(timer)
        return timer

    def _wait(self, timer: Countdown) -> None:
        heapq.heappush(self._waiting, (timer._due, next(self._order), timer))
