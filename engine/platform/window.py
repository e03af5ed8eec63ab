"""The GLFW window. Its input is stamped as it arrives, not once a frame."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from time import perf_counter
from types import SimpleNamespace
from typing import Any, cast

import moderngl
from PIL.Image import Image

from engine.platform.window_creation import SIZE, hidden_window  # first, since it loads GLFW

# isort: split
import glfw

from engine.input.events import Event
from engine.platform.host import Host
from engine.platform.keys import key_label
from engine.platform.listener import SAMPLE_S, Listener
from engine.platform.placement import WindowPlacement
from engine.platform.placer import Placer
from engine.platform.refresh import likely_period
from engine.platform.wayland import FrameCallback
from engine.platform.win32 import allow_input_method, fine_timer
from engine.render.fences import Fences

_FRAMES_BEFORE_PADS = 2
"""Loading SDL would slow a first frame, and the first of a scene that follows a splash."""
_FOLLOW_S = 0.5
"""How often to ask where the window is, and its monitor's rate. GLFW has no event for a change of rate."""


class Window(Host):
    """A window on the desktop. Raises UserError, saying what is missing, without a display or OpenGL 3.3.

    `icons` is one picture in several sizes. `placement` is that of an earlier window, and overrides `size`.
    """

    def __init__(
        self,
        title: str,
        size: tuple[int, int] = SIZE,
        visible: bool = True,
        *,
        icons: Sequence[Image] = (),
        placement: WindowPlacement | None = None,
    ) -> None:
        super().__init__(size)
        self._handle = hidden_window(title, size)
        glfw.make_context_current(self._handle)
        self._placer = Placer(self._handle, placement)
        if icons:
            glfw.set_window_icon(self._handle, len(icons), cast(Any, icons))
        if visible:
            glfw.show_window(self._handle)
        self.gl = self._gl = _wrap_context()
        self._fences = Fences(self._gl)
        self._listener = Listener(self._handle)
        self.swap_blocks = glfw.get_platform() != glfw.PLATFORM_WAYLAND
        self._frame_callback = None if self.swap_blocks else FrameCallback(self._handle)
        glfw.set_window_refresh_callback(self._handle, self._on_picture_lost)
        glfw.set_framebuffer_size_callback(self._handle, self._on_reshaped)
        glfw.set_window_iconify_callback(self._handle, self._on_reshaped)
        self._shape: tuple[int, int, bool] | None = None
        """The size and whether it is minimised, until that may have changed. X11 is slow to tell."""
        self._applied: tuple[bool | None, bool, int, bool] = (None, False, glfw.CURSOR_NORMAL, True)
        self._follow_at, self._frames = self.now(), 0
        self._closers = closers = ExitStack()
        closers.callback(glfw.terminate)
        closers.callback(self._listener.pads.close)
        closers.callback(self._placer.follow)
        if self._frame_callback:
            closers.callback(self._frame_callback.cancel)
        closers.enter_context(fine_timer())
        self._measure()

    @property
    def placement(self) -> WindowPlacement:
        """The window's size and place. Keep it after closing, to open the next window there."""
        return self._placer.placement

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
        self._apply_changes()
        taken = self._listener.take()
        self._measure()
        return taken

    def mark(self) -> Callable[[], bool]:
        return self._fences.mark()

    def present(self) -> None:
        self.poll()
        if callback := self._frame_callback:
            callback.ask()
        glfw.swap_buffers(self._handle)
        self.poll()
        while callback and self.vsync and callback.waiting:
            self.wait(SAMPLE_S)
        self._frames += 1
        if self._frames == _FRAMES_BEFORE_PADS:
            self._listener.pads.load()

    def rumble(self, pad: int, low: float, high: float, seconds: float) -> None:
        self._listener.pads.rumble(pad, low, high, seconds)

    def copy(self, text: str) -> None:
        glfw.set_clipboard_string(None, text)  # type: ignore[arg-type]  # a window here is deprecated

    def paste(self) -> str:
        text = cast(bytes | None, glfw.get_clipboard_string(cast(Any, None)))
        return (text or b"").decode(errors="replace")

    def label(self, control: str) -> str:
        return key_label(control) or super().label(control)

    def close(self) -> None:
        if self.gl is not None:
            self.gl = None
            self._gl.release()
        self._closers.close()

    def _on_picture_lost(self, _: object) -> None:
        self.stale = True
        if self._frame_callback:
            # A compositor that has resized the window may show nothing until it gets a picture of that size.
            self._frame_callback.cancel()

    def _on_reshaped(self, *_: object) -> None:
        self._shape = None

    def _measure(self) -> None:
        if self._shape is None or self.now() >= self._follow_at:
            minimised = bool(glfw.get_window_attrib(self._handle, glfw.ICONIFIED))
            self._shape = *glfw.get_framebuffer_size(self._handle), minimised
        width, height, minimised = self._shape
        overdue = bool(self._frame_callback and self._frame_callback.overdue)
        self.hidden = not (width and height) or minimised or overdue
        self.closing = bool(glfw.window_should_close(self._handle))
        self.stale |= self.hidden or (width, height) != self.size
        if width and height:
            self.size = width, height
        if not self.hidden and self.now() >= self._follow_at:
            self._follow_at = self.now() + _FOLLOW_S
            self._placer.follow()
            if mode := self._placer.video_mode:
                self.refresh_s = likely_period(mode.refresh_rate)

    def _apply_changes(self) -> None:
        vsync, fullscreen, cursor, typing = self._applied
        mode = glfw.CURSOR_NORMAL if self.cursor else glfw.CURSOR_HIDDEN
        mode = glfw.CURSOR_DISABLED if self.captured else mode
        self._applied = self.vsync, self.fullscreen, mode, self.typing
        if self.fullscreen != fullscreen:
            self._placer.set_fullscreen(self.fullscreen)
            self._shape = None
            self._follow_at = self.now() + _FOLLOW_S  # X11 and Wayland take a moment to obey
        if (self.vsync, self.fullscreen) != (vsync, fullscreen):
            glfw.swap_interval(self.vsync and self.swap_blocks)
        if mode != cursor:
            glfw.set_input_mode(self._handle, glfw.CURSOR, mode)
            if self.captured and glfw.raw_mouse_motion_supported():  # with no desktop acceleration
                glfw.set_input_mode(self._handle, glfw.RAW_MOUSE_MOTION, True)
            self._listener.captured_at = glfw.get_cursor_pos(self._handle) if self.captured else None
        if self.typing != typing and glfw.get_platform() == glfw.PLATFORM_WIN32:
            allow_input_method(cast(Any, glfw).get_win32_window(self._handle), self.typing)


def _wrap_context() -> moderngl.Context:
    """Finds GL through GLFW. By itself, moderngl searches the disk for it and guesses which is in use."""
    moderngl.init_context(
        SimpleNamespace(
            load_opengl_function=lambda name: glfw.get_proc_address(name) or 0, release=lambda: None
        )
    )
    return moderngl.get_context()
