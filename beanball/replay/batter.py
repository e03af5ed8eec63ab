"""The batter of a replay: its records, as the inputs that gave them."""

import math
from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np

from beanball.derby import Clock
from beanball.replay.file import PitchRecord, SwingRecord
from components.at_bat import AtBat, Phase
from rules.inputs import Aim, Hold, Input, Press
from rules.maths import Vec2

_AIM_STEP_S = 1 / 60
_EARLIEST_S = -0.5
_AIMED_BEFORE_S = 1e-4


class RecordedBatter:
    """Presses when the record says, and has the bat exactly where it says each time that the rules look."""

    def __init__(self, records: Sequence[PitchRecord], for_watching: bool) -> None:
        """`for_watching` also moves the bat on its way between those places."""
        self._records, self._for_watching = {record.number: record for record in records}, for_watching
        self._number = 0
        self._queue: deque[Input] = deque()
        self._aim: Vec2 | None = None
        self._pressed: float | None = None

    def next(self, at_bat: AtBat, clock: Clock, until: float) -> Input | None:
        pitch = at_bat.pitch
        if at_bat.phase not in (Phase.WINDUP, Phase.PITCH) or not (record := self._records.get(pitch.number)):
            return None
        if pitch.number != self._number:
            self._number, self._pressed = pitch.number, None
            self._queue = deque(self._show(at_bat, record.swing) if record.swing else ())
        event = self._queue.popleft() if self._queue and self._queue[0].time <= until else None
        event = event or (self._due(at_bat, record, until) if at_bat.phase is Phase.PITCH else None)
        if isinstance(event, Aim):
            self._aim = event.x, event.y
        return event

    def _show(self, at_bat: AtBat, swing: SwingRecord) -> Iterator[Input]:
        number = at_bat.pitch.number
        yield Hold(number, _EARLIEST_S, *swing.hold)
        if self._for_watching:
            aimed = self._settles_at(at_bat, self._press_of(at_bat, swing)) - _AIMED_BEFORE_S
            path = sorted(point for point in swing.path if _EARLIEST_S <= point[0] < aimed)
            times, xs, ys = zip(*path, (aimed, *swing.aim), strict=True)
            for time in np.arange(times[0], aimed - _AIMED_BEFORE_S, _AIM_STEP_S).tolist():
                yield Aim(number, time, float(np.interp(time, times, xs)), float(np.interp(time, times, ys)))

    def _due(self, at_bat: AtBat, record: PitchRecord, until: float) -> Input | None:
        pitch, swing = at_bat.pitch, record.swing
        if swing and self._pressed is None and (pressed := self._press_of(at_bat, swing)) <= until:
            self._pressed = pressed
            return Press(pitch.number, pressed)
        settles_at = math.inf if self._pressed is None else self._settles_at(at_bat, self._pressed)
        if pitch.next_instant < settles_at:
            time, aims = pitch.next_instant, record.aims[len(pitch.reactions) :]
        else:
            time, aims = settles_at, (swing.aim,) if swing else ()
        return Aim(pitch.number, time, *aims[0]) if aims and time <= until and aims[0] != self._aim else None

    def _press_of(self, at_bat: AtBat, swing: SwingRecord) -> float:
        """A swing is shown even if it would now be too late to be one."""
        return (
            min(swing.pressed, at_bat.umpire.taken_at(at_bat.pitch)) if self._for_watching else swing.pressed
        )

    def _settles_at(self, at_bat: AtBat, pressed: float) -> float:
        start = at_bat.umpire.swing_start(at_bat.pitch, pressed)
        return math.inf if start is None else at_bat.umpire.settles_at(at_bat.pitch, start)
