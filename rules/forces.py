"""Asking a `force` hook, which is written for one ball, about thousands."""

from collections.abc import Callable
from itertools import chain, repeat
from struct import pack
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules.effects import AnyHooks

Point = tuple[Any, Any, Any]
"""Three floats, or three arrays with one number for each ball."""


def on_many(hooks: AnyHooks, t: float, position: Point, velocity: Point, flying: NDArray[np.bool_]) -> Point:
    """The force on each ball. The hook is asked about just those that are `flying`, with plain floats."""
    balls = np.flatnonzero(flying)
    places, speeds = (
        list(zip(*[axis[balls].tolist() for axis in each], strict=True)) for each in (position, velocity)
    )
    forces = np.zeros((3, len(flying)))
    forces[:, balls] = _answers(hooks, t, places, speeds).T
    return forces[0], forces[1], forces[2]


def _answers(hooks: AnyHooks, t: float, places: list[Any], speeds: list[Any]) -> NDArray[np.float64]:
    """A guarded hook offers `in_bulk`, since checking each answer costs more than the hook does."""
    force: Callable[..., Any] = hooks.force
    if in_bulk := getattr(force, "in_bulk", None):
        answers: NDArray[np.float64] = in_bulk(hooks, t, places, speeds)
        return answers
    return as_rows(list(map(force, repeat(t), places, speeds)))


def as_rows(answers: list[Any]) -> NDArray[np.float64]:
    """Raises an error unless each is three numbers."""
    if set(map(len, answers)) != {3}:
        raise ValueError("a force is three numbers")
    return np.frombuffer(pack(f"{3 * len(answers)}d", *chain.from_iterable(answers))).reshape(-1, 3)
