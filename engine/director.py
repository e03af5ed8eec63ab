"""Screens, and the stack that changes between them."""

from __future__ import annotations

from collections.abc import Callable
from itertools import filterfalse
from operator import attrgetter
from typing import TYPE_CHECKING

from engine.input.events import Event

if TYPE_CHECKING:
    import moderngl

    from engine.render.renderer import Renderer

_IDLE, _RUNS_BELOW, _SHOWS_BELOW = map(attrgetter, ("idle", "runs_below", "shows_below"))


class Screen:
    """One thing that the player looks at: a title, a level, a pause menu. Override what it needs."""

    idle = False
    """True while nothing on it moves, so that the loop can rest until there is input."""
    shows_below = False
    """The screen below is drawn first."""
    runs_below = False
    """The screen below is updated too. It still gets no events."""
    hides_cursor = False
    captures_mouse = False
    """The pointer is hidden and held in the middle, and `Input.mouse_motion` tells how the mouse moves."""
    captures_input = False
    """It takes keys for themselves, as in typing, so no shortcut of the whole game may answer them."""

    @property
    def takes_text(self) -> bool:
        """Whether an input method may compose its keys into letters."""
        return self.captures_input

    def handle(self, event: Event) -> None:
        """Takes each event, in the order in which they happened."""

    def update(self, now: float, dt: float) -> None:
        """Runs once a frame, when all input up to `now` has been handled."""

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        """Draws the screen. It may be skipped for any frame, so it must change nothing."""

    def covered(self) -> None:
        """Runs when another screen is put on top."""

    def uncovered(self) -> None:
        """Runs when the screen is on top again."""

    def close(self) -> None:
        """Runs when the screen has left the stack for good."""


class Director:
    """Keeps the stack of screens, and passes events, updates and drawing to those at its top.

    A change takes effect at once, but a screen that leaves is closed later, so it can finish its turn.
    """

    def __init__(self) -> None:
        self.screens: tuple[Screen, ...] = ()
        """From the bottom up."""
        self.changes = 0
        self._leaving: list[Screen] = []

    @property
    def top(self) -> Screen | None:
        return self.screens[-1] if self.screens else None

    @property
    def idle(self) -> bool:
        return all(map(_IDLE, self._reached(_RUNS_BELOW)))

    def push(self, screen: Screen) -> None:
        self.reset(*self.screens, screen)

    def pop(self) -> None:
        self.reset(*self.screens[:-1])

    def replace(self, screen: Screen) -> None:
        self.reset(*self.screens[:-1], screen)

    def reset(self, *screens: Screen) -> None:
        """Makes these the whole stack, from the bottom up."""
        before, self.screens = self.screens, screens
        self.changes += 1
        self._leaving = [screen for screen in (*self._leaving, *before[::-1]) if screen not in screens]
        if before and before[-1] in screens[:-1]:
            before[-1].covered()
        if screens and screens[-1] in before[:-1]:
            screens[-1].uncovered()

    def handle(self, event: Event) -> None:
        if self.screens:
            self.screens[-1].handle(event)

    def update(self, now: float, dt: float) -> None:
        """Updates the running screens, and any that arrives meanwhile, so none is drawn before an update."""
        done: list[Screen] = []
        while (screen := next(filterfalse(done.__contains__, self._reached(_RUNS_BELOW)), None)) is not None:
            done.append(screen)
            screen.update(now, dt)
        self._close_leavers()

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        for screen in self._reached(_SHOWS_BELOW):
            screen.draw(renderer, target)

    def close(self) -> None:
        self.reset()
        self._close_leavers()

    def _reached(self, passes: Callable[[Screen], bool]) -> tuple[Screen, ...]:
        first = len(self.screens) - 1
        while first > 0 and passes(self.screens[first]):
            first -= 1
        return self.screens[first:]

    def _close_leavers(self) -> None:
        while self._leaving:
            self._leaving.pop(0).close()
