"""Loads SDL and starts its gamepad support, which needs no window of SDL's own."""

import sys
import warnings
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from engine.errors import UserError
from engine.platform.win32 import keep_xinput_loaded

_HINTS = {
    # SDL would turn SIGTERM into an event of its own, and nothing would end.
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    # The window is GLFW's, so SDL cannot know who has the focus. `Input` does.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",
    # On Windows, pads' messages then get a thread of their own.
    b"SDL_JOYSTICK_THREAD": b"1",
    # PlayStation pads rumble over Bluetooth only with this.
    b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": b"1",
    # `pad:a` is the button marked A, which Nintendo puts on the right.
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"1",
}

T = TypeVar("T")
_thread = ThreadPoolExecutor(1, "sdl")
"""One for the life of the program, since what SDL starts belongs to the thread that started it."""


def in_background(job: Callable[[], T]) -> Future[T]:
    return _thread.submit(job)


def at_once(job: Callable[[], T]) -> Future[T]:
    done: Future[T] = Future()
    done.set_result(job())
    return done


def on_sdl_thread(job: Callable[[], T]) -> Future[T]:
    """Runs a job that uses SDL's devices, after those before it.

    Starting SDL or finding a device can take seconds, so that is off the frame's thread. macOS allows SDL's
    events only on the main one.
    """
    return at_once(job) if sys.platform == "darwin" else in_background(job)


def load_sdl() -> Any:
    """The `sdl2` module. It takes 0.2 s, on any thread. Raises UserError if it will not load."""
    # PySDL2 announces where its library came from. `catch_warnings` is not safe on a thread.
    warnings.filterwarnings("ignore", module="sdl2")
    try:
        import sdl2
    except (ImportError, OSError, ValueError) as error:
        raise UserError(f"SDL would not load ({error}), so gamepads do not work.") from error
    return sdl2


def start_sdl(sdl: Any) -> None:
    """Starts SDL's gamepad support. Call it through `on_sdl_thread`. Raises UserError if it fails.

    SDL then stays started: stopping it unloads libraries, and under Wine their threads crash the program.
    """
    if sdl.SDL_WasInit(sdl.SDL_INIT_GAMECONTROLLER):
        return
    keep_xinput_loaded()
    for name, value in _HINTS.items():
        sdl.SDL_SetHint(name, value)
    if sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER):
        raise UserError(f"SDL would not start ({text_of(sdl.SDL_GetError())}), so gamepads do not work.")


def text_of(text: bytes | None) -> str:
    return (text or b"").decode(errors="replace")
