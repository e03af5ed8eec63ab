"""Asking how far the GPU has got, without waiting for it. moderngl has no fences."""

from collections import deque
from collections.abc import Callable
from ctypes import c_uint, c_uint64, c_void_p
from weakref import WeakKeyDictionary

import moderngl

from engine.render.gl_calls import gl_function

_GPU_COMMANDS_COMPLETE = 0x9117
_TIMEOUT_EXPIRED = 0x911B
_KEPT = 256
"""Several frames' worth."""


class Fences:
    """Marks places among a context's commands. Each is deleted some frames later, or with the context."""

    def __init__(self, gl: moderngl.Context) -> None:
        self._make = gl_function(gl, "glFenceSync", c_uint, c_uint, result=c_void_p)
        self._ask = gl_function(gl, "glClientWaitSync", c_void_p, c_uint, c_uint64, result=c_uint)
        self._delete = gl_function(gl, "glDeleteSync", c_void_p)
        self._flush = gl_function(gl, "glFlush")
        self._kept: deque[int] = deque()

    def flush(self) -> None:
        """Has the driver start on what has been drawn so far, in a way that is safe on llvmpipe.

        llvmpipe gives each batch of work a lock, and may free it while the thread that finished the batch
        still holds it, which corrupts the heap. A sync object keeps the lock alive until it is asked about.
        """
        self._place()
        self._flush()

    def mark(self) -> Callable[[], bool]:
        """Flushes, and gives a check of whether all that came before is done. Use it within a frame or two.

        The check is also true if the driver fails, so that nothing waits for ever.
        """
        sync = self._place()
        self.flush()
        return lambda: bool(self._ask(sync, 0, 0) != _TIMEOUT_EXPIRED)

    def _place(self) -> int:
        if len(self._kept) == _KEPT:
            self._delete(self._kept.popleft())
        self._kept.append(self._make(_GPU_COMMANDS_COMPLETE, 0))
        return self._kept[-1]


_OF_CONTEXTS: WeakKeyDictionary[moderngl.Context, Fences] = WeakKeyDictionary()


def safe_flush(gl: moderngl.Context) -> Callable[[], None]:
    """A `Fences.flush` that a context's renderers share, so that the last fences of one outlive it."""
    if gl not in _OF_CONTEXTS:
        _OF_CONTEXTS[gl] = Fences(gl)
    return _OF_CONTEXTS[gl].flush
