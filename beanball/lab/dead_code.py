"""Reads a system's source for code that was meant to run, and that the game would never reach."""

import ast
import inspect
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args

from engine import place_of
from rules.flight_events import EventKind
from rules.hooks import HOOKS
from systems import HookSystem, PartSystem
from systems.balls import BallSystem

_CALLED_BY_THE_GAME = (*HOOKS, "dress", "dress_hit", "enter_round", "process")
_KINDS = get_args(EventKind)
_IN_FLIGHT = ("apex", "bounce", "break", "collide", "enter", "fly", "land", "split", "steer", "touch", "wall")
"""Words that suggest a method was meant to hear of a flight's events."""
_NAMED_BY = {"moment": "moments", "steer": "steers"}
_NEEDS = {"moments": "on_flight", "steers": "on_flight", "react": "instants"}


def dead_code(kind: type[HookSystem[Any]]) -> Iterator[str]:
    """Yields a complaint, with its file and line, for each method or branch that would never run."""
    owners = [each for each in kind.__mro__ if each not in (*BallSystem.__mro__, PartSystem)]
    methods = {
        name: method
        for owner in owners[::-1]
        for name, method in vars(owner).items()
        if inspect.isfunction(method)
    }
    # By their files, since a mod's module may have left `sys.modules` for the next mod's.
    files = {Path(inspect.getfile(inspect.unwrap(method))) for method in methods.values()}
    trees = {file: ast.parse(file.read_bytes()) for file in files if file.is_file()}
    is_ball, used = issubclass(kind, BallSystem), set().union(*map(_names_used, trees.values()))
    for name, method in methods.items():
        place = place_of(method)
        if name in _NEEDS and _NEEDS[name] not in methods:
            yield f"{place}: {name} does nothing unless the same class has {_NEEDS[name]}"
        elif is_ball and name == "added_balls":
            yield f"{place}: a ball is never asked for added_balls; use next_balls, for the next pitch"
        elif not is_ball and name in ("dress", "dress_hit") and name not in used:
            yield f"{place}: nothing calls '{name}', which is only for a special ball"
        elif not _is_called(name, used) and (advice := _hook_meant(name, _parameters(method))):
            yield f"{place}: nothing calls '{name}'. {advice}"
    for file, tree in trees.items() if "on_flight" in methods else ():
        event = _parameters(methods["on_flight"])[1:2]
        bodies = [each for each in tree.body if getattr(each, "name", "") in (o.__name__ for o in owners)]
        for line, kinds in (found for body in bodies for found in _kinds_tested(body, event)):
            if problem := _never_raised(kinds, {*methods, *["moments"] * ("Later" in used)}):
                yield f"{file}:{line}: {problem}"


def _names_used(tree: ast.Module) -> set[str]:
    """Finds the names that a file reads. `self.ball.bounce` is a field, and no use of a method `bounce`."""
    used = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and not isinstance(node.value, ast.Attribute):
            used.add(node.attr)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            used.add(node.id)
    return used


def _is_called(name: str, used: set[str]) -> bool:
    """Says whether the game or the file calls a method. It allows for `getattr(self, f"on_{event.kind}")`."""
    if hasattr(BallSystem, name) or name in used:
        return True
    return "getattr" in used and name.endswith(tuple(kind.replace("-", "_") for kind in _KINDS))


def _hook_meant(name: str, parameters: list[str]) -> str | None:
    """Says what to write in place of a method that looks like a hook, if it looks like one."""
    bare = name.lower().strip("_").removeprefix("on_")
    hooks = {hook.removeprefix("on_"): hook for hook in _CALLED_BY_THE_GAME}
    if close := get_close_matches(bare, hooks, n=1, cutoff=0.72):
        return f"Did you mean the hook '{hooks[close[0]]}'?"
    if name.startswith("_"):
        return None
    if "event" in parameters or any(word.startswith(_IN_FLIGHT) for word in bare.split("_")):
        return f"A hit's events all go to the hook 'on_flight', where event.kind is one of {_listed(_KINDS)}"
    if name.startswith("on_") or {"hit", "play", "swing", "throw"}.intersection(parameters):
        return f"The hooks are {_listed(HOOKS)}. Connect a signal's handler in enter_round"
    return None


def _kinds_tested(body: ast.AST, event: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Yields the line of each test of `event.kind`, with the words that it is compared with."""
    subjects = [f"{name}.kind" for name in event]
    for node in ast.walk(body):
        tests: list[ast.expr | ast.pattern] = []
        if isinstance(node, ast.Compare) and ast.unparse(node.left) in subjects:
            tests += node.comparators
        elif isinstance(node, ast.Match) and ast.unparse(node.subject) in subjects:
            tests += (case.pattern for case in node.cases)
        for test in tests:
            words = [each.value for each in ast.walk(test) if isinstance(each, ast.Constant)]
            yield test.lineno, [word for word in words if isinstance(word, str)]


def _never_raised(kinds: list[str], methods: set[str]) -> str | None:
    if wrong := [kind for kind in kinds if kind not in _KINDS]:
        return f"event.kind is never '{wrong[0]}'; it is one of {_listed(_KINDS)}"
    if kinds and all(kind in _NAMED_BY and _NAMED_BY[kind] not in methods for kind in kinds):
        return f"no '{kinds[0]}' will come, since this class has no {_NAMED_BY[kinds[0]]} to name its times"
    return None


def _parameters(method: Callable[..., object]) -> list[str]:
    return list(inspect.signature(method).parameters)


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join(names)
