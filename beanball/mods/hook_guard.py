"""Checks what a hook returns, so that a mistake is an error at its line and not a crash elsewhere."""

import math
import reprlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial, wraps
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from beanball.mods.blame import blame
from components.ball_effect_look import BallEffectLook
from engine import UserError, place_of
from rules.decoys import Decoy
from rules.flight_events import MOST_BALLS, MOST_EVENTS, Break, Later, Redirect, Split, Stop
from rules.forces import answers
from rules.pitch import Throw
from rules.play import Award, Cost
from rules.specs import BatterSpec, Side, Trajectory
from rules.swing import Hit
from systems import HookSystem
from systems.balls import BallSystem

_LAST_INSTANT, _MOST_INSTANTS = 0.95, 16
_LONGEST_WORDS, _MOST_PAYMENTS, _MOST_AWARDED = 60, 64, 10**9
_LARGEST, _LONGEST_WATCH_S = 1000, 30


def _number(value: Any) -> bool:
    try:
        return math.fabs(value) <= _LARGEST
    except (TypeError, OverflowError):
        return False


def _numbers(values: Any, count: int = 3) -> bool:
    return hasattr(values, "__len__") and len(values) == count and all(map(_number, values))


def _throw(throw: Any) -> bool:
    if not isinstance(throw, Throw) or not (_numbers(throw.hand) and _numbers(throw.target, 2)):
        return False
    return _numbers((throw.mph, throw.drop, throw.side_break)) and throw.mph >= 1 and throw.hand[2] < 0


def _hit(hit: Any) -> bool:
    if not isinstance(hit, Hit) or not _numbers(hit.origin) or hit.origin[1] <= 0:
        return False
    return _numbers((hit.mph, hit.launch, hit.direction, hit.curve, hit.gravity), 5)


def _award(award: Any) -> bool:
    if (
        not isinstance(award, Award)
        or not isinstance(award.cost, Cost)
        or len(award.payments) > _MOST_PAYMENTS
    ):
        return False
    # A score that has been counted step by step may be far larger than a hook could make it.
    uncounted = 0 if award.steps and award.score == award.steps[-1].score else award.score
    counts = award.home_runs, uncounted, *(coins for _, coins in award.payments)
    whole = all(isinstance(count, int) and abs(count) <= _MOST_AWARDED for count in counts)
    reasons = all(_words(reason, 255) for reason, _ in award.payments)
    watched = _number(award.watch_s) and 0 <= award.watch_s <= _LONGEST_WATCH_S
    return (
        watched and whole and award.home_runs >= 0 and reasons and _words(award.call) and _words(award.reason)
    )


def _words(text: Any, longest: int = _LONGEST_WORDS) -> bool:
    return isinstance(text, str) and len(text) <= longest and text.isprintable()


def _target(target: Any) -> bool:
    return _numbers(target, 2) and abs(target[0]) <= 3 and 0.04 <= target[1] <= 3


def _decoy(decoy: Any) -> bool:
    spans = isinstance(decoy, Decoy) and (decoy.stray, *filter(None, (decoy.peel, decoy.fade)))
    return bool(spans) and all(_numbers(span, 2) for span in spans or ())


def _instants(shares: Any) -> bool:
    listed = isinstance(shares, list | tuple) and len(shares) <= _MOST_INSTANTS
    return listed and all(_number(s) and 0 <= s <= _LAST_INSTANT for s in shares)


def _answer(answer: Any) -> bool:
    if isinstance(answer, Redirect):
        placed = all(each is None or _numbers(each) for each in (answer.position, answer.velocity))
        return placed and _number(answer.seconds) and answer.seconds >= 0
    if isinstance(answer, Later):
        return _number(answer.seconds) and answer.seconds > 0
    if isinstance(answer, Split):
        return _numbers(answer.velocity)
    return isinstance(answer, Stop) or (isinstance(answer, Break) and isinstance(answer.path, str))


def _listed(valid: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda found: (
        isinstance(found, list | tuple) and len(found) <= MOST_EVENTS and all(map(valid, found))
    )


def _batter(batter: Any) -> bool:
    if not isinstance(batter, BatterSpec) or not _numbers((batter.launch_bonus, batter.curve), 2):
        return False
    styled = batter.trajectory in get_args(Trajectory) and batter.side in get_args(Side)
    return styled and all(
        _number(each) and each > 0 for each in (batter.power, batter.contact, batter.timing_window)
    )


def _memory(value: Any) -> bool:
    return value is None or _words(value) or (isinstance(value, int | float) and abs(value) <= _MOST_AWARDED)


_RANGE = f"from -{_LARGEST} to {_LARGEST}"
_TARGET = _target, "a target (x, y) within 3 m of the plate, and above the ground"
_RETURNS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "added_balls": (
        lambda ids: isinstance(ids, list | tuple) and all(map(_words, ids)),
        "a list of balls' ids",
    ),
    "retarget": _TARGET,
    "change_batter": (_batter, "a BatterSpec whose power, contact and timing window are above zero"),
    "change_aim": (lambda aim: _numbers(aim, 2), f"two numbers {_RANGE}"),
    **dict.fromkeys(
        ("moments", "steers"),
        (
            _listed(lambda t: _number(t) and t > 0),
            f"a list of up to {MOST_EVENTS} times, in seconds above zero",
        ),
    ),
    "on_flight": (
        _listed(_answer),
        f"a list of Redirect, Split, Stop, Break and Later, with numbers {_RANGE} and no time under 0",
    ),
    "to_remember": (_memory, f"a number, a line of up to {_LONGEST_WORDS} letters, or None"),
    "next_balls": (
        lambda ids: _listed(_words)(ids) and len(ids) <= MOST_BALLS,
        f"a list of up to {MOST_BALLS} balls' ids",
    ),
    "release": (_throw, f"a Throw of at least 1 mph, with every number {_RANGE}"),
    "decoys": (lambda found: isinstance(found, list | tuple) and all(map(_decoy, found)), "a list of Decoys"),
    "instants": (_instants, f"a list of up to {_MOST_INSTANTS} numbers from 0 to {_LAST_INSTANT}"),
    "react": _TARGET,
    **dict.fromkeys(("pace", "opacity", "size", "reach"), (_number, f"a number {_RANGE}")),
    **dict.fromkeys(("path", "force", "ground_force"), (_numbers, f"three numbers {_RANGE}")),
    "contact": (_hit, f"a Hit that starts above the ground, with every number {_RANGE}"),
    "outcome": (
        _award,
        f"an Award of whole numbers and a watch_s of up to {_LONGEST_WATCH_S}, "
        f"whose words are lines of up to {_LONGEST_WORDS} letters",
    ),
    **dict.fromkeys(("dress", "dress_hit", "process"), (lambda _: True, "anything")),
}
_COLOR = _numbers, "three numbers from 0 to 1, such as rgb('#ff0000') gives"
_LOOK: dict[str, tuple[Callable[[Any], bool], str]] = {
    **dict.fromkeys(("color", "tint"), _COLOR),
    **dict.fromkeys(("glow", "opacity", "size", "trail_width", "shadow"), (_number, f"a number {_RANGE}")),
}


def guard(system: type[HookSystem[Any]]) -> None:
    """Wraps each hook that the class overrides. Wrapping it again changes nothing."""
    for name, (valid, wanted) in _RETURNS.items():
        hook = getattr(system, name, getattr(BallSystem, name))
        if not callable(hook):
            raise UserError(f"{place_of(system)}: {system.__name__}.{name} must be a method")
        inherited = getattr(BallSystem, name), getattr(HookSystem, name, None)
        if hook not in inherited and not hasattr(hook, "guarded"):
            guarded = _guarded(_dressing(hook) if name.startswith("dress") else hook, valid, wanted)
            if name == "force":
                vars(guarded)["in_bulk"] = partial(_forces, hook, guarded)
            setattr(system, name, guarded)


def look_problem(name: str, value: object) -> str | None:
    """Why a `BallEffectLook` cannot have that value for a field, if it cannot."""
    valid, wanted = _LOOK[name]
    return None if valid(value) else f"look.{name} must be {wanted}, not {reprlib.repr(value)}"


def _dressing(hook: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(hook)
    def run(self: object, look: BallEffectLook, *arguments: Any, **named: Any) -> None:
        hook(self, look, *arguments, **named)
        for name in _LOOK:
            if problem := look_problem(name, getattr(look, name)):
                raise UserError(f"{place_of(hook)}: {problem}")

    return run


def _guarded(hook: Callable[..., Any], valid: Callable[[Any], bool], wanted: str) -> Callable[..., Any]:
    @wraps(hook)
    def run(*arguments: Any, **named: Any) -> Any:
        try:
            value = hook(*arguments, **named)
            if valid(value):
                return value
        except Exception as error:
            raise blame(error, place_of(hook)) from error
        shown = repr(value) if isinstance(value, Throw | Hit | Award) else reprlib.repr(value)
        raise UserError(f"{place_of(hook)}: {hook.__name__} must return {wanted}, not {shown}")

    vars(run)["guarded"] = True
    return run


def _forces(hook: Callable[..., Any], guarded: Callable[..., Any], *question: Any) -> NDArray[np.float64]:
    """Many balls' forces, checked together. A hook is pure, so after a mistake its guard can ask it again."""
    with suppress(Exception):
        forces = answers(hook, *question)
        if abs(forces).max() <= _LARGEST:
            return forces
    return answers(guarded, *question)
