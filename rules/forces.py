"""Asking a `force` hook, which is written for one ball, about thousands."""

from collections.abc import Callable
from functools import partial
from itertools import repeat, starmap
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules.effects import AnyHooks

Point = tuple[Any, Any, Any]
"""Three floats, or three arrays with one number for each ball."""
Axes = list[list[float]]
"""Every ball's x, then every y, then every z."""

_FORCE = Struct("3d")


def on_many(hooks: AnyHooks, t: float, position: Point, velocity: Point, flying: NDArray[np.bool_]) -> Point:
    """The force on each ball. The hook is asked about just those that are `flying`, with plain floats."""
    balls = np.flatnonzero(flying)
    places, speeds = ([axis[balls].tolist() for axis in each] for each in (position, velocity))
    # A guarded hook offers this, since checking each answer by itself costs more than the hook does.
    ask = getattr(hooks.force, "in_bulk", None) or partial(answers, type(hooks).force)
    forces = np.zeros((3, len(flying)))
    forces[:, balls] = ask(hooks, t, places, speeds).T
    return forces[0], forces[1], forces[2]


def answers(
    force: Callable[..., Any], hooks: AnyHooks, t: float, places: Axes, speeds: Axes
) -> NDArray[np.float64]:
    """A row for each ball. Raises an error unless every answer is three numbers."""
    each = map(force, repeat(hooks), repeat(t), zip(*places, strict=True), zip(*speeds, strict=True))
    return np.frombuffer(b"".join(starmap(_FORCE.pack, each))).reshape(-1, 3)
