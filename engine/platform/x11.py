"""What GLFW leaves undone on X11: chiefly, it throws away the times that the server puts on input.

A software renderer blocks inside a draw call for many milliseconds, and no polling can help that.
These times are true to the millisecond however late they are read.
"""

import ctypes
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_int, c_uint, c_ulong, c_void_p
from select import select
from typing import Any

import glfw

POINTER, BUTTON = -1, -2
"""The sources of input that are not keys. A key's is its scan code."""

_KEYS, _BUTTONS, _MOTION = (2, 3), (4, 5), 6
_WHEEL = range(4, 8)
_TICK_S = 0.001
_WRAP_S = 2**32 * _TICK_S
_EVENT_BYTES = 192


class _InputEvent(ctypes.Structure):
    """What XKeyEvent, XButtonEvent and XMotionEvent have in common."""

    _fields_ = (
        ("type", c_int), ("serial", c_ulong), ("sent", c_int), ("display", c_void_p),
        ("windows", c_ulong * 3), ("time", c_ulong), ("places", c_int * 4),
        ("state", c_uint), ("code", c_uint),
    )  # fmt: skip


_Predicate = ctypes.CFUNCTYPE(c_int, c_void_p, ctypes.POINTER(_InputEvent), c_void_p)


def _connection() -> tuple[ctypes.CDLL, c_void_p]:
    display = glfw.get_x11_display()  # type: ignore[no-untyped-call]
    return ctypes.CDLL("libX11.so.6"), ctypes.cast(display, c_void_p)


@contextmanager
def server_grabbed() -> Iterator[None]:
    """Grabs the X server, so that no other program can switch a monitor off. Be brief."""
    if glfw.get_platform() != glfw.PLATFORM_X11:
        yield
        return
    xlib, display = _connection()
    xlib.XGrabServer(display)
    try:
        yield
    finally:
        xlib.XUngrabServer(display)
        xlib.XFlush(display)


class ServerTimes:
    """Gives input the X server's own times. Make it only when GLFW is running on X11."""

    def __init__(self) -> None:
        self._xlib, self._display = _connection()
        self._times: defaultdict[int, deque[float]] = defaultdict(deque)
        self._note_each = _Predicate(self._note)
        self._unused = ctypes.create_string_buffer(_EVENT_BYTES)

    def wait(self, seconds: float) -> None:
        """Sleeps until there is input, and leaves it unread."""
        if not self._xlib.XPending(self._display):
            select([self._xlib.XConnectionNumber(self._display)], [], [], seconds)

    def peek(self) -> None:
        """Notes the times of what GLFW is about to read. A search that matches nothing takes nothing away."""
        self._times.clear()
        self._xlib.XCheckIfEvent(self._display, self._unused, self._note_each, None)

    def correct(self, source: int, guess: float, earliest: float, now: float) -> float:
        """The time of the source's next event: the guess, unless the server knows better."""
        if not self._times[source]:
            return now
        tick = now - (now - self._times[source].popleft()) % _WRAP_S
        # A server on another machine has another clock, which this check turns away.
        if tick < earliest or tick <= guess <= tick + _TICK_S:
            return guess
        return min(tick + _TICK_S / 2, now)

    def _note(self, display: int, pointer: Any, argument: int) -> bool:
        event = pointer.contents
        if event.type in _KEYS:
            self._times[event.code].append(event.time * _TICK_S)
        elif event.type == _MOTION or (event.type in _BUTTONS and event.code not in _WHEEL):
            self._times[POINTER if event.type == _MOTION else BUTTON].append(event.time * _TICK_S)
        return False
