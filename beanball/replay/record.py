"""Turning plays into records."""

import math
from collections.abc import Sequence
from itertools import starmap

from beanball.replay.file import FlightRecord, Forced, HitRecord, PitchRecord, RoundRecord, SwingRecord
from beanball.replay.path import flight_record
from rules.count import Step
from rules.history import Held, History, PastHit, PastPlay
from rules.inputs import Aim, Input
from rules.pitch import Pitch
from rules.play import Award, Play
from rules.setup import RoundSetup

_AIMS_A_SECOND = 16
_PATH_S = 0.75


def prepare_records() -> None:
    """Builds the records' pydantic models early, so that the first contact does not stall a frame.

    The innermost come first, since a model reuses the schemas of those within it that are built.
    """
    for model in (SwingRecord, FlightRecord, HitRecord, PitchRecord):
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
        shown = {
            name: round(value, 3) for name, value in vars(play.hit).items() if name not in ("origin", "clock")
        }
        hit = HitRecord(
            **shown,
            distance=round(play.flight.distance, 2),
            flight=flight_record(play.flight),
            others=tuple(map(flight_record, play.flight.others)),
        )
    return PitchRecord(
        number=pitch.number,
        kind=pitch.kind,
        mph=round(pitch.mph, 3),
        target=(round(pitch.throw.target[0], 4), round(pitch.throw.target[1], 4)),
        pitcher_ball=pitch.pitcher_ball.id if pitch.pitcher_ball else None,
        park_ball=pitch.park_ball.id if pitch.park_ball else None,
        added_balls=tuple(ball.id for ball in pitch.added_balls),
        aims=tuple(reaction.aim for reaction in pitch.reactions),
        holds=tuple(hold for _, hold in play.flight.steers) if play.flight else (),
        forced=forced,
        swing=swing,
        hit=hit,
        green=play.green,
        grade=made.contact.grade if made and made.contact else None,
        result=play.result,
        cost=award.cost,
        home_runs=award.home_runs,
        score=award.score,
        steps=award.steps,
        payments=award.payments,
        call=award.call,
        reason=award.reason,
        broke=award.broke,
        bonuses=award.bonuses,
        memories=award.memories,
        next_balls=award.next_balls,
        clock=play.clock,
    )


def award_of(record: PitchRecord) -> Award:
    words, steps = (record.call, record.reason), tuple(starmap(Step, record.steps))
    carried_over = record.memories, record.next_balls
    return Award(
        record.cost,
        record.home_runs,
        record.score,
        record.payments,
        *words,
        record.broke,
        steps,
        *carried_over,
        record.bonuses,
    )


def uncapped_score(record: PitchRecord) -> int:
    """What a play's count came to, though a boss's stage may have taken less."""
    return Step(*record.steps[-1]).score if record.steps else record.score


def past_play(record: PitchRecord) -> PastPlay:
    """A stored pitch, as hooks read it."""
    balls = tuple(dict.fromkeys(filter(None, (record.pitcher_ball, record.park_ball, *record.added_balls))))
    kept = record.hit
    hit = PastHit(kept.mph, kept.launch, kept.direction, kept.distance) if kept else None
    swung, award = record.swing is not None, award_of(record)
    made = record.grade, record.swing.hold if record.swing else (0.0, 0.0)
    return PastPlay(record.number, record.kind, balls, swung, hit, record.green, record.result, award, *made)


def history_of(rounds: Sequence[RoundRecord], known: tuple[PastPlay, ...] = ()) -> History:
    """A game that has got as far as the last of these rounds, as hooks read it. It starts with `known`."""
    records = [pitch for each in rounds for pitch in each.pitches]
    plays, latest = (*known, *map(past_play, records[len(known) :])), rounds[-1]
    start, (held, whole_game) = len(records) - len(latest.pitches), _held(rounds)
    bought = [name for each in rounds for name in each.bought]
    bought += [deal.item for each in rounds for deal in each.deals if deal.action == "buy"]
    return History(
        plays[:start], plays[start:], tuple(bought), held, whole_game, latest.purse, boss=latest.boss
    )


def _held(rounds: Sequence[RoundRecord]) -> tuple[tuple[Held, ...], Held]:
    """What has happened since each item of the last round was bought, and since the start."""
    plays = sales = rerolls = 0
    bought_at: dict[str, Held] = {}
    for index, each in enumerate(rounds):
        for deal in each.deals:
            sales, rerolls = sales + (deal.action == "sell"), rerolls + (deal.action == "reroll")
            if deal.action == "buy":
                bought_at[deal.item] = Held(plays, index, sales, rerolls)
        plays += len(each.pitches)

    def since(then: Held) -> Held:
        return Held(
            then.first_play, len(rounds) - 1 - then.rounds, sales - then.sales, rerolls - then.rerolls
        )

    return tuple(since(bought_at.get(name, Held())) for name in rounds[-1].items), since(Held())


def is_record_of(pitch: Pitch, record: PitchRecord) -> bool:
    balls = [ball and ball.id for ball in (pitch.pitcher_ball, pitch.park_ball, *pitch.added_balls)]
    return (
        [pitch.kind, *balls] == [record.kind, record.pitcher_ball, record.park_ball, *record.added_balls]
        and abs(pitch.mph - record.mph) < 0.01
        and math.dist(pitch.throw.target, record.target) < 0.001
    )
