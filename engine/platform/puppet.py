"""Plays a game as a person would, with no display."""

from collections.abc import Callable

from PIL import Image

from engine.input.events import (
    ButtonEvent,
    Event,
    FocusEvent,
    MotionEvent,
    PointerEvent,
    Stick,
    StickEvent,
    TextEvent,
)
from engine.input.names import check_control, check_name
from engine.platform.game import Game
from engine.platform.virtual import VirtualWindow
from engine.render.offscreen import read_image
from engine.values import Vec2


class Puppet:
    """Plays a game as a person would, with no display, for tests and pictures.

    Each act runs at least one frame. Only `image` draws, so an hour of play takes moments.
    """

    def __init__(self, game: Game, fps: float = 60) -> None:
        if not isinstance(game.window, VirtualWindow):
            raise TypeError("a puppet needs a game with a VirtualWindow")
        self.game, self.window = game, game.window
        self._frame_s = 1 / fps

    @property
    def now(self) -> float:
        return self.window.now()

    def wait(self, seconds: float = 0) -> None:
        """Plays on for some seconds, and for at least one frame."""
        for _ in range(max(1, round(seconds / self._frame_s))):
            self.window.wait(self._frame_s)
            self.game.update()

    def until(self, done: Callable[[], object], seconds: float = 30) -> None:
        """Plays until `done()` is true. Raises TimeoutError after `seconds` of play."""
        limit = self.now + seconds
        while not done():
            if self.now > limit:
                raise TimeoutError(f"still waiting after {seconds} s of play")
            self.wait()

    def send(self, *events: Event) -> None:
        for event in events:
            self.window.send(event)
        self.wait()

    def press(self, control: str) -> None:
        """Holds down a control, or an action's first control."""
        self.send(self._button(control, True))

    def release(self, control: str) -> None:
        self.send(self._button(control, False))

    def tap(self, *controls: str) -> None:
        """Presses and lets go of each in turn, each within one frame."""
        for control in controls:
            self.send(self._button(control, True), self._button(control, False))

    def point(self, position: Vec2) -> None:
        """Moves the mouse to shares of the width and height, from the top left."""
        self.send(PointerEvent(self.now, position))

    def move_mouse(self, motion: Vec2) -> None:
        """Moves a captured mouse rightward and downward, by some pixels."""
        self.send(MotionEvent(self.now, motion))

    def click(self, position: Vec2) -> None:
        self.point(position)
        self.tap("mouse:left")

    def tilt(self, stick: Stick, tilt: Vec2) -> None:
        self.send(StickEvent(self.now, stick, tilt))

    def type(self, text: str) -> None:
        self.send(*(TextEvent(self.now, character) for character in text))

    def focus(self, focused: bool) -> None:
        self.send(FocusEvent(self.now, focused))

    def image(self) -> Image.Image:
        """Draws what the player sees. The window must be one that `draws`."""
        self.game.draw()
        return read_image(self.window.target)

    def _button(self, name: str, down: bool) -> ButtonEvent:
        bindings = self.game.input.bindings
        check_name(name, bindings)
        return ButtonEvent(self.now, check_control(next(iter(bindings.get(name, ())), name)), down)
