"""Catches a hook that is not pure, or whose answer the game would throw away."""

import inspect
import sys
from collections.abc import Callable, Collection
from copy import copy, deepcopy
from dataclasses import replace
from functools import cached_property
from types import FrameType
from typing import Any, TypeVar

from beanball.lab.discards import discarded
from engine import place_of
from rules.effects import Effect, Modifier, overrides
from rules.hooks import HOOKS
from rules.luck import Luck, Stream

_IMPURE, _DISCARDED = "is not the same for one seed", "gives an answer that would be discarded"

E = TypeVar("E", Effect, Modifier)
Report = Callable[[str, str], None]
"""Takes the promise that is broken, and the evidence."""


def probed(carried: E, report: Report, balls: Collection[str], any_target: bool = False) -> E:
    """Copies a ball or a modifier so that each hook runs twice, and each fault in an answer is reported.

    `balls` are the ids that it may name. With `any_target`, it may name a target that this park lacks.
    """
    kind, hooks = type(carried.hooks), copy(carried.hooks)
    names = (name for name in HOOKS if overrides(hooks, name))
    twice = {name: _twice(name, getattr(kind, name), report, balls, any_target) for name in names}
    hooks.__class__, hooks.component = type(kind.__name__, (kind,), twice), deepcopy(hooks.component)
    return replace(carried, hooks=hooks)


def _twice(
    name: str, hook: Callable[..., Any], report: Report, balls: Collection[str], any_target: bool
) -> Callable[..., Any]:
    def run(system: Any, *arguments: Any) -> Any:
        def call() -> Any:
            context = system.context
            luck = (Luck(context.seed, Stream.BALL, context.pitch, context.id),) if name == "release" else ()
            return hook(system, *arguments[: len(arguments) - len(luck)], *luck)

        before, first = _kept_by(system), call()
        targets = _targets_of(system) if name == "on_flight" and not any_target else None
        if not _same(first, call()):
            advice = "take luck from self.context.luck(), and the past from self.context.round_plays"
            report(_IMPURE, f"{_last_line(hook, call)}: {name} gave two answers to one question; {advice}")
        elif changed := [key for key, value in _kept_by(system).items() if before.get(key, before) != value]:
            advice = "a hook keeps nothing between calls"
            report(_IMPURE, f"{place_of(hook)}: {name} changed self.{changed[0]}; {advice}")
        elif why := discarded(name, arguments, first, balls, targets):
            report(_DISCARDED, f"{_last_line(hook, call)}: in {name}, {why}")
        return first

    return run


def _same(one: object, other: object) -> bool:
    try:
        return bool(one == other)
    except ValueError:  # it holds a NumPy array
        return repr(one) == repr(other)


def _targets_of(system: Any) -> list[str]:
    solids = system.context.round.park.solids
    return [target.path for target in solids.targets] if solids else []


def _kept_by(system: Any) -> dict[str, object]:
    worked_out_once = {
        name for name in vars(system) if isinstance(getattr(type(system), name, 0), cached_property)
    }
    kept = {name: value for name, value in vars(system).items() if name not in {"context", *worked_out_once}}
    return {name: repr(value) for name, value in kept.items()}


def _last_line(hook: Callable[..., Any], call: Callable[[], object]) -> str:
    """The file and line at which a hook returns."""
    code, line = inspect.unwrap(hook).__code__, 0

    def note(frame: FrameType, event: str, _: object) -> None:
        nonlocal line
        if event == "return" and frame.f_code is code:
            line = frame.f_lineno

    before = sys.getprofile()
    sys.setprofile(note)
    try:
        call()
    finally:
        sys.setprofile(before)
    return f"{code.co_filename}:{line}"
