"""A replay's pitches, laid end to end."""

from dataclasses import dataclass

from beanball.replay.file import PitchRecord, Replay
from rules.maths import MPH
from rules.tuning import Tuning

_USUAL_HANG_S = 4
"""Version 1 kept no flight."""


@dataclass(frozen=True)
class TimelinePitch:
    """One pitch of a replay."""

    round: int
    """From 1, among the rounds that have a pitch."""
    record: PitchRecord

    @property
    def is_home_run(self) -> bool:
        return self.record.hit is not None and self.record.home_runs > 0

    def seconds(self, tuning: Tuning) -> float:
        """Roughly how long it takes from the start of its windup until it has been called."""
        pacing, hit = tuning.pacing, self.record.hit
        thrown = pacing.windup_s + tuning.pitching.distance / (max(self.record.mph, 10) * MPH)
        if hit is None:
            return thrown + pacing.miss_s
        return thrown + min(hit.flight.hang_s if hit.flight else _USUAL_HANG_S, 30) + pacing.miss_s


def timeline_of(replay: Replay) -> list[TimelinePitch]:
    rounds = (each for each in replay.rounds if each.pitches)
    return [TimelinePitch(number, pitch) for number, each in enumerate(rounds, 1) for pitch in each.pitches]


def latest_home_run(timeline: list[TimelinePitch]) -> int | None:
    """The index of the last home run in a timeline, or None."""
    return next((index for index in range(len(timeline))[::-1] if timeline[index].is_home_run), None)
