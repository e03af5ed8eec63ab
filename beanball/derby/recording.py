"""Feeding a round its input from a list."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from beanball.derby.clock import Clock
from components.at_bat import AtBat
from rules.inputs import Aim, Hold, Input


class Recording:
    """Bats from a list: it gives its inputs in the order listed, each when its time has come."""

    def __init__(self, inputs: Iterable[Input]) -> None:
        self._queue = deque(inputs)

    def next(self, at_bat: AtBat, clock: Clock, until: float) -> Input | None:
        number = at_bat.pitch.number
        while self._queue and (self._queue[0].pitch, self._queue[0].time) <= (number, until):
            event = self._queue.popleft()
            if event.pitch == number:
                return event
            if isinstance(event, Aim | Hold):  # its pitch is gone, but the bat is still where it put it
                return replace(event, pitch=number, time=at_bat.time)
        return None
