"""Catching a hook that is not pure, or a method that was meant to be a hook."""

import inspect
import re
import sys
from collections.abc import Callable, Iterator
from copy import copy, deepcopy
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from types import FrameType
from typing import Any, TypeVar

from engine import place_of
from rules.effects import Effect, Modifier, overrides
from rules.hooks import HOOKS
from rules.luck import Luck, Stream
from systems import HookSystem
from systems.balls import BallSystem

_CALLED_BY_THE_GAME = (*HOOKS, "dress", "dress_hit", "enter_round", "process")

E = TypeVar("E", Effect, Modifier)
Report = Callable[[str], None]


def misspelt_hooks(kind: type) -> Iterator[str]:
    """A complaint for each method whose name is nearly a hook's, and which nothing calls."""
    for owner in kind.__mro__[: kind.__mro__.index(HookSystem)]:
        if owner is BallSystem:
            continue
        source = inspect.getsource(sys.modules[owner.__module__])
        for name, method in vars(owner).items():
            if (
                not inspect.isfunction(method)
                or hasattr(BallSystem, name)
                or re.search(rf"\.{name}\b", source)
            ):
                continue
            bare = name.lower().strip("_").removeprefix("on_")
            for meant in get_close_matches(bare, _CALLED_BY_THE_GAME, n=1, cutoff=0.72):
                yield f"{place_of(method)}: nothing calls '{name}'. Did you mean the hook '{meant}'?"


def probed(carried: E, report: Report) -> E:
    """A ball or a modifier that runs each hook twice, and reports one that changes its answer or itself."""
    kind, hooks = type(carried.hooks), copy(carried.hooks)
    twice = {name: _twice(getattr(kind, name), report) for name in HOOKS if overrides(hooks, name)}
    hooks.__class__, hooks.component = type(kind.__name__, (kind,), twice), deepcopy(hooks.component)
    return replace(carried, hooks=hooks)


def _twice(hook: Callable[..., Any], report: Report) -> Callable[..., Any]:
    name = hook.__name__

    def run(system: Any, *arguments: Any) -> Any:
        def call() -> Any:
            context = system.context
            luck = (Luck(context.seed, Stream.BALL, context.pitch, context.id),) if name == "release" else ()
            return hook(system, *arguments[: len(arguments) - len(luck)], *luck)

        before, first = _kept_by(system), call()
        if first != call():
            advice = "take luck from self.context.luck(), and the past from self.context.round_plays"
            report(f"{_last_line(hook, call)}: {name} gave two answers to one question; {advice}")
        elif changed := [key for key, value in _kept_by(system).items() if before.get(key, before) != value]:
            report(f"{place_of(hook)}: {name} changed self.{changed[0]}; a hook keeps nothing between calls")
        return first

    return run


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
