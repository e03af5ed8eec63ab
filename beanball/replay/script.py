"""Makes a round go as its record says, even under rules that have changed since."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from beanball.derby import Recording
from beanball.replay.file import HitRecord, PitchRecord, SwingRecord
from beanball.replay.record import award_of, is_record_of
from rules.flight import Flight
from rules.hooks import Effect
from rules.inputs import Aim, Hold, Input, Press
from rules.maths import Vec2, clamp
from rules.pitch import Pitch
from rules.pitching import make_pitch
from rules.play import Play, Result, Tally
from rules.setup import RoundSetup, Umpire
from rules.swing import Hit, Swing, arrival, on_time_press
from rules.tuning import Tuning

_SAME_CARRY_M = 0.05
_AIM_STEP_S = 1 / 60
_EARLIEST_S = -0.5
_SPEEDS = np.linspace(0.6, 1.4, 81).tolist()


def scripted(
    setup: RoundSetup, records: Sequence[PitchRecord], effects: Mapping[str, Effect], tuning: Tuning
) -> tuple[RoundSetup, Recording]:
    """A round that plays just these records and ends, and the batter for it."""
    goal = replace(setup.goal, pitches=setup.tally.pitches + len(records))
    setup = _RecordedSetup(**vars(replace(setup, goal=goal, first_pitch=records[0].number)), records=records)
    umpire = setup.umpire(effects, tuning)
    inputs: list[Input] = []
    for record in records:
        if record.swing:
            swung = _inputs(umpire, umpire.pitch(record.number), record.swing)
            inputs += sorted(swung, key=lambda each: each.time)
    return setup, Recording(inputs)


@dataclass(frozen=True)
class _RecordedSetup(RoundSetup):
    records: Sequence[PitchRecord] = ()

    def umpire(self, effects: Mapping[str, Effect], tuning: Tuning) -> Umpire:
        return _RecordedUmpire(self, effects, tuning, self.records)


@dataclass(frozen=True)
class _RecordedUmpire(Umpire):
    """Each step is today's own where that agrees with the record, and is bent to fit where it does not."""

    records: Sequence[PitchRecord]

    def pitch(self, number: int) -> Pitch:
        record = self._record(number)
        today = Umpire(replace(self.setup, **dict(record.forced)), self.effects, self.tuning)
        dealt = today.pitch(record.number)
        if is_record_of(dealt, record):
            return dealt

        def thrown(speed: float) -> Pitch:
            return make_pitch(
                record.kind,
                self.tuning.pitching,
                seed=self.setup.seed,
                number=record.number,
                target=(clamp(record.target[0], -2, 2), clamp(record.target[1], 0.05, 3)),
                pitcher=replace(self.setup.pitcher, speed=speed),
                pitcher_ball=self.effects.get(record.pitcher_ball or ""),
                park_ball=self.effects.get(record.park_ball or ""),
            )

        pitch = thrown(clamp(record.mph, 10, 300) / thrown(1).mph)
        return replace(pitch, hint_error=dealt.hint_error, decoys=dealt.decoys)

    def swing_start(self, pitch: Pitch, pressed: float) -> float | None:
        batting = self.tuning.batting
        if self._record(pitch.number).hit and arrival(pitch, pressed, batting)[1] is None:
            return on_time_press(pitch, batting)
        return pressed

    def swing(self, pitch: Pitch, start: float, aim: Vec2, hold: Vec2) -> Swing:
        swing = super().swing(pitch, start, aim, hold)
        if self._record(pitch.number).hit is None:
            return replace(swing, contact=None)
        return swing if swing.contact else super().swing(pitch, start, pitch.target, hold)

    def hit(self, pitch: Pitch, swing: Swing) -> Hit | None:
        record, hit = self._record(pitch.number), super().hit(pitch, swing)
        if hit is None or (kept := record.hit) is None:
            return None

        def error(hit: Hit) -> tuple[bool, float]:
            flight = self.flight(pitch, hit)
            return flight.home_run != (record.result is Result.HOME_RUN), abs(flight.distance - kept.distance)

        for candidate in (hit, old := _hit(kept, hit)):
            if error(candidate) < (False, _SAME_CARRY_M):
                return candidate
        # The air or the wall has changed, so find the speed that comes closest to the same end.
        return min((replace(old, mph=old.mph * factor) for factor in _SPEEDS), key=error)

    def decide(
        self, pitch: Pitch, swing: Swing | None, hit: Hit | None, flight: Flight | None, before: Tally
    ) -> Play:
        record = self._record(pitch.number)
        award = award_of(record)
        after = before.after(award, self.tuning.round)
        return Play(pitch, swing, hit, flight, record.result, award, before, after)

    def _record(self, number: int) -> PitchRecord:
        """The first from that number on, so that dropped pitches are passed over."""
        index = bisect_left(self.records, number, key=lambda record: record.number)
        return self.records[min(index, len(self.records) - 1)]


def _hit(kept: HitRecord, today: Hit) -> Hit:
    """Held within what a flight can be worked out for, since anyone may have written the record."""
    return Hit(
        today.origin,
        clamp(kept.mph, 1, 500),
        clamp(kept.launch, -90, 90),
        clamp(kept.direction, -180, 180),
        clamp(kept.curve, -50, 50),
        clamp(kept.gravity, 0.1, 10),
    )


def _inputs(umpire: Umpire, pitch: Pitch, kept: SwingRecord) -> Iterator[Input]:
    pressed = min(kept.pressed, math.nextafter(umpire.taken_at(pitch), 0))
    aimed = umpire.settles_at(pitch, umpire.swing_start(pitch, pressed) or pressed) - 1e-4
    path = sorted(point for point in kept.path if _EARLIEST_S <= point[0] < aimed)
    times, xs, ys = zip(*path, (aimed, *kept.aim), strict=True)
    for time in np.arange(times[0], aimed - 1e-4, _AIM_STEP_S).tolist():
        yield Aim(pitch.number, time, float(np.interp(time, times, xs)), float(np.interp(time, times, ys)))
    yield Hold(pitch.number, _EARLIEST_S, *kept.hold)
    yield Aim(pitch.number, aimed, *kept.aim)
    yield Press(pitch.number, pressed)
