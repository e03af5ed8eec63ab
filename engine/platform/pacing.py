"""Frame pacing: when a frame starts and when it is shown. All the waiting is on input, never inside GL."""

import math

from engine.platform.host import Host
from engine.platform.overlap import Overlap
from engine.platform.refresh import RefreshMeter

IDLE_S = 0.25
"""The time between frames while nothing moves."""
_SWAP_LEAD_S = 0.003
"""How long before the display's next picture the swap is asked for."""
_BLOCKED_S = 0.001
_DEEPEST_QUEUE = 4
"""No driver takes more swaps than this before it blocks, unless it ignores vsync."""
_HURRY_GAP_S = 1.0


class Pacer:
    """Decides when each frame starts and is shown, so that the time from input to picture stays the same.

    A frame calls `start_frame`, updates, calls `show_previous`, draws, and calls `show_frame`.
    """

    def __init__(self, window: Host, fps: float | None) -> None:
        self._window, self._fps = window, fps
        self._meter = RefreshMeter(window.refresh_s)
        self.overlap = Overlap()
        self.busy_s = 0.0
        """The CPU's and the GPU's time, added up, for the last frame in which they took turns."""
        self._started = self._began = window.now()
        self._shown = self._hurried_at = -math.inf
        self._on_beat = False
        self._unshown = False
        self._swapped = self._swap_blocked = False
        """Whether the display is yet to take the last swap's picture, and whether that swap waited for it."""
        self._fence_tells = False
        """Whether it is the wait after a swap that ends on the display's beat. That one hears input."""
        self._taken = window.mark()

    @property
    def frame_s(self) -> float:
        """The longest that a frame lasts on a machine that keeps up: whole refreshes, enough for `fps`."""
        refresh_s = self._meter.period_s
        return refresh_s * max(1, math.ceil(1 / self._fps / refresh_s - 0.05)) if self._fps else refresh_s

    def start_frame(self, idle: bool) -> None:
        """Waits until the next frame is due. Input ends an idle wait."""
        window = self._window
        if idle:
            self.show_previous()
        self._wait_for_display()
        due = self._started + (1 / self._fps if self._fps else 0)
        self._wait_until(due)
        while idle and not window.has_events and (left := self._started + IDLE_S - window.now()) > 1e-6:
            window.wait(left)
        self._began = window.now()
        # Counting from when it was due keeps the rate true, unless the game has fallen behind.
        self._started = due if self._began - due < _SWAP_LEAD_S else self._began

    def show_previous(self) -> None:
        """Swaps in the picture that the GPU was left to draw during this update, if there is one."""
        if self._unshown:
            self._unshown = False
            self._swap()

    def show_frame(self) -> None:
        """Shows what has been drawn or, while the CPU and the GPU overlap, leaves it for the next frame."""
        window = self._window
        drawn, submitted = window.mark(), window.now()
        overlapped = self._swapped
        self._wait_for_display()
        if self.overlap.on:
            self._unshown = True
            self.overlap.note_overlapped(window.now() - self._began, self.frame_s)
            return
        window.wait_for(drawn)
        if not overlapped:  # or the times would include the picture before
            self.busy_s = window.now() - self._began
            self.overlap.note_in_turn(submitted - self._began, window.now() - submitted, self.frame_s)
        self._swap()
        self._wait_for_display()

    def _swap(self) -> None:
        """With vsync a swap may block until the display is ready, so most of that time is spent here."""
        window = self._window
        if window.refresh_s != self._meter.stated_s:
            self._meter = RefreshMeter(window.refresh_s)
        if self._follows_display and not self._fence_tells:
            self._wait_until(self._shown + self._meter.period_s - _SWAP_LEAD_S)
        asked = window.now()
        window.present()
        self._swap_blocked = self._follows_display and self._ended_on_beat(asked)
        self._swapped, self._taken = True, window.mark()

    def _wait_for_display(self) -> None:
        """A driver that queues swaps returns at once, and would let the game run ahead of the display."""
        if not self._swapped:
            return
        self._swapped, asked = False, self._window.now()
        self._window.wait_for(self._taken)
        self._fence_tells = self._follows_display and not self._swap_blocked and self._ended_on_beat(asked)
        was_on_beat, self._on_beat = self._on_beat, self._swap_blocked or self._fence_tells
        if self._on_beat:
            return
        # Either the driver has room in its queue or it ignores vsync. A few swaps in a hurry fill a queue,
        # which then keeps one length. If they do not block either, counting refreshes holds the rate.
        if was_on_beat and asked > self._hurried_at + _HURRY_GAP_S:
            self._shown, self._hurried_at = -math.inf, asked
        period_s = self._meter.period_s
        self._shown = max(self._shown + period_s, asked - _DEEPEST_QUEUE * period_s)

    @property
    def _follows_display(self) -> bool:
        return self._window.vsync and self._window.swap_blocks

    def _ended_on_beat(self, asked: float) -> bool:
        """Whether a wait for the display was long enough for its end to be taken as the display's beat."""
        if (now := self._window.now()) - asked <= _BLOCKED_S:
            return False
        self._shown = now
        self._meter.note(now)
        return True

    def _wait_until(self, time: float) -> None:
        while (left := time - self._window.now()) > 1e-6:
            self._window.wait(left)
