"""What Windows needs and GLFW and SDL leave undone. On other systems, these do nothing."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_TICK_MS = 1
_IACE_DEFAULT, _PM_REMOVE = 0x10, 0x1
_MESSAGE_BYTES = 64

_libraries: Any = getattr(ctypes, "windll", None)


@contextmanager
def fine_timer() -> Iterator[None]:
    """Makes waits true to a millisecond. Otherwise they end on a tick of 15.6 ms, most of a frame."""
    if _libraries:
        _libraries.winmm.timeBeginPeriod(_TICK_MS)
    try:
        yield
    finally:
        if _libraries:
            _libraries.winmm.timeEndPeriod(_TICK_MS)


def name_in_taskbar(app_id: str) -> None:
    """Gives the process's windows a button of their own. Otherwise they get Python's, and its icon."""
    if _libraries:
        _libraries.shell32.SetCurrentProcessExplicitAppUserModelID(app_id)


def keep_xinput_loaded() -> None:
    """Pins XInput's library. SDL unloads it on stopping, and under Wine its thread then crashes."""
    if _libraries:
        _libraries.kernel32.LoadLibraryW("xinput1_4.dll")


def allow_input_method(window: int, allowed: bool) -> None:
    """Switches the input method on or off.

    GLFW drops every key that an input method takes, which for Chinese or Korean is all the letters.
    """
    if _libraries:
        _libraries.imm32.ImmAssociateContextEx(ctypes.c_void_p(window), None, _IACE_DEFAULT if allowed else 0)


def dispatch_messages() -> None:
    """Serves the calling thread's hidden windows. SDL hears of new pads through one, and never serves it."""
    if _libraries:
        message = ctypes.create_string_buffer(_MESSAGE_BYTES)
        while _libraries.user32.PeekMessageW(message, None, 0, 0, _PM_REMOVE):
            _libraries.user32.DispatchMessageW(message)
