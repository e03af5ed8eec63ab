"""Stands in for the machine behind GLFW: monitors of any density and rate, a GPU, and a clock."""

import math
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace

import glfw

from engine.platform import gamepads, listener, sdl, win32, window

_IGNORED = (
    "set_error_callback", "make_context_current", "terminate", "set_input_mode", "show_window",
    "set_window_icon",
)  # fmt: skip
_CALLBACKS = (
    "key", "mouse_button", "cursor_pos", "scroll", "char", "window_focus", "window_size", "drop",
    "window_refresh", "framebuffer_size", "window_iconify",
)  # fmt: skip


TITLE_HEIGHT = 30


@dataclass
class FakeMonitor:
    area: tuple = (0, 0, 1920, 1080)
    hz: float = 60
    stated_hz: int = 60
    on: bool = True
    """GLFW lists a monitor for a moment after it is switched off."""


class FakeGlfw:
    def __init__(self, monkeypatch):
        self.time, self.sdl = 0.0, None
        self.units, self.density = (1280, 720), 1
        self.position, self.iconified, self.maximised, self.fullscreen_on = (100, 100), False, False, None
        self.monitors = [FakeMonitor()]
        self.tick_s = 0
        """Waits end only on a tick of this length, unless the program asks for a finer one."""
        self.queued_pictures = 0
        """How many swaps the driver takes without blocking."""
        self.fences_wait_for_display = False
        """Whether the GPU starts on nothing that follows a swap until that picture is shown."""
        self.platform = glfw.PLATFORM_COCOA
        self.input_method = True
        """Whether Windows has one on the window. It takes the letter keys."""
        self._unflushed_s = self._gpu_free_at = 0.0
        self.shown, self.fine_timers = [], []
        self.hints, self.swaps, self.blocked = {}, [], 0.0
        self._interval = 0
        self._callbacks, self._queue = {}, []
        winmm = SimpleNamespace(
            timeBeginPeriod=self.fine_timers.append, timeEndPeriod=self.fine_timers.remove
        )
        shell32 = SimpleNamespace(SetCurrentProcessExplicitAppUserModelID=partial(setattr, self, "app_id"))
        kernel32 = win32._libraries.kernel32 if win32._libraries else SimpleNamespace(LoadLibraryW=len)
        imm32 = SimpleNamespace(ImmAssociateContextEx=lambda _, __, on: setattr(self, "input_method", on))
        user32 = SimpleNamespace(PeekMessageW=lambda *_: False)
        libraries = SimpleNamespace(
            winmm=winmm, shell32=shell32, kernel32=kernel32, imm32=imm32, user32=user32
        )
        monkeypatch.setattr(win32, "_libraries", libraries)
        answers = {
            "init": lambda: True,
            "window_hint": self.hints.__setitem__,
            "window_hint_string": self.hints.__setitem__,
            "create_window": lambda *_: "window",
            "get_platform": lambda: self.platform,
            "get_win32_window": lambda _: 1,
            "get_window_size": lambda _: self.units,
            "get_window_pos": lambda _: self.position,
            "set_window_pos": lambda _, *position: setattr(self, "position", position),
            "set_window_size": lambda _, *units: setattr(self, "units", units),
            "maximize_window": lambda _: setattr(self, "maximised", True),
            "get_window_frame_size": lambda _: (0, TITLE_HEIGHT, 0, 0),
            "get_window_monitor": lambda _: self.fullscreen_on,
            "set_window_monitor": self._set_monitor,
            "get_framebuffer_size": lambda _: tuple(round(side * self.density) for side in self.units),
            "get_window_attrib": lambda _, name: {
                glfw.ICONIFIED: self.iconified,
                glfw.MAXIMIZED: self.maximised,
            }.get(name, True),
            "window_should_close": lambda _: False,
            "get_monitors": lambda: self.monitors,
            "get_monitor_pos": lambda monitor: monitor.area[:2],
            "get_monitor_workarea": self._work_area,
            "get_video_mode": self._video_mode,
            "get_key_name": lambda *_: None,
            "swap_interval": partial(setattr, self, "_interval"),
            "swap_buffers": self._swap,
            "poll_events": self._deliver,
            "wait_events_timeout": self._wait,
        }
        answers |= dict.fromkeys(_IGNORED, lambda *_: None)
        answers |= {f"set_{name}_callback": partial(self._register, name) for name in _CALLBACKS}
        for name, answer in answers.items():
            monkeypatch.setattr(glfw, name, answer, raising=not name.endswith("win32_window"))
        for module in (window, listener):
            monkeypatch.setattr(module, "perf_counter", lambda: self.time)
        # Unless a test has loaded SDL itself, no real pad may join in at some chance moment.
        monkeypatch.setattr(gamepads, "load_sdl", lambda: self.sdl)
        monkeypatch.setattr(sdl, "_thread", SimpleNamespace(submit=sdl.at_once))
        monkeypatch.setattr(window, "_wrap_context", lambda: None)
        monkeypatch.setattr(window, "Fences", lambda _: SimpleNamespace(mark=self._mark))

    def play(self, game, seconds):
        end = self.time + seconds
        while self.time < end:
            assert game.running
            game.frame()

    def send(self, callback, *arguments, after=0):
        self._queue.append((self.time + after, callback, arguments))
        self._queue.sort(key=lambda entry: entry[0])

    def resize(self, units, density=1):
        self.units, self.density = units, density
        self.send("window_size", *units)
        self.send("framebuffer_size", *(round(side * density) for side in units))

    def minimise(self, iconified):
        self.iconified = iconified
        self.send("window_iconify", iconified)

    def work(self, cpu_s=0, gpu_s=0):
        """The GPU starts on its share at the next fence or swap."""
        self.time += cpu_s
        self._unflushed_s += gpu_s

    def _mark(self):
        self._gpu_free_at, self._unflushed_s = max(self._gpu_free_at, self.time) + self._unflushed_s, 0
        return lambda done_at=self._gpu_free_at: self.time >= done_at

    def _work_area(self, monitor):
        assert monitor.on, "on X11 this is a segmentation fault"
        return monitor.area

    def _video_mode(self, monitor):
        if not monitor.on:
            raise ValueError("NULL pointer access")
        return SimpleNamespace(size=monitor.area[2:], refresh_rate=monitor.stated_hz)

    def _set_monitor(self, _, monitor, x, y, width, height, rate):
        self.fullscreen_on, self.position = monitor, monitor.area[:2] if monitor else (x, y)
        self.units = width, height
        if monitor:  # Wayland does not report the size that a program goes back to
            self.send("window_size", width, height)

    def _register(self, name, *arguments):
        self._callbacks[name] = arguments[-1]

    def _deliver(self):
        while self._queue and self._queue[0][0] <= self.time:
            _, callback, arguments = self._queue.pop(0)
            composing = self.platform == glfw.PLATFORM_WIN32 and self.input_method
            if not (composing and callback == "key" and glfw.KEY_A <= arguments[0] <= glfw.KEY_Z):
                self._callbacks[callback]("window", *arguments)

    def _wait(self, seconds):
        end = self.time + seconds
        if self.tick_s:
            tick = min([self.tick_s, *(ms / 1000 for ms in self.fine_timers)])
            end = math.ceil(end / tick) * tick
        self.time = min([end, *(entry[0] for entry in self._queue[:1])])
        self._deliver()

    def _swap(self, _):
        """Each picture takes the first refresh that is free once it is drawn."""
        self._mark()
        if self._interval:
            under = [each for each in self.monitors if each.area[0] <= self.position[0]] or self.monitors
            period = 1 / under[-1].hz
            free = max(self._gpu_free_at, self.shown[-1] + period / 2 if self.shown else 0)
            self.shown.append((math.floor(free / period) + 1) * period)
            if self.fences_wait_for_display:
                self._gpu_free_at = self.shown[-1]
            held_until = (
                self.shown[-1 - self.queued_pictures] if len(self.shown) > self.queued_pictures else 0
            )
            wait = max(0, held_until - self.time)
            self.time += wait
            self.blocked += wait
        self.swaps.append(self.time)
