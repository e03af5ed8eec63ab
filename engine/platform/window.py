"""The GLFW window. Its input is stamped as it arrives, not once a frame."""

import os
import sys
from collections import deque
from time import perf_counter
from types import SimpleNamespace
from typing import Any, cast

import glfw
import moderngl

from engine.errors import UserError
from engine.input.events import Event
from engine.platform.fence import Fence
from engine.platform.host import Host
from engine.platform.keys import printed_on
from engine.platform.listener import SAMPLE_S, Listener
from engine.render.context import GL_VERSION

_HINTS = {
    glfw.CONTEXT_VERSION_MAJOR: GL_VERSION // 100,
    glfw.CONTEXT_VERSION_MINOR: GL_VERSION // 10 % 10,
    glfw.OPENGL_PROFILE: glfw.OPENGL_CORE_PROFILE,
    glfw.OPENGL_FORWARD_COMPAT: True,
    glfw.SCALE_TO_MONITOR: True,
    glfw.STENCIL_BITS: 0,
}
_LINUX_DISPLAY = "Run it in a desktop session, where DISPLAY or WAYLAND_DISPLAY is set."
_LINUX_GL = "On Debian or Ubuntu, install libgl1 and libgl1-mesa-dri."


class Window(Host):
    """A real window, with its GL context and the player's input.

    Raises UserError, saying what is missing, if there is no display or no OpenGL 3.3.
    """

    def __init__(self, title: str, size: tuple[int, int] = (1280, 720), visible: bool = True) -> None:
        super().__init__(size)
        self._handle = _open(title, size, visible)
        self.gl = self._gl = _wrap_context()
        self._fence = Fence()
        self._listener = Listener(self._handle)
        glfw.set_window_refresh_callback(self._handle, lambda _: setattr(self, "stale", True))
        self._applied: tuple[bool | None, bool, bool] = (None, False, True)
        self._windowed = (0, 0, *size)
        self._measure()

    @property
    def target(self) -> moderngl.Framebuffer:
        screen = self._gl.screen
        if screen.viewport[2:] != self.size:
            screen.viewport = screen.scissor = 0, 0, *self.size
        return screen

    @property
    def has_events(self) -> bool:
        return bool(self._listener.events)

    def now(self) -> float:
        return perf_counter()

    def poll(self) -> None:
        self._listener.poll()

    def wait(self, seconds: float) -> None:
        self._listener.wait(seconds)

    def take_events(self) -> tuple[float, list[Event]]:
        self._apply_wishes()
        self._measure()
        return self._listener.take()

    def finish(self) -> None:
        self._fence.place()
        while not self._fence.passed:
            self.wait(SAMPLE_S)

    def present(self) -> None:
        self.poll()
        glfw.swap_buffers(self._handle)
        self.poll()
        self._listener.pads.load()  # only now, so that the first frame never waits for SDL

    def rumble(self, pad: int, low: float, high: float, seconds: float) -> None:
        self._listener.pads.rumble(pad, low, high, seconds)

    def label(self, control: str) -> str:
        return printed_on(control) or super().label(control)

    def close(self) -> None:
        if self.gl is not None:
            self.gl = None
            self._listener.pads.close()
            self._gl.release()
            glfw.terminate()

    def _measure(self) -> None:
        width, height = glfw.get_framebuffer_size(self._handle)
        self.hidden = not (width and height) or bool(glfw.get_window_attrib(self._handle, glfw.ICONIFIED))
        self.closing = bool(glfw.window_should_close(self._handle))
        self.stale |= self.hidden or (width, height) != self.size
        if width and height:
            self.size = width, height

    def _apply_wishes(self) -> None:
        vsync, fullscreen, cursor = self._applied
        self._applied = self.vsync, self.fullscreen, self.cursor
        if self.fullscreen != fullscreen:
            self._change_mode()
        if (self.vsync, self.fullscreen) != (vsync, fullscreen):
            glfw.swap_interval(self.vsync)
            if monitor := self._monitor():
                self.refresh_s = 1 / (glfw.get_video_mode(monitor).refresh_rate or 60)
        if self.cursor != cursor:
            mode = glfw.CURSOR_NORMAL if self.cursor else glfw.CURSOR_HIDDEN
            glfw.set_input_mode(self._handle, glfw.CURSOR, mode)

    def _change_mode(self) -> None:
        if not (monitor := self._monitor() if self.fullscreen else None):
            glfw.set_window_monitor(self._handle, cast(Any, None), *self._windowed, glfw.DONT_CARE)
        else:
            self._windowed = (*glfw.get_window_pos(self._handle), *glfw.get_window_size(self._handle))
            mode = glfw.get_video_mode(monitor)
            glfw.set_window_monitor(self._handle, monitor, 0, 0, *mode.size, mode.refresh_rate)

    def _monitor(self) -> Any:
        """The one that holds the window's middle."""
        (x, y), (width, height) = glfw.get_window_pos(self._handle), glfw.get_window_size(self._handle)
        for monitor in glfw.get_monitors():
            left, top, wide, tall = glfw.get_monitor_workarea(monitor)
            if 0 <= x + width / 2 - left < wide and 0 <= y + height / 2 - top < tall:
                return monitor
        return glfw.get_primary_monitor()


def _wrap_context() -> moderngl.Context:
    """Finds GL through GLFW. By itself, moderngl searches the disk for it and guesses which is in use."""
    moderngl.init_context(
        SimpleNamespace(
            load_opengl_function=lambda name: glfw.get_proc_address(name) or 0, release=lambda: None
        )
    )
    return moderngl.get_context()


def _open(title: str, size: tuple[int, int], visible: bool) -> Any:
    # GLFW reports as errors what a platform merely lacks, such as a window's position on Wayland.
    reasons: deque[str] = deque(maxlen=1)
    glfw.set_error_callback(lambda _, text: reasons.append(os.fsdecode(text)))

    def failure(what: str, advice: str) -> str:
        return f"{what} ({''.join(reasons)}). {advice if sys.platform == 'linux' else ''}".strip()

    if not glfw.init():
        raise UserError(failure("There is no display to open a window on", _LINUX_DISPLAY))
    for hint, value in {**_HINTS, glfw.VISIBLE: visible}.items():
        glfw.window_hint(hint, value)
    if not (handle := glfw.create_window(*size, title, None, None)):
        glfw.terminate()
        raise UserError(failure("OpenGL 3.3 is not available: update the graphics driver", _LINUX_GL))
    glfw.make_context_current(handle)
    return handle
