"""The one door that all input passes, whether a person, a test or a recording sends it."""

import math
from collections.abc import Iterator

from engine.input.controls import MENU_BINDINGS, Bindings, device_of
from engine.input.events import ButtonEvent, Event, FocusEvent, PointerEvent, Stick, StickEvent
from engine.values import Vec2

REFOCUS_S = 0.25
"""A click this soon after the focus returns is the one that brought it back."""

# A stick counts as a button too. The gap between the two tilts keeps a trembling one from chattering.
_PRESS_TILT, _RELEASE_TILT = 0.6, 0.4
_CENTRED = (0.0, 0.0)


class Input:
    """What is held, as of the last event let through."""

    def __init__(self, bindings: Bindings | None = None) -> None:
        self.pointer: Vec2 | None = None
        self.sticks: dict[Stick, Vec2] = {"left": _CENTRED, "right": _CENTRED}
        self.focused = True
        self.device = "mouse"
        """The one last used: `key`, `mouse` or `pad`."""
        self._held: dict[str, frozenset[str]] = {}
        self._refocused_at = -math.inf
        self.bind(bindings or {})

    def bind(self, bindings: Bindings) -> None:
        """Replaces all the bindings. A held control keeps its old actions until it is let go."""
        self.bindings = {name: tuple(controls) for name, controls in {**MENU_BINDINGS, **bindings}.items()}

    def held(self, name: str) -> bool:
        """Whether an action or a control is down."""
        return name in self._held or any(name in actions for actions in self._held.values())

    def vector(self, left: str, right: str, down: str, up: str) -> Vec2:
        """Four actions as a direction, each axis -1, 0 or 1."""
        return float(self.held(right) - self.held(left)), float(self.held(up) - self.held(down))

    def accept(self, event: Event) -> Iterator[Event]:
        """The events that the game should see for a raw one. The state moves on as each is taken."""
        match event:
            case ButtonEvent():
                yield from self._button(event.time, event.control, event.down)
            case StickEvent():
                yield from self._stick(event.time, event.stick, event.tilt if self.focused else _CENTRED)
            case FocusEvent():
                yield from self._focus(event)
            case PointerEvent():
                if self.pointer not in (None, event.position):
                    self.device = "mouse"
                self.pointer = event.position
                yield event
            case _:
                yield event

    def _button(self, time: float, control: str, down: bool) -> Iterator[Event]:
        if down == (control in self._held):
            return
        if not down:
            yield ButtonEvent(time, control, False, actions=self._held.pop(control))
        elif self.focused and (device_of(control) != "mouse" or time > self._refocused_at + REFOCUS_S):
            self.device = device_of(control)
            actions = frozenset(name for name, controls in self.bindings.items() if control in controls)
            self._held[control] = actions
            yield ButtonEvent(time, control, True, actions=actions)

    def _stick(self, time: float, stick: Stick, tilt: Vec2) -> Iterator[Event]:
        if tilt == self.sticks[stick]:
            return
        self.sticks[stick] = x, y = tilt
        yield StickEvent(time, stick, tilt)
        for way, amount in (("left", -x), ("right", x), ("down", -y), ("up", y)):
            control = f"pad:{stick}-stick-{way}"
            needed = _RELEASE_TILT if control in self._held else _PRESS_TILT
            yield from self._button(time, control, amount >= needed)

    def _focus(self, event: FocusEvent) -> Iterator[Event]:
        self.focused = event.focused
        if event.focused:
            self._refocused_at = event.time
        else:
            for stick in self.sticks:
                yield from self._stick(event.time, stick, _CENTRED)
            for control in tuple(self._held):
                yield from self._button(event.time, control, False)
        yield event
