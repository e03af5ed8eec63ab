"""What the frame loop needs of a window, real or not."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.closeable import Closeable
from engine.input.controls import plain_label
from engine.input.events import Event

if TYPE_CHECKING:
    import moderngl

_FENCE_S = 0.001 if sys.platform == "win32" else 0.00025
"""How often to ask whether the GPU is done. On Windows, GLFW would round a shorter wait down to none."""


class Host(Closeable, ABC):
    """The base of a `Game`'s window: a clock, a source of events and a place to draw.

    Close it, or use `with`.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        """In pixels. It is never 0: a window with no area keeps its last size, and is `hidden`."""
        self.hidden = False
        self.stale = True
        """Whether the picture has been lost, as by a resize. An idle game draws only then."""
        self.closing = False
        """Whether the player has asked to close it."""
        self.gl: moderngl.Context | None = None
        self.refresh_s = 1 / 60
        """The display's time between pictures, as far as the system tells it."""
        self.swap_blocks = True
        """Whether `present` hears no input while it waits for the display, so it should be called late."""
        self.vsync = True
        self.fullscreen = False
        self.typing = False
        """Whether keys may go to an input method, which composes text from them and so hides them."""
        self.captured = False
        """Whether the mouse is held in the window, and reports its motion instead of its place."""
        self.cursor = True
        """Changes to these five take effect at the next `take_events`."""

    @property
    @abstractmethod
    def has_events(self) -> bool: ...

    @property
    @abstractmethod
    def target(self) -> moderngl.Framebuffer:
        """The framebuffer to draw into, if there is `gl`."""

    @abstractmethod
    def now(self) -> float: ...

    @abstractmethod
    def poll(self) -> None:
        """Stamps and keeps whatever input has come. It is cheap, and the more often, the truer the stamps."""

    @abstractmethod
    def wait(self, seconds: float) -> None:
        """Sleeps for at most this long, stamping input as it comes. Input may end the sleep early."""

    @abstractmethod
    def take_events(self) -> tuple[float, list[Event]]:
        """An instant, and the input up to it in order. No later call gives an event from before it."""

    def mark(self) -> Callable[[], bool]:
        """Has the GPU start on what it has been given. The result tells whether it has got through that."""
        return lambda: True

    def wait_for(self, done: Callable[[], bool]) -> None:
        """Waits for what `mark` gave, stamping input meanwhile."""
        while not done():
            self.wait(_FENCE_S)

    def finish(self) -> None:
        """Waits until the picture is drawn."""
        self.wait_for(self.mark())

    @abstractmethod
    def present(self) -> None:
        """Shows the picture."""

    @abstractmethod
    def close(self) -> None: ...

    def rumble(self, pad: int, low: float, high: float, seconds: float) -> None:
        """Runs a gamepad's heavy and light motors, each from 0 to 1, if it has them."""

    def copy(self, text: str) -> None:
        """Puts text on the clipboard, if there is one."""

    def paste(self) -> str:
        """The text on the clipboard, if there is any."""
        return ""

    def label(self, control: str) -> str:
        """What the player would call a control."""
        return plain_label(control)
