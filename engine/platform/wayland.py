"""The compositor's requests for pictures, which GLFW does not pass on.

Wayland never tells a window that it is minimised or covered: the requests just stop. A swap with vsync
waits for the next one, and so would wait for ever. The window swaps without vsync, and listens here instead.
"""

import ctypes
from ctypes import c_uint32, c_void_p
from time import perf_counter
from typing import Any

import glfw

_OVERDUE_S = 0.2
_SURFACE_FRAME = 3
"""The number of the request `wl_surface.frame`."""

_Done = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_uint32)


class FrameCallback:
    """Tells when the compositor wants the next picture. Make it only when GLFW is running on Wayland."""

    def __init__(self, window: Any) -> None:
        self._client = ctypes.CDLL("libwayland-client.so.0")
        self._client.wl_proxy_marshal_array_constructor.restype = c_void_p
        self._surface = c_void_p(glfw.get_wayland_window(window))
        self._interface = c_void_p.in_dll(self._client, "wl_callback_interface")
        self._listener = _Done(lambda *_: self.cancel())
        self._pending: c_void_p | None = None
        self._asked_at = 0.0

    @property
    def waiting(self) -> bool:
        """Whether an answer is still expected. It arrives while GLFW polls."""
        return self._pending is not None and not self.overdue

    @property
    def overdue(self) -> bool:
        """Whether the compositor has stopped showing the window."""
        return self._pending is not None and perf_counter() > self._asked_at + _OVERDUE_S

    def ask(self) -> None:
        """Requests the next callback. Call it before a swap, which sends the request with the picture."""
        if self._pending is None:
            new_id = c_void_p()
            self._pending = c_void_p(
                self._client.wl_proxy_marshal_array_constructor(
                    self._surface, _SURFACE_FRAME, ctypes.byref(new_id), ctypes.byref(self._interface)
                )
            )
            self._client.wl_proxy_add_listener(self._pending, ctypes.byref(self._listener), None)
            self._asked_at = perf_counter()

    def cancel(self) -> None:
        """Stops waiting for an answer."""
        if self._pending is not None:
            self._client.wl_proxy_destroy(self._pending)
            self._pending = None
