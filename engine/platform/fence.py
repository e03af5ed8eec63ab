"""Asking whether the GPU has finished, without waiting for it. moderngl has no fences."""

import ctypes
from typing import Any

import glfw

_GPU_COMMANDS_COMPLETE = 0x9117
_FLUSH_COMMANDS = 0x1
_TIMEOUT_EXPIRED = 0x911B
_function: Any = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)


class Fence:
    """Tells when the GPU has finished a frame. Make it with the context current."""

    def __init__(self) -> None:
        pointer, flags, find = ctypes.c_void_p, ctypes.c_uint, glfw.get_proc_address
        self._make = _function(pointer, flags, flags)(find("glFenceSync"))
        self._ask = _function(flags, pointer, flags, ctypes.c_uint64)(find("glClientWaitSync"))
        self._delete = _function(None, pointer)(find("glDeleteSync"))
        self._sync: int | None = None

    def place(self) -> None:
        """Marks the end of what has been drawn so far."""
        self._delete(self._sync)
        self._sync = self._make(_GPU_COMMANDS_COMPLETE, 0)

    @property
    def passed(self) -> bool:
        """Also true if the driver fails, so that nothing waits for ever."""
        return bool(self._ask(self._sync, _FLUSH_COMMANDS, 0) != _TIMEOUT_EXPIRED)
