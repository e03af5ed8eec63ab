"""What every special ball promises, alone and stacked with any other."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from beanball.content import Content
from beanball.derby import round_setup
from rules.hooks import Effect
from rules.maths import Vec2
from rules.pitch import Pitch
from rules.pitching import make_pitch
from rules.play import Tally
from rules.setup import Umpire
from rules.swing import on_time_press

_TOLERANCE = 1e-6
"""Metres."""
_STEPS_ALONE, _STEPS_STACKED = 400, 60


@dataclass(frozen=True)
class Finding:
    """One way of throwing the ball. It passed if there are no problems."""

    pitcher_ball: str | None
    park_ball: str
    problems: tuple[str, ...]


def check_ball(content: Content, ball: str) -> list[Finding]:
    """The ball alone, then before and after each other ball."""
    others = [other for other in content.effects if other != ball]
    slots = [(None, ball), *(pair for other in others for pair in ((ball, other), (other, ball)))]
    return [check_slots(content, *pair) for pair in slots]


def check_slots(content: Content, pitcher_ball: str | None, park_ball: str) -> Finding:
    """Throws every pitch type at the extremes of where a pitcher aims, and names each broken promise once."""
    tuning = content.tuning.pitching
    umpire = round_setup(content).umpire(content.effects, content.tuning)
    effects = content.effects[pitcher_ball] if pitcher_ball else None, content.effects[park_ball]
    side, (low, high) = tuning.zone_half_width + tuning.miss_by, tuning.zone_heights
    targets = (-side, low - tuning.miss_by), (side, high + tuning.miss_by), tuning.zone_middle
    problems: dict[str, str] = {}
    for seed, (kind, target) in enumerate(product(tuning.types, targets)):
        pitch, again = (_throw(umpire, kind, target, seed, *effects) for _ in range(2))
        found = [*broken_promises(pitch, target), *_differences(umpire, pitch, again, with_swing=seed < 3)]
        for promise, detail in found:
            problems.setdefault(promise, f"{promise}: {detail} ({kind}, seed {seed})")
    return Finding(pitcher_ball, park_ball, tuple(problems.values()))


def broken_promises(pitch: Pitch, target: Vec2) -> Iterator[tuple[str, str]]:
    """Each promise that the pitch's path breaks, with the evidence."""
    alone = len(pitch.effects) < 2
    steps = _STEPS_ALONE if alone else _STEPS_STACKED
    # Two balls may dig into the ground together, where the rules hold them up. One alone has no excuse.
    where = pitch.unfloored_at if alone else pitch.position_at
    path = [where(pitch.flight_s * step / steps) for step in range(steps + 1)]
    x, y, z = path[-1]
    if (off := math.dist(path[0], pitch.throw.hand)) > _TOLERANCE:
        yield "does not start in the hand", f"it is {off:.3g} m away at s = 0"
    if abs(z) > _TOLERANCE:
        yield (
            "is not on schedule",
            f"it is {abs(z):.3g} m {'past' if z > 0 else 'short of'} the plate at s = 1",
        )
    elif path[-2][2] >= 0:
        first = next(step for step, (_, _, z) in enumerate(path) if z >= 0)
        yield "is not on schedule", f"it reaches the plate at s = {first / steps:.3g}"
    elif (off := math.dist((x, y), target)) > _TOLERANCE:
        yield "misses its target", f"it crosses {off:.3g} m away"
    for step in range(1, steps + 1):
        if path[step][2] < path[step - 1][2] - _TOLERANCE:
            yield "goes backward", f"at s = {step / steps:.3g}"
        if path[step][1] < -_TOLERANCE:
            yield "goes underground", f"at s = {step / steps:.3g}"


def _throw(umpire: Umpire, kind: str, target: Vec2, seed: int, own: Effect | None, parks: Effect) -> Pitch:
    pitcher = replace(umpire.setup.pitcher, speed=1, hand="left" if seed % 2 else "right")
    return make_pitch(
        kind,
        umpire.tuning.pitching,
        seed=seed,
        target=target,
        pitcher=pitcher,
        pitcher_ball=own,
        park_ball=parks,
    )


def _differences(umpire: Umpire, pitch: Pitch, again: Pitch, with_swing: bool) -> Iterator[tuple[str, str]]:
    """The second look goes from plate to hand, which shows up a hook that remembers."""
    times = [pitch.flight_s * step / 12 for step in range(13)]
    if [_seen(pitch, t) for t in times] != [_seen(again, t) for t in reversed(times)][::-1]:
        yield (
            "is not the same for one seed",
            "its flight differs; draw luck only in release, and keep no state",
        )
    elif with_swing:
        press = on_time_press(pitch, umpire.tuning.batting)
        first, second = (umpire.play(each, Tally(), press, pitch.target, (0, 0)) for each in (pitch, again))
        if (first.swing, first.hit, first.flight, first.award) != (
            second.swing,
            second.hit,
            second.flight,
            second.award,
        ):
            yield "is not the same for one seed", "one swing at it gives two different plays"


def _seen(pitch: Pitch, t: float) -> tuple[Any, ...]:
    return pitch.position_at(t), pitch.opacity_at(t), pitch.size_at(t)
