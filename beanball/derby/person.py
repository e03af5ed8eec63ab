"""A person's input, as it was stamped on arrival."""

from collections import deque

from beanball.derby.clock import Clock
from components.at_bat import AtBat, Phase
from rules.inputs import Aim, Drop, Hold, Input, Press
from rules.maths import Vec2

TIME_DIGITS, PLACE_DIGITS = 6, 4
"""Input is rounded before the rules see it, so that a recording can be short and still exact."""


class Person:
    """Queues a person's input for the rules. Stamps are seconds on `time.perf_counter`."""

    def __init__(self) -> None:
        self.swung_at: float | None = None
        """The stamp of the latest press that could begin a swing."""
        self._queue: deque[tuple[float, type[Aim | Hold] | None, Vec2]] = deque()
        self._swung: int | None = None

    def aim(self, stamp: float, x: float, y: float) -> None:
        self._queue.append((stamp, Aim, (x, y)))

    def hold(self, stamp: float, x: float, y: float) -> None:
        self._queue.append((stamp, Hold, (x, y)))

    def press(self, stamp: float) -> None:
        self._queue.append((stamp, None, (0, 0)))

    def next(self, at_bat: AtBat, clock: Clock, until: float) -> Input | None:
        number = at_bat.pitch.number
        if clock.interrupted:
            clock.interrupted = False
            if at_bat.phase in (Phase.WINDUP, Phase.PITCH) or at_bat.steers_read is not None:
                return Drop(number, round(at_bat.time, TIME_DIGITS))
        while self._queue and (time := round(clock.time_of(self._queue[0][0]), TIME_DIGITS)) <= until:
            stamp, kind, (x, y) = self._queue.popleft()
            if kind is not None:
                return kind(number, time, round(x, PLACE_DIGITS), round(y, PLACE_DIGITS))
            if not clock.was_running(stamp):
                continue
            if at_bat.phase is Phase.PITCH:
                time = round(clock.swing_time_of(stamp), TIME_DIGITS)
                if time >= 0 and self._swung != number:
                    self.swung_at, self._swung = stamp, number
            return Press(number, time)
        return None
