"""Where on the field an item pays. The picture and the rules read the same value."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from components.triggers import Span, Trigger, Triggered
from rules.effects import Modifier
from rules.history import PastPlay
from rules.luck import Luck
from rules.maths import CENTRE, FOUL_LINE, Vec2, Vec3, field_angle, on_field, third_at
from rules.wall import WallLine

_MARK_STREAM = 0x03A4C
_THIRDS = {"left": (-FOUL_LINE, -CENTRE), "centre": (-CENTRE, CENTRE), "right": (CENTRE, FOUL_LINE)}


@dataclass(frozen=True)
class Sector:
    """The stands between two field angles."""

    label: str
    color: Vec3
    left: float
    right: float

    def holds(self, landing: Vec3) -> bool:
        return self.left <= field_angle(landing[0], landing[2]) <= self.right


@dataclass(frozen=True)
class Disc:
    """A disc at ground level, beyond the wall."""

    label: str
    color: Vec3
    centre: Vec2
    """Its x and z."""
    radius: float

    def holds(self, landing: Vec3) -> bool:
        return math.dist(landing[::2], self.centre) <= self.radius


@dataclass(frozen=True)
class Band:
    """So many metres above the whole wall."""

    label: str
    color: Vec3
    height: float


Mark = Sector | Disc


def lit_mark(
    item: Triggered, wall: WallLine, seed: int, home_runs: int, barred: Sequence[Span] = ()
) -> Mark | None:
    """The place where an item pays for the next pitch, if it has any. Each home run draws again.

    It is never in a `barred` part of the field, unless all of the item's places are.
    """
    marks: list[Mark] = [Sector(item.name, item.color, *span) for span in item.sectors]
    for spot in item.spots:
        centre = on_field(spot.angle, wall.at(spot.angle)[0] + spot.past_wall)
        marks.append(Disc(item.name, item.color, centre, spot.radius))
    spans = *item.sectors, *((spot.angle, spot.angle) for spot in item.spots)
    is_open = [not any(left < end and start < right for start, end in barred) for left, right in spans]
    odds = [float(each or not any(is_open)) for each in is_open]
    return marks[Luck(seed, _MARK_STREAM, len(marks), home_runs).pick(odds)] if marks else None


def last_direction(plays: Sequence[PastPlay]) -> float | None:
    """The direction of the last of these hits to score."""
    return next((each.hit.direction for each in reversed(plays) if each.hit and each.award.scores), None)


def barred_spans(modifiers: Iterable[Modifier], plays: Sequence[PastPlay]) -> list[Span]:
    """The field angles at which any of these voids the next hit, after the round's plays so far."""
    rules = (each.values for each in modifiers if isinstance(each.values, Triggered))
    voiding = (trigger for rule in rules for trigger in rule.triggers if trigger.void)
    return [span for trigger in voiding for span in _voided(trigger, last_direction(plays))]


def _voided(trigger: Trigger, last: float | None) -> Iterator[Span]:
    when, unless = trigger.when, trigger.unless
    if span := when.toward or (when.field and _THIRDS[when.field]):
        yield span
    if unless and (span := unless.toward or (unless.field and _THIRDS[unless.field])):
        yield from ((-180, span[0]), (span[1], 180))
    if last is not None and when.than_last in ("same-field", "other-field"):
        same = when.than_last == "same-field"
        yield from (span for third, span in _THIRDS.items() if (third == third_at(last)) == same)


def barred_marks(rule: Triggered, last: float | None) -> list[Sector | Band]:
    """The places where a rule voids a hit. `last` is the direction of the round's last hit to score."""
    marks: list[Sector | Band] = []
    for when in (trigger.when for trigger in rule.triggers if trigger.void):
        if when.clears_by:
            marks.append(Band(rule.name, rule.color, when.clears_by))
        if when.than_last == "same-field" and last is not None:
            marks.append(Sector("Not here", rule.color, *_THIRDS[third_at(last)]))
    return marks
