"""Garbage collection that never stalls a frame in play."""

import ctypes
import gc
import sys
from typing import Self

import esper

_YOUNG_LIMIT = 2000
_GROWTH_LIMIT = 20_000
_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_trim = getattr(_libc, "malloc_trim", None)
"""glibc keeps the holes that a scene's arrays leave, which would add up over a long game."""
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def give_back_large_blocks() -> None:
    """Has glibc return each freed block of a megabyte or more, such as a picture, to the system.

    By itself it keeps them all once one is freed. That suits only a game that makes such blocks every frame.
    """
    if tune := getattr(_libc, "mallopt", None):
        tune(_M_MMAP_THRESHOLD, 2**20)
        tune(_M_TRIM_THRESHOLD, 2**22)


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
        if before != self._worlds and _trim:
            _trim(0)
