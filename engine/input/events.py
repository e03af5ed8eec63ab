"""What a player does, each with the instant at which it happened."""

from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Literal

from engine.input.controls import PadFamily
from engine.input.names import check_name
from engine.values import Vec2

Stick = Literal["left", "right"]


@dataclass(frozen=True)
class Event:
    """Something that the player did, and when. A screen's `handle` is given each one."""

    time: float
    """Seconds on the window's clock, which is `time.perf_counter` for a real one."""
    pad: int = field(default=0, kw_only=True)
    """The number of the gamepad that it came from: the lowest that was free, from 1. Otherwise 0."""

    def pressed(self, name: str) -> bool:
        """Whether this is the press of an action or a control. A misspelt name is an error."""
        check_name(name, None)
        return False

    def released(self, name: str) -> bool:
        """Whether this is the letting go of an action or a control."""
        check_name(name, None)
        return False

    @property
    def interrupts(self) -> bool:
        """Whether the player has just lost hold of the game, so that it should pause."""
        return False


@dataclass(frozen=True)
class ButtonEvent(Event):
    """A key, a mouse button or a gamepad's button went down or up."""

    control: str
    """Such as `key:w`, `mouse:left` or `pad:a`. A key is named for its place on a US keyboard."""
    down: bool
    actions: frozenset[str] = field(default=frozenset(), kw_only=True)
    """Those bound to the control. `Input` fills them in."""
    known: frozenset[str] | None = field(default=None, kw_only=True, compare=False, repr=False)
    """All the game's actions, so that a misspelt one is noticed. `Input` fills them in too."""

    def pressed(self, name: str) -> bool:
        return self._is(name) and self.down

    def released(self, name: str) -> bool:
        return self._is(name) and not self.down

    def _is(self, name: str) -> bool:
        if name == self.control or name in self.actions:
            return True
        check_name(name, self.known)
        return False


@dataclass(frozen=True)
class PointerEvent(Event):
    """The mouse moved."""

    position: Vec2
    """Shares of the picture's width and height from its top left, so pixel density never matters."""


@dataclass(frozen=True)
class MotionEvent(Event):
    """The mouse moved while it was captured. No edge of the screen stops it."""

    motion: Vec2
    """Rightward and downward, in the mouse's own steps, which are about a pixel each."""


@dataclass(frozen=True)
class StickEvent(Event):
    """A gamepad's stick moved."""

    stick: Stick
    tilt: Vec2
    """From -1 to 1, rightward and upward."""


@dataclass(frozen=True)
class ScrollEvent(Event):
    """The wheel turned, in notches. A touchpad gives fractions."""

    x: float
    y: float


@dataclass(frozen=True)
class TextEvent(Event):
    """A character was typed, in the player's own layout."""

    text: str


@dataclass(frozen=True)
class DropEvent(Event):
    """Files were dragged onto the window."""

    paths: tuple[Path, ...]


@dataclass(frozen=True)
class FocusEvent(Event):
    """The window gained or lost the keyboard."""

    focused: bool

    @property
    def interrupts(self) -> bool:
        return not self.focused


@dataclass(frozen=True)
class PadEvent(Event):
    """A gamepad came or went."""

    connected: bool
    _: KW_ONLY
    name: str = "The gamepad"
    family: PadFamily = "generic"
    in_use: bool = True
    """Whether one that went had had a button pressed. A spare one going flat interrupts nobody."""

    @property
    def interrupts(self) -> bool:
        return self.in_use and not self.connected


@dataclass(frozen=True)
class UnknownPadEvent(Event):
    """Something like a gamepad was plugged in, and will do nothing, since its layout is unknown."""

    name: str
