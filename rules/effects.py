"""How a pitch carries the things that bend its rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from rules.maths import Vec3

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

AnyHooks: TypeAlias = Any
"""A `rules.hooks.Hooks`. Its hooks take pitches and plays, so the modules of those cannot name it."""

UNLESS_EMPTY = {"digest": "unless empty"}
"""The metadata of a field that counts toward the rules' digest only when it is used."""


def does_nothing(hook: F) -> F:
    """Marks a base class's hook, so that callers can pass it over."""
    vars(hook)["does_nothing"] = True
    return hook


def overrides(hooks: AnyHooks, name: str) -> bool:
    """Whether it has a hook of its own called `name`."""
    return not hasattr(getattr(type(hooks), name), "does_nothing")


def overriding(name: str, hooks: Iterable[AnyHooks]) -> list[AnyHooks]:
    """Picks out the hook objects that define the hook called `name`."""
    return [each for each in hooks if overrides(each, name)]


def folded(name: str, hooks: Iterable[AnyHooks], value: T, *more: object) -> T:
    """Passes a value through each hook of a name, in turn."""
    for each in overriding(name, hooks):
        value = getattr(each, name)(value, *more)
    return value


@dataclass(frozen=True)
class Effect:
    """A special ball, as a pitch carries it."""

    id: str
    label: str
    tint: Vec3
    cue_pitch: float
    hooks: AnyHooks = field(compare=False, repr=False)
    values: Any = field(default=None, hash=False, repr=False)
    """The component that it was frozen from."""


@dataclass(frozen=True)
class Modifier:
    """A change to the rules that a pitch carries besides its balls, such as a park's fan or an item."""

    id: str
    hooks: AnyHooks = field(compare=False, repr=False)
    values: Any = field(default=None, hash=False)
    """The component that it was frozen from."""
    position: Vec3 = (0.0, 0.0, 0.0)
    """Of its entity."""
