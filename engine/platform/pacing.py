"""When a frame starts and when it is shown. All the waiting is on input, never inside GL."""

import math

from engine.platform.host import Host
from engine.platform.refresh import RefreshMeter

IDLE_S = 0.25
"""The time between frames while nothing moves."""
_SWAP_LEAD_S = 0.003
"""How long before the display's next picture the swap is asked for."""
_BLOCKED_S = 0.001


class Pacer:
    """Decides when each frame starts and is shown."""

    def __init__(self, window: Host, fps: float | None) -> None:
        self._window, self._fps = window, fps
        self._started = self._shown = window.now()
        self._meter = RefreshMeter(window.refresh_s)

    @property
    def frame_s(self) -> float:
        """The longest that a frame lasts on a machine that keeps up: whole refreshes, enough for `fps`."""
        refresh_s = self._meter.period_s
        return refresh_s * max(1, math.ceil(1 / self._fps / refresh_s - 0.05)) if self._fps else refresh_s

    def start_frame(self, idle: bool) -> None:
        """Waits until the next frame is due. Input ends an idle wait."""
        window = self._window
        due = self._started + (1 / self._fps if self._fps else 0)
        self._wait_until(due)
        while idle and not window.has_events and (left := self._started + IDLE_S - window.now()) > 1e-6:
            window.wait(left)
        # Counting from when it was due keeps the rate true, unless the game has fallen behind.
        self._started = due if window.now() - due < _SWAP_LEAD_S else window.now()

    def show_frame(self) -> None:
        """With vsync, a swap blocks until the display is ready, so most of that time is spent here."""
        window = self._window
        if window.refresh_s != self._meter.stated_s:
            self._meter = RefreshMeter(window.refresh_s)
        if not (window.vsync and window.swap_blocks):
            window.present()
            return
        due = self._shown + self._meter.period_s
        self._wait_until(due - _SWAP_LEAD_S)
        asked = window.now()
        window.present()
        # A swap that blocked tells the display's beat. Where the driver ignores vsync, this keeps the beat.
        done = window.now()
        if done - asked > _BLOCKED_S:
            self._shown = done
            self._meter.note(done)
        else:
            self._shown = max(due, done)

    def _wait_until(self, time: float) -> None:
        while (left := time - self._window.now()) > 1e-6:
            self._window.wait(left)
