"""What Windows needs and GLFW and SDL leave undone. On other systems, these do nothing."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_TICK_MS = 1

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
    """SDL unloads XInput when it stops. Wine's has a thread that is still running then, and crashes."""
    if _libraries:
        _libraries.kernel32.LoadLibraryW("xinput1_4.dll")
