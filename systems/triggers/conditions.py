"""Whether a play is of the kind, and comes at the moment, that a trigger or a drill asks for."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from components.marks import barred_spans, lit_mark
from components.triggers import PlayKind, Triggered, When
from rules.context import Context
from rules.flight import Flight
from rules.flight_events import FlightEvent
from rules.history import PastHit, PastPlay
from rules.maths import FOOT, Third, Vec2, third_at
from rules.play import Award, Cost, Play, Result, result_of
from rules.verdict import short_of

HOLDS: dict[str, Vec2] = {"left": (-1, 0), "right": (1, 0), "drive": (0, -1), "lift": (0, 1)}
_TILT = 0.55
"""A stick counts as held from this far over."""


class Moment(NamedTuple):
    """A play as one item, rule, talent or drill meets it."""

    play: Play
    facts: PastPlay
    """The same play as the history will hold it, so that it is judged alike now and later."""
    context: Context
    owner: Triggered | None = None
    slot: int | None = None

    @property
    def coins(self) -> int:
        return self.context.history.purse + self.play.before.coins

    @property
    def outs_left(self) -> int:
        return max((self.context.round.goal.outs or 0) - self.play.before.outs, 0)

    @property
    def scored(self) -> list[PastPlay]:
        """The round's earlier scoring plays."""
        return [each for each in self.context.round_plays if each.award.scores]


def third_of(play: PastPlay) -> Third | None:
    """The field that a hit left the bat for."""
    return third_at(play.hit.direction) if play.hit else None


def is_of_kind(play: PastPlay, kind: PlayKind) -> bool:
    """Whether an earlier play is one that a count or a feat asks for."""
    return bool(kind.results or play.award.scores) and all(
        _OF_A_PLAY[name](play, wanted) for name, wanted in kind.stated
    )


def left_the_bat_as(kind: PlayKind, event: FlightEvent) -> bool:
    """Whether a hit that is still in flight is of a kind, as far as its contact tells."""
    hit, swing, contact = event.hit, event.swing, event.swing.contact
    green, grade = (contact.green, contact.grade) if contact else (False, None)
    left = PastHit(round(hit.mph, 3), round(hit.launch, 3), round(hit.direction, 3), 0)
    play = PastPlay(0, "", (), True, left, green, Result.OUT, Award(Cost.NOTHING), grade, swing.hold)
    return all(_OF_A_PLAY[name](play, wanted) for name, wanted in kind.stated)


def unmet(when: When, moment: Moment) -> Iterator[str]:
    """The names of the stated conditions that a play fails."""
    for name, wanted in when.stated:
        test, of = (_OF_A_PLAY[name], moment.facts) if name in _OF_A_PLAY else (_OF_THE_MOMENT[name], moment)
        if not test(of, wanted):
            yield name


def holds(when: When, moment: Moment) -> bool:
    """Whether a trigger's condition is met. With no `results`, the play must also score."""
    return bool(when.results or moment.facts.award.scores) and not any(unmet(when, moment))


def roll(context: Context, key: str) -> float:
    """A trigger's dice, from 0 to 1. Stored Tours were rolled with `TourItem` in an item's id."""
    return replace(context, id=context.id.replace(":Item", ":TourItem")).luck(key).share()


def _within(value: float, span: tuple[float, float]) -> bool:
    return span[0] <= value <= span[1]


def _carries(feet: int, span: tuple[float, float]) -> bool:
    """No range can be written past 1000, which a hit that bounces may pass, so that end is open."""
    return _within(feet, span) or feet > span[1] == 1000


def _holding(play: PastPlay, key: str) -> bool:
    held = [name for name, (x, y) in HOLDS.items() if play.hold[0] * x + play.hold[1] * y >= _TILT]
    return key in held if held else key == "nothing"


def _balls(moment: Moment) -> list[Flight]:
    """Lists the hit's balls that count: those that ended as its best did."""
    best = moment.play.flight
    return [each for each in best.balls if result_of(each) is result_of(best)] if best else []


def _is_lit(moment: Moment, wanted: bool) -> bool:
    context = moment.context
    wall, home_runs = context.round.park.wall, moment.play.before.home_runs
    barred = barred_spans(moment.play.pitch.modifiers, context.round_plays)
    mark = lit_mark(moment.owner, wall, context.seed, home_runs, barred) if moment.owner else None
    return bool(mark and any(mark.holds(each.landing) for each in _balls(moment))) == wanted


def _clears_by(moment: Moment, metres: float) -> bool:
    return any(each.wall and 0 < each.wall.clearance <= metres for each in _balls(moment))


def _short_by(moment: Moment, metres: float) -> bool:
    return any(short_of(moment.context.round.park.wall, each) <= metres for each in _balls(moment))


def _any_named(labels: Iterable[str], wanted: Iterable[str]) -> bool:
    return not {each.casefold() for each in labels}.isdisjoint(each.casefold() for each in wanted)


def _broke(moment: Moment, labels: Iterable[str]) -> bool:
    flight = moment.play.flight
    return flight is not None and _any_named((each.label for each in flight.targets), labels)


def _touched(moment: Moment, surfaces: Collection[str]) -> bool:
    balls = moment.play.flight.balls if moment.play.flight else ()
    return any(each.solid and each.solid.surface in surfaces for ball in balls for each in ball.touches)


def _met_a_toy(flight: Flight | None) -> bool:
    return flight is not None and any(act.by_a_toy for act in flight.tricks)


def _than_last(moment: Moment, wanted: str) -> bool:
    now, last = moment.facts, next((each for each in reversed(moment.scored) if each.hit), None)
    if last is None or last.hit is None or now.hit is None:
        return False
    if wanted == "longer":
        return now.hit.distance > last.hit.distance
    return (third_of(now) == third_of(last)) == (wanted == "same-field")


_Test = Callable[[Any, Any], bool]

_OF_A_PLAY: dict[str, _Test] = {
    "results": lambda play, results: play.result in results,
    "green": lambda play, wanted: play.green == wanted,
    "grades": lambda play, grades: play.grade in grades,
    "holding": _holding,
    "field": lambda play, third: third_of(play) == third,
    "toward": lambda play, span: bool(play.hit) and _within(play.hit.direction, span),
    "launch": lambda play, span: bool(play.hit) and _within(play.hit.launch, span),
    "mph": lambda play, span: bool(play.hit) and _within(play.hit.mph, span),
    "feet": lambda play, span: bool(play.hit) and _carries(round(play.hit.distance / FOOT), span),
    "special_ball": lambda play, wanted: bool(play.balls) == wanted,
    "balls": lambda play, balls: any(ball in balls for ball in play.balls),
    "pitches": lambda play, kinds: play.kind in kinds,
    "target": lambda play, wanted: bool(play.award.broke) == wanted,
    "bonus": lambda play, wanted: bool(play.award.bonuses) == wanted,
    "bonuses": lambda play, labels: _any_named(play.award.bonuses, labels),
    "home_runs": lambda play, span: _within(play.award.home_runs, span),
}
_OF_THE_MOMENT: dict[str, _Test] = {
    "every": lambda moment, every: (moment.play.before.streak + 1) % every == 0,
    "nth": lambda moment, span: _within(len(moment.scored) + 1, span),
    "strikes": lambda moment, span: _within(moment.play.before.strikes, span),
    "outs_left": lambda moment, span: _within(moment.outs_left, span),
    "coins": lambda moment, span: _within(min(moment.coins, 1000), span),
    "boss": lambda moment, wanted: moment.context.history.boss == wanted,
    "lit": _is_lit,
    "clears_by": _clears_by,
    "short_by": _short_by,
    "than_last": _than_last,
    "targets": _broke,
    "surfaces": _touched,
    "split": lambda moment, wanted: bool(moment.play.flight and moment.play.flight.others) == wanted,
    "toy": lambda moment, wanted: _met_a_toy(moment.play.flight) == wanted,
    "chance": lambda moment, chance: roll(moment.context, "chance") < chance,
    "zones": lambda moment, zones: (
        (swing := moment.play.swing) and swing.contact and swing.contact.zone in zones
    ),
    "late_ms": lambda moment, span: (swing := moment.play.swing) and _within(swing.late_ms, span),
}
