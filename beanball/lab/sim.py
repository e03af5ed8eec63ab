"""Many swings at one pitch, by the game's own rules, from a player with Gaussian errors."""

import gc
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from itertools import count as counting

from rules.context import Context, RoundTerms
from rules.effects import folded, overriding
from rules.flight import Flight, fly, judge
from rules.hooks import Hooks
from rules.luck import Luck, Stream
from rules.maths import Vec2
from rules.pitch import Pitch
from rules.pitching import make_pitch
from rules.play import Goal, Result, is_green, result_of
from rules.solids import Prize
from rules.specs import BatterSpec, ParkSpec
from rules.swing import Grade, Hit, arrival, at_clock, hit_from, on_time_press, reach_of, swing_at
from rules.throwing import reacted_to_still_aim, thrown
from rules.tuning import Tuning
from rules.verdict import Verdict

_SAMPLE, _BATCH = 2000, 4000
"""Swings whose hits fly together: at first, which are kept for charts, and from then on."""
_CLOCK_SPAN_S, _CLOCK_STRIDE_S = 120, 120 * (math.sqrt(5) - 1) / 2
"""The hits are spread evenly over this much of the park's clock, so that moving things are met everywhere."""


class _EvenLuck(Luck):
    """Spreads each of a swing's draws evenly over the swings, so that a rate settles in fewer of them.

    Each draw steps round from a seeded start by its own irrational stride: a Kronecker sequence.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(seed, Stream.BOT)
        self._plain = iter(self.share, None)
        self._strides = [math.sqrt(prime) for prime in (2, 3, 5, 7, 11, 13, 17, 19, 23)]
        self._draws = [self.share() for _ in self._strides]

    def next_swing(self) -> None:
        self._draws = [(draw + stride) % 1 for draw, stride in zip(self._draws, self._strides, strict=True)]
        self.share = chain(self._draws, self._plain).__next__


@dataclass
class Report:
    """The totals of many simulated swings."""

    swings: int = 0
    greens: int = 0
    results: Counter[Result] = field(default_factory=Counter)
    """Of the contacts."""
    grades: Counter[Grade] = field(default_factory=Counter)
    home_run_metres: float = 0
    sample: list[tuple[Hit, Verdict, Result]] = field(default_factory=list, repr=False)
    targets: Counter[Prize] = field(default_factory=Counter)
    """How often each was hit on the fly or, under a ball's or an item's `on_flight`, broken in any way.

    Every swing finds them all whole.
    """

    def __add__(self, more: "Report") -> "Report":
        return Report(**{name: value + getattr(more, name) for name, value in vars(self).items()})

    @property
    def contacts(self) -> int:
        return self.results.total()

    @property
    def home_runs(self) -> int:
        return self.results[Result.HOME_RUN]

    @property
    def fouls(self) -> int:
        return self.results[Result.FOUL]

    @property
    def home_run_rate(self) -> float:
        """Home runs as a share of the contacts."""
        return self.home_runs / max(self.contacts, 1)

    @property
    def spray(self) -> list[tuple[float, float, Result]]:
        """The x and z at which each kept hit first touched anything."""
        return [(verdict.spot[0], verdict.spot[2], result) for _, verdict, result in self.sample]


def _with_fresh_luck(hooks: list[Hooks]) -> Iterator[list[Hooks]]:
    """The hooks as each of many pitches would have them, since a hook's luck goes by the pitch's number."""
    if not hooks:
        return repeat(hooks)
    return ([each.with_context(replace(each.context, pitch=n)) for each in hooks] for n in counting(1))


@contextmanager
def _old_objects_left_alone() -> Iterator[None]:
    """Swings make objects so fast that the collector would walk the whole heap every few thousand."""
    thresholds = gc.get_threshold()
    gc.set_threshold(50 * _SAMPLE, *thresholds[1:])
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@_old_objects_left_alone()
def simulate(
    tuning: Tuning,
    park: ParkSpec,
    batter: BatterSpec,
    *,
    swings: int = _SAMPLE,
    skill: str = "good",
    pitch: Pitch | str = "fastball",
    hold: Vec2 = (0, 0),
    seed: int = 0,
    progress: Callable[[int], object] = lambda _: None,
) -> Report:
    """Swings many times at one pitch, and counts what comes of it. The errors are from where it crosses.

    A seed gives the same errors whatever else changes, so two runs differ only by what was changed.
    """
    if isinstance(pitch, str):
        pitch = make_pitch(pitch, tuning.pitching, seed=seed)
    if not pitch.modifiers and (modifiers := park.modifiers + batter.modifiers):
        terms = RoundTerms(park, batter, Goal(), tuning)
        pitch = thrown(replace(pitch, modifiers=modifiers), Context(seed, terms=terms))
    pitch = reacted_to_still_aim(pitch, pitch.target)
    batter = folded("change_batter", pitch.hooks, batter)
    batting, player, hooks = tuning.batting, tuning.bots.skills[skill], pitch.hooks
    on_time, (x, y), reach = on_time_press(pitch, batting), pitch.target, reach_of(batter, tuning, hooks)
    report, luck, at_contact = Report(), _EvenLuck(seed), _with_fresh_luck(overriding("contact", hooks))
    aiming, in_flight = overriding("change_aim", hooks), _with_fresh_luck(list(hooks))
    hears_all = any(each.only_at is None for each in overriding("on_flight", hooks))
    while count := min(swings - report.swings, _BATCH if report.swings else _SAMPLE):
        hits, made = [], []
        for _ in range(count):
            luck.next_swing()
            late, along, under = player.errors(luck)
            aim = x - along, y - under
            if aiming:
                aim = folded("change_aim", aiming, aim, arrival(pitch, on_time + late, batting)[0])
            swing = swing_at(pitch, on_time + late, aim, hold, batter, reach, batting)
            if swing.contact and (hit := hit_from(swing, pitch, batter, luck, batting, next(at_contact))):
                hits.append(hit)
                made.append(swing)
                report.grades[swing.contact.grade] += 1
        if any(each.shapes.moving for each in (park.solids, park.areas) if each):
            swung = enumerate(hits, report.contacts)
            hits = [at_clock(hit, n * _CLOCK_STRIDE_S % _CLOCK_SPAN_S) for n, hit in swung]
        greens = list(map(is_green, made))
        verdicts: Sequence[Verdict] = (
            [
                fly(hit, park, tuning.flight, next(in_flight), swing)
                for hit, swing in zip(hits, made, strict=True)
            ]
            if hears_all
            else judge(hits, park, tuning.flight, hooks)
        )
        flown = list(zip(hits, verdicts, map(result_of, verdicts, greens), strict=True))
        report.swings += count
        report.greens += sum(greens)
        report.results.update(result for _, _, result in flown)
        report.home_run_metres += sum(at.distance for _, at, result in flown if result is Result.HOME_RUN)
        if hears_all:
            report.targets.update(each for at in verdicts if isinstance(at, Flight) for each in at.targets)
        else:
            report.targets.update(verdict.target for verdict in verdicts if verdict.target)
        report.sample = report.sample or flown
        progress(count)
    return report
