"""What the benchmarks share."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from multiprocessing import get_context
from typing import ParamSpec, TypeVar
from unittest.mock import patch

from engine.errors import UserError
from tests.desktop import Desktop, missing_tools

P = ParamSpec("P")
T = TypeVar("T")


def apart(function: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
    """Calls a function in a fresh process, which shares no heap, import or GL context with this one."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments, **keywords).result()


@contextmanager
def private_display() -> Iterator[Desktop]:
    """Windows open on a display of their own, so that no key goes to the real one. It has software GL."""
    if tools := missing_tools():
        raise UserError(f"needs {' and '.join(tools)}")
    with Desktop() as desktop, patch.dict(os.environ, desktop.environment, clear=True):
        yield desktop


def without_rasteriser() -> AbstractContextManager[object]:
    """Mesa contexts made meanwhile take every call and draw nothing, which leaves the game's own cost."""
    return patch.dict(os.environ, GALLIUM_NOOP="1")


def quietly() -> None:
    """Silences this process. The peers talk as they start, which would break the table."""
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def ms(seconds: Sequence[float], share: float = 0.5) -> float:
    """The time below which a share of them lie, in milliseconds."""
    return sorted(seconds)[min(int(len(seconds) * share), len(seconds) - 1)] * 1000
