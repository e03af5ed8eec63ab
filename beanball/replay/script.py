"""Makes a round throw a replay's pitches: as the rules say, to check it, or as it says, to watch it."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from beanball.replay.batter import RecordedBatter
from beanball.replay.file import HitRecord, PitchRecord
from beanball.replay.path import recorded_flight, shrunk, stretched
from beanball.replay.record import award_of, is_record_of
from rules.effects import Effect
from rules.flight import Flight
from rules.maths import Vec2, clamp
from rules.pitch import Pitch
from rules.pitching import plain_pitch
from rules.play import Play, Tally, result_of
from rules.setup import RoundSetup, Umpire
from rules.swing import Hit, Swing, arrival, on_time_press
from rules.tuning import Tuning

_SAME = 0.05
"""Records are rounded. Figures this close are those of the same hit."""


def rerun(setup: RoundSetup, records: Sequence[PitchRecord]) -> tuple[RoundSetup, RecordedBatter]:
    """A round that takes from the records only the pitches' numbers, the forced choices and the inputs."""
    return _recorded(setup, records, _RerunUmpire), RecordedBatter(records, for_watching=False)


def scripted(setup: RoundSetup, records: Sequence[PitchRecord]) -> tuple[RoundSetup, RecordedBatter]:
    """A round that goes just as the records say, even under rules that have changed since."""
    return _recorded(setup, records, _ScriptedUmpire), RecordedBatter(records, for_watching=True)


@dataclass(frozen=True)
class _RerunUmpire(Umpire):
    records: Sequence[PitchRecord]

    def pitch(self, number: int) -> Pitch:
        record = self._record(number)
        return self._forced(record).pitch(record.number)

    def swing_start(self, pitch: Pitch, pressed: float) -> float | None:
        return self._forced(self._record(pitch.number)).swing_start(pitch, pressed)

    def swing(self, pitch: Pitch, start: float, aim: Vec2, hold: Vec2) -> Swing:
        return self._forced(self._record(pitch.number)).swing(pitch, start, aim, hold)

    def hit(self, pitch: Pitch, swing: Swing) -> Hit | None:
        return self._forced(self._record(pitch.number)).hit(pitch, swing)

    def flight(
        self, pitch: Pitch, hit: Hit, swing: Swing | None = None, holds: Sequence[Vec2] = ()
    ) -> Flight:
        kept = [(clamp(x, -1, 1), clamp(y, -1, 1)) for x, y in self._record(pitch.number).holds]
        return super().flight(pitch, hit, swing, kept)

    def release_clock(self, pitch: Pitch, released_at: float) -> float:
        clock = self._record(pitch.number).clock
        return super().release_clock(pitch, released_at) if clock is None else clock

    def _forced(self, record: PitchRecord) -> Umpire:
        return Umpire(replace(self.setup, **vars(record.forced)), self.effects, self.tuning)

    def _record(self, number: int) -> PitchRecord:
        """The first from that number on, so that dropped pitches are passed over."""
        index = bisect_left(self.records, number, key=lambda record: record.number)
        return self.records[min(index, len(self.records) - 1)]


@dataclass(frozen=True)
class _ScriptedUmpire(_RerunUmpire):
    """Each step is today's own where that agrees with the record, and the record's where it does not."""

    def pitch(self, number: int) -> Pitch:
        record, dealt = self._record(number), super().pitch(number)
        if is_record_of(dealt, record):
            return dealt
        slots = record.pitcher_ball, record.park_ball, *record.added_balls
        own, parks, *added = (self.effects.get(ball or "") for ball in slots)
        target = clamp(record.target[0], -2, 2), clamp(record.target[1], 0.05, 3)

        def thrown(speed: float) -> Pitch:
            pitcher, tuning = replace(self.setup.pitcher, speed=speed), self.tuning.pitching
            plain = plain_pitch(record.kind, tuning, self.setup.seed, record.number, target, pitcher)
            balls = replace(plain, pitcher_ball=own, park_ball=parks, added_balls=tuple(filter(None, added)))
            return self.throw(replace(balls, hint_error=dealt.hint_error))

        return thrown(clamp(record.mph, 10, 300) / thrown(1).mph)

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
        kept, today = self._record(pitch.number).hit, super().hit(pitch, swing)
        if today is None or kept is None:
            return None
        old = _hit(kept, today)
        figures = ((hit.mph, hit.launch, hit.direction, hit.curve, hit.gravity) for hit in (today, old))
        return today if math.dist(*figures) < _SAME else old

    def flight(
        self, pitch: Pitch, hit: Hit, swing: Swing | None = None, holds: Sequence[Vec2] = ()
    ) -> Flight:
        record, today = self._record(pitch.number), super().flight(pitch, hit, swing)
        if (kept := record.hit) is None:
            return today
        ends_alike = result_of(today, record.green) is record.result
        breaks_alike = tuple(target.path for target in today.targets) == record.broke
        breaks_alike &= tuple(bonus.label for bonus in today.bonuses) == record.bonuses
        if (
            abs(today.distance - kept.distance) < _SAME
            and ends_alike
            and breaks_alike
            and len(today.others) == len(kept.others)
        ):
            return today
        if kept.flight:
            return recorded_flight(kept.flight, kept.others)
        # A replay of version 1 has only the carry.
        factor = clamp(kept.distance / max(today.distance, 1), 0.05, 20)
        smaller = Umpire(replace(self.setup, park=shrunk(self.setup.park, factor)), self.effects, self.tuning)
        return stretched(smaller.flight(pitch, hit), factor)

    def decide(
        self, pitch: Pitch, swing: Swing | None, hit: Hit | None, flight: Flight | None, before: Tally
    ) -> Play:
        record = self._record(pitch.number)
        award = award_of(record)
        after = before.after(award, self.tuning.round)
        return Play(pitch, swing, hit, flight, record.result, award, before, after)


@dataclass(frozen=True)
class _RecordedSetup(RoundSetup):
    records: Sequence[PitchRecord] = field(default=(), repr=False)
    kind: type[_RerunUmpire] = _RerunUmpire

    def umpire(self, effects: Mapping[str, Effect], tuning: Tuning) -> Umpire:
        return self.kind(self, effects, tuning, self.records)


def _recorded(setup: RoundSetup, records: Sequence[PitchRecord], kind: type[_RerunUmpire]) -> RoundSetup:
    """It plays just these records, and ends."""
    goal = replace(setup.goal, pitches=setup.tally.pitches + len(records))
    fields = vars(replace(setup, goal=goal, first_pitch=records[0].number))
    return _RecordedSetup(**fields, records=records, kind=kind)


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
