"""Garbage collection that never stalls a frame in play."""

import ctypes
import gc
import sys
from typing import Self

import esper

_YOUNG_LIMIT = 2000
_GROWTH_LIMIT = 20_000
_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
"""glibc keeps the holes that a scene's arrays leave, which would add up over a long game."""


class Collector:
    """Keeps garbage collection from stalling a frame.

    While it is in use, Python collects only between frames, and then only what is new.

    A full collection takes as long as several frames. So it waits for a world to close, which is a change
    of scene, and is skipped even then unless the heap has grown.
    """

    def __enter__(self) -> Self:
        self._was_enabled = gc.isenabled()
        self._worlds = set(esper.list_worlds())
        self._blocks = sys.getallocatedblocks()
        gc.disable()
        gc.freeze()  # with the next, this makes all that there is old, and walks none of it
        gc.unfreeze()
        return self

    def __exit__(self, *_: object) -> None:
        if self._was_enabled:
            gc.enable()

    def after_frame(self) -> None:
        before, self._worlds = self._worlds, set(esper.list_worlds())
        closed = before - self._worlds
        if closed and sys.getallocatedblocks() > self._blocks + _GROWTH_LIMIT:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        elif gc.get_count()[0] > _YOUNG_LIMIT:
            gc.collect(1)
        if closed and _trim:
            _trim(0)
