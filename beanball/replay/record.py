"""Turning plays into records."""

import math

from beanball.replay.file import Forced, HitRecord, PitchRecord, SwingRecord
from rules.inputs import Aim, Input
from rules.pitch import Pitch
from rules.play import Award, Play
from rules.setup import RoundSetup

_AIMS_A_SECOND = 16
_PATH_S = 0.75


def prepare_records() -> None:
    """Pydantic builds a model at its first use, which would otherwise be the frame of the first contact."""
    for model in (SwingRecord, HitRecord, PitchRecord):
        model.model_rebuild()


class AimTrail:
    """Keeps a few aims a second of the current pitch, however fast the mouse reports."""

    def __init__(self) -> None:
        self._pitch = 0
        self._aims: dict[int, Aim] = {}

    def hear(self, event: Input) -> None:
        if not isinstance(event, Aim):
            return
        if event.pitch != self._pitch:
            self._pitch, self._aims = event.pitch, {}
        self._aims[round(event.time * _AIMS_A_SECOND)] = event

    def before(self, pitch: int, end: float) -> tuple[tuple[float, float, float], ...]:
        aims = (aim for aim in self._aims.values() if aim.pitch == pitch and end - _PATH_S <= aim.time < end)
        return tuple((round(aim.time, 2), round(aim.x, 2), round(aim.y, 2)) for aim in aims)


def forced_in(setup: RoundSetup) -> Forced:
    return Forced(**{name: getattr(setup, name) for name in Forced.model_fields})


def record_of(play: Play, forced: Forced, trail: AimTrail) -> PitchRecord:
    """The swing is kept exactly. What follows from it is rounded, since it is only watched and compared."""
    pitch, swing, hit, award = play.pitch, None, None, play.award
    if made := play.swing:
        path = trail.before(pitch.number, made.at)
        swing = SwingRecord(pressed=made.pressed, aim=made.aim, hold=made.hold, path=path)
    if play.hit and play.flight:
        shown = {name: round(value, 3) for name, value in vars(play.hit).items() if name != "origin"}
        hit = HitRecord(**shown, distance=round(play.flight.distance, 2))
    return PitchRecord(
        number=pitch.number,
        kind=pitch.kind,
        mph=round(pitch.mph, 3),
        target=(round(pitch.target[0], 4), round(pitch.target[1], 4)),
        pitcher_ball=pitch.pitcher_ball.id if pitch.pitcher_ball else None,
        park_ball=pitch.park_ball.id if pitch.park_ball else None,
        forced=forced,
        swing=swing,
        hit=hit,
        green=play.green,
        result=play.result,
        cost=award.cost,
        home_runs=award.home_runs,
        score=award.score,
        payments=award.payments,
    )


def award_of(record: PitchRecord) -> Award:
    return Award(record.cost, record.home_runs, record.score, record.payments)


def is_record_of(pitch: Pitch, record: PitchRecord) -> bool:
    balls = [ball and ball.id for ball in (pitch.pitcher_ball, pitch.park_ball)]
    return (
        [pitch.kind, *balls] == [record.kind, record.pitcher_ball, record.park_ball]
        and abs(pitch.mph - record.mph) < 0.01
        and math.dist(pitch.target, record.target) < 0.001
    )
