"""Keeping a round's input, and feeding it back."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from heapq import merge

from beanball.derby.clock import Clock
from beanball.derby.derby import Derby
from components import signals
from components.at_bat import AtBat
from rules.inputs import Aim, Hold, Input
from rules.play import Play

_AIM_BEFORE_S, _AIM_EVERY_S = 0.3, 0.05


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


class Recorder:
    """Keeps a round's input for a `Recording`. To stay small, it has the aim only where it was read."""

    def __init__(self, derby: Derby) -> None:
        self._kept: list[Input] = []
        self._recent: list[Input] = []
        derby.world.signals.connect(signals.INPUT, self._on_input)
        derby.world.signals.connect(signals.PLAYED, self._on_play)

    @property
    def inputs(self) -> list[Input]:
        return self._kept + [event for event in self._recent if not isinstance(event, Aim | Hold)]

    def _on_input(self, event: Input) -> None:
        if self._recent and self._recent[0].pitch != event.pitch:
            self._kept, self._recent = self.inputs, []
        self._recent.append(event)

    def _on_play(self, play: Play) -> None:
        pitch = play.pitch
        read = [Aim(pitch.number, each.s * pitch.flight_s, *each.aim) for each in pitch.reactions]
        if (swing := play.swing) is None:
            self._kept += read
            return
        wanted: list[Input] = []
        later = {Aim: math.inf, Hold: math.inf}
        for event in reversed(self._recent):
            if not isinstance(event, Aim | Hold):
                wanted.append(event)
            elif swing.at - _AIM_BEFORE_S <= event.time <= min(swing.at, later[type(event)] - _AIM_EVERY_S):
                later[type(event)] = event.time
                wanted.append(event)
        unmoved: tuple[tuple[type[Aim | Hold], tuple[float, float]], ...] = (
            (Aim, swing.aim),
            (Hold, swing.hold),
        )
        self._kept += [kind(pitch.number, 0, *at) for kind, at in unmoved if later[kind] == math.inf]
        self._kept += merge(reversed(wanted), read, key=lambda event: event.time)
        self._recent = []
