"""What every special ball promises, alone and stacked with any other."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, product

from beanball.content import Content
from beanball.derby import round_setup
from beanball.lab.dead_code import dead_code
from beanball.lab.flight_check import fly_everything, proving_ground
from beanball.lab.hook_probe import probed
from beanball.lab.look_check import look_problems
from beanball.lab.rehearsal import SWINGS
from engine import UserError, place_of
from rules.effects import Effect, overriding
from rules.maths import Vec2
from rules.pitch import Pitch
from rules.pitching import plain_pitch
from rules.play import Play, Tally
from rules.setup import Umpire
from rules.swing import on_time_press
from rules.throwing import reacted_to_still_aim
from rules.wall import Post, WallLine

_TOLERANCE = 1e-6
"""Metres."""
_STEPS_ALONE, _STEPS_STACKED = 400, 60
_IN_A_ROW = 3
_OUT_OF_REACH = WallLine((Post(-45, 490, 90), Post(45, 490, 90)))
_COUNTS = Tally(), Tally(pitches=9, home_runs=4, outs=2, strikes=2, streak=3, coins=20, score=1500)

Broken = Iterator[tuple[str, str]]
"""Each promise that is broken, with the evidence."""


@dataclass(frozen=True)
class ThrowCheck:
    """The result of checking one way of throwing a ball. It passed if there are no problems."""

    pitcher_ball: str | None
    park_ball: str
    problems: tuple[str, ...]
    limits: tuple[str, ...] = ()
    """The limits of a hit that the ball reached alone, which are no fault."""


def check_ball(content: Content, ball: str) -> list[ThrowCheck]:
    """The ball alone, then before and after each other ball. A pair is tried only if both are sound alone."""
    alone = check_slots(content, None, ball)
    in_a_world = () if alone.problems else look_problems(content, ball)
    findings = [replace(alone, problems=(*alone.problems, *map(": ".join, in_a_world)))]
    for other in () if findings[0].problems else content.effects.keys() - {ball}:
        pairs = [check_slots(content, ball, other), check_slots(content, other, ball)]
        if not (any(pair.problems for pair in pairs) and check_slots(content, None, other).problems):
            findings += pairs
    return [findings[0], *sorted(findings[1:], key=lambda pair: (pair.pitcher_ball, pair.park_ball))]


def check_slots(content: Content, pitcher_ball: str | None, park_ball: str) -> ThrowCheck:
    """Throws every pitch type at the extremes of where a pitcher aims, and names each broken promise once."""
    problems, limits = dict[str, str](), list[str]()
    umpire = round_setup(content).umpire(content.effects, content.tuning)
    own, parks = content.effects[pitcher_ball] if pitcher_ball else None, content.effects[park_ball]

    def note(promise: str, detail: str) -> None:
        problems.setdefault(promise, f"{promise}: {detail}")

    if own is None:
        for complaint in dead_code(type(parks.hooks)):
            note("has code that would never run", complaint)
    try:
        if own is None:
            watched = probed(parks, note, content.effects)
            meet_everything(umpire, None, watched)
            limits = meet_every_event(on_proving_ground(umpire), watched)
        else:
            meet_everything(umpire, own, parks, briefly=True)
        for pitch, target, which in () if problems else _test_pitches(umpire, own, parks):
            for promise, detail in broken_promises(pitch, target):
                note(promise, f"{detail} ({which}){_hooks_that_move(pitch)}")
    except UserError as error:
        note("fails", str(error))
    return ThrowCheck(pitcher_ball, park_ball, tuple(problems.values()), tuple(limits))


def _test_pitches(umpire: Umpire, own: Effect | None, parks: Effect) -> Iterator[tuple[Pitch, Vec2, str]]:
    """Yields each pitch to check, with its target and its name in a message."""
    tuning = umpire.tuning.pitching
    side, (low, high) = tuning.zone_half_width + tuning.miss_by, tuning.zone_heights
    targets = (-side, low - tuning.miss_by), (side, high + tuning.miss_by), tuning.zone_middle
    cases = list(product(tuning.types, targets))

    def thrown(kind: str, target: Vec2, seed: int) -> Pitch:
        return reacted_to_still_aim(_throw(umpire, kind, target, seed, own, parks), targets[seed // 3 % 3])

    for seed, (kind, target) in enumerate(cases):
        yield thrown(kind, target, seed), target, f"{kind}, seed {seed}"
    if own is not None:
        return
    # A ball alone is also thrown after plays, which may have called it again.
    swings = (errors for errors in SWINGS.values() for _ in range(_IN_A_ROW))
    for seed, ((kind, target), errors) in enumerate(zip(cycle(cases), swings), len(cases)):
        before = _throw(umpire, kind, tuning.zone_middle, seed, own, parks)
        play = _swing(umpire, reacted_to_still_aim(before, tuning.zone_middle), Tally(), errors)
        umpire = replace(umpire, setup=umpire.setup.with_play(play))
        yield thrown(kind, target, seed), target, f"{kind}, seed {seed}, after earlier plays"


def broken_promises(pitch: Pitch, target: Vec2) -> Broken:
    """Lists the guarantees that the path of a pitch aimed at `target` breaks.

    Only `retarget` and `react` may move that.
    """
    for hooks in pitch.hooks:
        target = hooks.retarget(target)
    for reaction in pitch.reactions:
        target = target[0] + reaction.shift[0], target[1] + reaction.shift[1]
    alone = len(pitch.effects) < 2
    steps = _STEPS_ALONE if alone else _STEPS_STACKED
    # Two balls may dig into the ground together, where the rules hold them up. One alone has no excuse.
    where = pitch.unfloored_at if alone else pitch.position_at
    path = [where(pitch.flight_s * step / steps) for step in range(steps + 1)]
    x, y, z = path[-1]
    if (off := math.dist(path[0], pitch.throw.hand)) > _TOLERANCE:
        yield "does not start in the hand", f"it is {off:.3g} m away at s = 0"
    if abs(z) > _TOLERANCE:
        side = "past" if z > 0 else "short of"
        yield "is not on schedule", f"it is {abs(z):.3g} m {side} the plate at s = 1"
    elif path[-2][2] >= 0:
        first = next(step for step, (_, _, z) in enumerate(path) if z >= 0)
        yield "is not on schedule", f"it reaches the plate at s = {first / steps:.3g}"
    elif (off := math.dist((x, y), target)) > _TOLERANCE:
        yield "misses its target", f"it crosses {off:.3g} m away; to move the target, use retarget or react"
    for step in range(1, steps + 1):
        if path[step][2] < path[step - 1][2] - _TOLERANCE:
            yield "goes backward", f"at s = {step / steps:.3g}"
        if path[step][1] < -_TOLERANCE:
            yield "goes underground", f"at s = {step / steps:.3g}"
    yield from _changes_to_the_past(pitch)


def _changes_to_the_past(pitch: Pitch) -> Broken:
    while earlier := pitch.earlier:
        s = pitch.reactions[-1].s
        for t in (s * pitch.flight_s * step / 8 for step in range(9)):
            if (off := math.dist(pitch.position_at(t), earlier.position_at(t))) > _TOLERANCE:
                yield (
                    "jumps when it reacts",
                    f"reading the aim at s = {s:.3g} moves where it has been by {off:.3g} m",
                )
        pitch = earlier


def _hooks_that_move(pitch: Pitch) -> str:
    moving = (
        getattr(type(each), name)
        for name in ("release", "pace", "path")
        for each in overriding(name, pitch.hooks)
    )
    return "".join(f"\n    see {hook.__name__}, at {place_of(hook)}" for hook in moving)


def _throw(
    umpire: Umpire, kind: str, target: Vec2, number: int, own: Effect | None, parks: Effect | None
) -> Pitch:
    pitcher = replace(umpire.setup.pitcher, speed=1, hand="left" if number % 2 else "right")
    plain = plain_pitch(kind, umpire.tuning.pitching, 0, number + 1, target, pitcher)
    return umpire.throw(replace(plain, pitcher_ball=own, park_ball=parks))


def meet_everything(umpire: Umpire, own: Effect | None, parks: Effect | None, briefly: bool = False) -> None:
    """Runs every hook on every kind of result, early and late in a game. Raises UserError."""
    pitching, setup = umpire.tuning.pitching, umpire.setup
    kind, targets = next(iter(pitching.types)), (pitching.zone_middle, (0.0, pitching.zone_heights[1] + 0.05))
    fields = (setup.park, replace(setup.park, wall=_OUT_OF_REACH))
    cases = zip(fields, targets, _COUNTS, strict=True) if briefly else product(fields, targets, _COUNTS)
    for number, ((park, target, count), (name, errors)) in enumerate(product(cases, SWINGS.items())):
        umpire = replace(umpire, setup=replace(umpire.setup, park=park))
        try:
            pitch = reacted_to_still_aim(
                _throw(umpire, kind, target, number, own, parks), pitching.zone_middle
            )
            for t in (pitch.flight_s * step / 6 for step in range(8)):
                _ = pitch.position_at(t), pitch.opacity_at(t), pitch.size_at(t)
            play = _swing(umpire, pitch, count, errors)
            if not briefly:
                # The ball itself may never give some results, which another beside it can bring about.
                usual = _swing(umpire, _throw(umpire, kind, target, number, None, None), count, errors)
                umpire.decide(pitch, usual.swing, usual.hit, usual.flight, count)
        except UserError as error:
            raise UserError(f"{error} (on {name})") from error
        umpire = replace(umpire, setup=umpire.setup.with_play(play))


def on_proving_ground(umpire: Umpire) -> Umpire:
    """Moves a round to a park that has one of everything, since a ball or an item may be taken to any."""
    return replace(umpire, setup=replace(umpire.setup, park=proving_ground(umpire.setup.park)))


def meet_every_event(umpire: Umpire, ball: Effect | None) -> list[str]:
    """Runs the hooks on every kind of event of a flight, and lists the limits reached. Raises UserError."""
    pitching = umpire.tuning.pitching
    pitch = _throw(umpire, next(iter(pitching.types)), pitching.zone_middle, 0, None, ball)
    return fly_everything(umpire, pitch)


def _swing(umpire: Umpire, pitch: Pitch, count: Tally, errors: tuple[float, float, float] | None) -> Play:
    (late, along, under), (x, y) = errors or (0, 0, 0), pitch.target
    pressed = max(on_time_press(pitch, umpire.tuning.batting) + late, 0) if errors else None
    return umpire.play(pitch, count, pressed, (x - along, y - under), (0, 0))
