"""Turns GLFW's callbacks into events, each stamped with the best that is known of when it happened."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from time import perf_counter
from typing import Any

import glfw

from engine.input import events
from engine.platform.gamepads import Gamepads
from engine.platform.keys import KEYS, mouse_control
from engine.platform.x11 import BUTTON, POINTER, ServerTimes

SAMPLE_S = 0.001
"""How often to ask about what cannot end a wait by itself, such as a gamepad."""
_SEEK_PADS_S = 0.05
"""How often to look for a first gamepad, which wakes another thread."""
_DELIVERY_S = 0.1
"""The longest that an event is believed to have taken on its way here."""


class Listener:
    """Turns GLFW's callbacks into events, each stamped with its time."""

    def __init__(self, window: Any) -> None:
        self.events: list[events.Event] = []
        self.server = ServerTimes() if glfw.get_platform() == glfw.PLATFORM_X11 else None
        self.pads = Gamepads()
        self.captured_at: tuple[float, float] | None = None
        """GLFW's last place for a captured cursor, which has no bounds. None while the cursor is free."""
        self._had_focus = bool(glfw.get_window_attrib(window, glfw.FOCUSED)) and self.server is None
        self._latest = self._polled_at = self._polled_before = perf_counter()
        self._seek_pads_at = 0.0
        self._guess: float | None = None
        """In a poll, when its events most likely came. None in a wait, which wakes as they come."""
        self._units = glfw.get_window_size(window)
        """The cursor is in the window's own units, which on a dense display are not pixels."""
        callbacks: dict[Callable[..., object], Callable[..., None]] = {
            glfw.set_key_callback: self._on_key,
            glfw.set_mouse_button_callback: self._on_mouse_button,
            glfw.set_cursor_pos_callback: self._on_pointer,
            glfw.set_scroll_callback: self._on_scroll,
            glfw.set_char_callback: self._on_character,
            glfw.set_window_focus_callback: self._on_focus,
            glfw.set_window_size_callback: self._on_resize,
            glfw.set_drop_callback: self._on_drop,
        }
        for register, callback in callbacks.items():
            register(window, callback)

    def poll(self, woken: bool = False) -> None:
        self._polled_before, self._polled_at = self._polled_at, perf_counter()
        middle = (self._polled_before + self._polled_at) / 2
        self._guess = self._polled_at if woken else middle
        if self.server is not None:
            self.server.peek()
        glfw.poll_events()
        if self.pads:
            self._sample_pads(middle)
        self._guess = None

    def wait(self, seconds: float) -> None:
        waiting = len(self.events)
        self.poll()
        if len(self.events) > waiting:
            return
        seconds = min(seconds, SAMPLE_S) if self.pads else seconds
        if self.server is None:
            glfw.wait_events_timeout(seconds)
        else:
            self.server.wait(seconds)
        self.poll(woken=True)

    def take(self) -> tuple[float, list[events.Event]]:
        self.poll()
        if not self.pads and self._polled_at >= self._seek_pads_at:
            self._seek_pads_at = self._polled_at + _SEEK_PADS_S
            self._sample_pads(self._polled_at)
        taken, self.events = self.events, []
        self._latest = max(self._latest, self._polled_at)
        return self._latest, taken

    def _sample_pads(self, time: float) -> None:
        for event in self.pads.sample(time):
            self._keep(replace(event, time=max(event.time, self._latest)))

    def _stamp(self, source: int) -> float:
        now = perf_counter()
        if (time := self._guess) is None:
            return now
        if self.server is not None:
            time = self.server.correct(source, time, self._polled_before - _DELIVERY_S, now)
        return max(time, self._latest)

    def _soonest(self) -> float:
        """A stamp for what needs no exact one. It must not push back those that follow."""
        return perf_counter() if self._guess is None else max(self._latest, self._polled_before)

    def _keep(self, *arrivals: events.Event) -> None:
        for event in arrivals:
            self.events.append(event)
            self._latest = event.time

    def _on_key(self, _: object, key: int, scancode: int, action: int, modifiers: int) -> None:
        time = self._stamp(scancode)
        if action != glfw.REPEAT and key in KEYS:
            self._keep(events.ButtonEvent(time, KEYS[key], action == glfw.PRESS))

    def _on_mouse_button(self, _: object, button: int, action: int, modifiers: int) -> None:
        self._keep(events.ButtonEvent(self._stamp(BUTTON), mouse_control(button), action == glfw.PRESS))

    def _on_pointer(self, window: Any, x: float, y: float) -> None:
        # Wayland reports no resize that the program asked for. Only on X11 is asking slow.
        if self.server is None:
            self._units = glfw.get_window_size(window)
        time, (width, height) = self._stamp(POINTER), self._units
        if (last := self.captured_at) is not None:
            self.captured_at = x, y
            self._keep(events.MotionEvent(time, (x - last[0], y - last[1])))
        elif width and height:
            self._keep(events.PointerEvent(time, (x / width, y / height)))

    def _on_resize(self, _: object, width: int, height: int) -> None:
        self._units = width, height

    def _on_scroll(self, _: object, x: float, y: float) -> None:
        self._keep(events.ScrollEvent(self._soonest(), x, y))

    def _on_character(self, _: object, code: int) -> None:
        self._keep(events.TextEvent(self._soonest(), chr(code)))

    def _on_focus(self, _: object, focused: int) -> None:
        # X11 reports a loss just before a new window's first gain.
        self._had_focus |= bool(focused)
        if self._had_focus:
            self._keep(events.FocusEvent(self._soonest(), bool(focused)))

    def _on_drop(self, _: object, paths: list[str]) -> None:
        self._keep(events.DropEvent(self._soonest(), tuple(map(Path, paths))))
