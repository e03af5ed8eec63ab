"""Makes a mistake in a ball's hook an error at the hook's file and line, and not a crash elsewhere."""

import inspect
import math
import reprlib
import traceback
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import components.balls
import systems.balls
from engine.errors import UserError
from rules.pitch import Throw
from rules.play import Award, Cost
from rules.swing import Hit
from systems.balls import BallSystem

BALL_PACKAGES = (components.balls, systems.balls)

_LARGEST = 1000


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
    if not isinstance(award, Award) or not isinstance(award.cost, Cost):
        return False
    return all(isinstance(count, int) for count in (award.home_runs, award.score, award.coins))


_RANGE = f"from -{_LARGEST} to {_LARGEST}"
_RETURNS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "release": (_throw, f"a Throw of at least 1 mph, with every number {_RANGE}"),
    **dict.fromkeys(("pace", "opacity", "size", "reach"), (_number, f"a number {_RANGE}")),
    **dict.fromkeys(("path", "force"), (_numbers, f"three numbers {_RANGE}")),
    "contact": (_hit, f"a Hit that starts above the ground, with every number {_RANGE}"),
    "outcome": (_award, "an Award of whole numbers"),
    **dict.fromkeys(("dress", "process"), (lambda _: True, "anything")),
}


def guard(system: type[BallSystem[Any]]) -> None:
    """Wraps each hook that the class overrides. Wrapping it again changes nothing."""
    for name, (valid, wanted) in _RETURNS.items():
        hook = getattr(system, name)
        if not callable(hook):
            raise UserError(f"{place_of(system)}: {system.__name__}.{name} must be a method")
        if hook is not getattr(BallSystem, name) and not hasattr(hook, "guarded"):
            setattr(system, name, _guarded(hook, valid, wanted))


def _guarded(hook: Callable[..., Any], valid: Callable[[Any], bool], wanted: str) -> Callable[..., Any]:
    @wraps(hook)
    def run(*arguments: Any, **named: Any) -> Any:
        try:
            value = hook(*arguments, **named)
            if valid(value):
                return value
        except Exception as error:
            raise blame(error, place_of(hook)) from error
        shown = repr(value) if isinstance(value, Throw | Hit) else reprlib.repr(value)
        raise UserError(f"{place_of(hook)}: {hook.__name__} must return {wanted}, not {shown}")

    vars(run)["guarded"] = True
    return run


def place_of(code: Any) -> str:
    """The file and line at which a class or a function is defined."""
    return f"{inspect.getfile(inspect.unwrap(code))}:{inspect.getsourcelines(code)[1]}"


def blame(error: BaseException, otherwise: str) -> UserError:
    """Names the deepest line of a ball's own code that an error came through."""
    if isinstance(error, UserError):
        return error
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 1))
        cause = error.msg
    folders = [Path(folder) for package in BALL_PACKAGES for folder in package.__path__]
    own = [
        f"{file}:{line}" for file, line in places if Path(file).parent in folders and "__init__" not in file
    ]
    return UserError(f"{own[-1] if own else otherwise}: {type(error).__name__}: {cause}")
