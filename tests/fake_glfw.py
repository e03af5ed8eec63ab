"""Stands in for the machine behind GLFW: a display of any density, and a clock."""

from functools import partial
from types import SimpleNamespace

import glfw

from engine.platform import gamepads, listener, window

_IGNORED = ("set_error_callback", "make_context_current", "terminate", "set_input_mode", "set_window_monitor")
_CALLBACKS = (
    "key", "mouse_button", "cursor_pos", "scroll", "char", "window_focus", "window_size", "drop",
    "window_refresh",
)  # fmt: skip


class FakeGlfw:
    def __init__(self, monkeypatch):
        self.time, self.sdl = 0.0, None
        self.units, self.density = (1280, 720), 1
        self.iconified = False
        self.refresh_hz = 60
        self.hints, self.swaps, self.blocked = {}, [], 0.0
        self._interval = 0
        self._callbacks, self._queue = {}, []
        monitor = SimpleNamespace(size=(1920, 1080))
        answers = {
            "init": lambda: True,
            "window_hint": self.hints.__setitem__,
            "create_window": lambda *_: "window",
            "get_platform": lambda: glfw.PLATFORM_COCOA,
            "get_window_size": lambda _: self.units,
            "get_window_pos": lambda _: (0, 0),
            "get_framebuffer_size": lambda _: tuple(round(side * self.density) for side in self.units),
            "get_window_attrib": lambda _, name: self.iconified if name == glfw.ICONIFIED else True,
            "window_should_close": lambda _: False,
            "get_monitors": list,
            "get_primary_monitor": lambda: monitor,
            "get_video_mode": lambda _: SimpleNamespace(size=monitor.size, refresh_rate=self.refresh_hz),
            "get_key_name": lambda *_: None,
            "swap_interval": partial(setattr, self, "_interval"),
            "swap_buffers": self._swap,
            "poll_events": self._deliver,
            "wait_events_timeout": self._wait,
        }
        answers |= dict.fromkeys(_IGNORED, lambda *_: None)
        answers |= {f"set_{name}_callback": partial(self._register, name) for name in _CALLBACKS}
        for name, answer in answers.items():
            monkeypatch.setattr(glfw, name, answer)
        for module in (window, listener):
            monkeypatch.setattr(module, "perf_counter", lambda: self.time)
        # Unless a test has loaded SDL itself, no real pad may join in at some chance moment.
        monkeypatch.setattr(gamepads, "load_sdl", lambda: self.sdl)
        monkeypatch.setattr(gamepads, "Thread", lambda target, **_: SimpleNamespace(start=target))
        monkeypatch.setattr(window, "_wrap_context", lambda: None)
        monkeypatch.setattr(window, "Fence", lambda: SimpleNamespace(place=lambda: None, passed=True))

    def send(self, callback, *arguments, after=0):
        self._queue.append((self.time + after, callback, arguments))
        self._queue.sort(key=lambda entry: entry[0])

    def resize(self, units, density=1):
        self.units, self.density = units, density
        self.send("window_size", *units)

    def _register(self, name, *arguments):
        self._callbacks[name] = arguments[-1]

    def _deliver(self):
        while self._queue and self._queue[0][0] <= self.time:
            _, callback, arguments = self._queue.pop(0)
            self._callbacks[callback]("window", *arguments)

    def _wait(self, seconds):
        self.time = min([self.time + seconds, *(entry[0] for entry in self._queue[:1])])
        self._deliver()

    def _swap(self, _):
        wait = -self.time % (1 / self.refresh_hz) if self._interval else 0
        self.time += wait
        self.blocked += wait
        self.swaps.append(self.time)
