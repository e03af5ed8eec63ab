"""Moving a GLFW window among the monitors."""

from dataclasses import replace
from typing import Any, cast

import glfw

from engine.platform.placement import ScreenRect, WindowPlacement
from engine.platform.x11 import server_grabbed

_NOWHERE = ScreenRect(0, 0, 0, 0)


class Placer:
    """Places a window, takes it in and out of fullscreen, and follows where the player drags it."""

    def __init__(self, window: Any, wanted: WindowPlacement | None) -> None:
        """Make it before the window is shown, so that nothing is seen to jump."""
        self._window = window
        self._has_position = glfw.get_platform() != glfw.PLATFORM_WAYLAND
        self._title_height = glfw.get_window_frame_size(window)[1]
        self.placement = self._fitted(wanted or WindowPlacement(glfw.get_window_size(window)))
        """Where it was last seen as an ordinary window: not minimised, and not fullscreen."""
        self._before_fullscreen = self.placement
        # The size comes second, because Windows rescales a window that moves to a monitor of another density.
        if self.placement.position is not None and self._has_position:
            glfw.set_window_pos(window, *self.placement.position)
        glfw.set_window_size(window, *self.placement.size)
        if self.placement.maximised:
            glfw.maximize_window(window)

    @property
    def monitor(self) -> Any:
        """The monitor that holds most of the window, or else the primary one. None if all are unplugged."""
        now = self._now()
        return max(glfw.get_monitors(), key=lambda each: now.overlap(_bounds(each)), default=None)

    @property
    def video_mode(self) -> Any:
        """The video mode of `monitor`, or None."""
        return (monitor := self.monitor) and _video_mode(monitor)

    def follow(self) -> None:
        """Brings `placement` up to date."""
        window, now = self._window, self._now()
        if glfw.get_window_monitor(window) or glfw.get_window_attrib(window, glfw.ICONIFIED) or 0 in now.size:
            return
        if not glfw.get_window_attrib(window, glfw.MAXIMIZED):
            self.placement = now
            return
        # A maximised window can be sent to another monitor, and should open on that one.
        normal = replace(self.placement, position=self.placement.position or now.position, maximised=True)
        monitor = self.monitor
        moved = now.position is not None and monitor and not normal.overlap(_bounds(monitor))
        self.placement = normal.fitted([_work_area(monitor)], self._title_height) if moved else normal

    def set_fullscreen(self, fullscreen: bool) -> None:
        if not fullscreen:
            back = self._fitted(self._before_fullscreen)
            (x, y), (width, height) = back.position or (0, 0), back.size
            glfw.set_window_monitor(self._window, cast(Any, None), x, y, width, height, glfw.DONT_CARE)
        elif mode := self.video_mode:
            self.follow()
            self._before_fullscreen = self._now()
            width, height = mode.size
            glfw.set_window_monitor(self._window, self.monitor, 0, 0, width, height, mode.refresh_rate)

    def _now(self) -> WindowPlacement:
        position = glfw.get_window_pos(self._window) if self._has_position else None
        return WindowPlacement(glfw.get_window_size(self._window), position)

    def _fitted(self, placement: WindowPlacement) -> WindowPlacement:
        return placement.fitted([_work_area(monitor) for monitor in glfw.get_monitors()], self._title_height)


def _video_mode(monitor: Any) -> Any:
    """None for a monitor that is off, which GLFW lists until it hears of the change."""
    try:
        return glfw.get_video_mode(monitor)
    except ValueError:  # pyGLFW follows the null pointer
        return None


def _bounds(monitor: Any) -> ScreenRect:
    mode = _video_mode(monitor)
    return ScreenRect(*glfw.get_monitor_pos(monitor), *mode.size) if mode else _NOWHERE


def _work_area(monitor: Any) -> ScreenRect:
    """The part that panels leave free. On X11, GLFW crashes if it is asked this of a monitor that is off."""
    with server_grabbed():
        return ScreenRect(*glfw.get_monitor_workarea(monitor)) if _video_mode(monitor) else _NOWHERE
