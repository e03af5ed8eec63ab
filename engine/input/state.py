"""The state of the input, which every event passes through, whoever sends it."""

import math
from collections.abc import Iterator

from engine.errors import unknown
from engine.input.controls import MENU_BINDINGS, Bindings, device_of
from engine.input.events import (
    ButtonEvent,
    Event,
    FocusEvent,
    MotionEvent,
    PadEvent,
    PointerEvent,
    Stick,
    StickEvent,
)
from engine.input.names import UnknownInputError, check_control, check_name
from engine.values import Vec2

REFOCUS_S = 0.25
"""A click this soon after the focus returns is the one that brought it back."""

# A stick counts as a button too. The gap between the two tilts keeps a trembling one from chattering.
_PRESS_TILT, _RELEASE_TILT = 0.6, 0.4
_CENTRED = (0.0, 0.0)


class Input:
    """Tells what the player is holding and has just pressed, by action or by control.

    Every event passes through it. A misspelt name raises UserError, with the likely spelling.
    """

    def __init__(self, bindings: Bindings | None = None) -> None:
        self.pointer: Vec2 | None = None
        self.mouse_motion = _CENTRED
        """How far a captured mouse has moved in this frame: rightward and downward, in about pixels."""
        self._captured = False
        self._free_pointer: Vec2 | None = None
        self.sticks: dict[Stick, Vec2] = {"left": _CENTRED, "right": _CENTRED}
        """Of all the gamepads, the one tilted furthest. `tilt` gives one pad's."""
        self.pads: dict[int, PadEvent] = {}
        """The gamepads by number, each as it arrived, with its `name` and `family`."""
        self.pad = 0
        """The number of the gamepad last used, or of any other, or 0."""
        self.focused = True
        self.device = "mouse"
        """The one last used: `key`, `mouse` or `pad`."""
        self.polled: set[str] = set()
        """The actions and controls that have been asked about, so that a menu can keep off them."""
        self._held: dict[tuple[int, str], frozenset[str]] = {}
        self._tilts: dict[Stick, dict[int, Vec2]] = {stick: {} for stick in self.sticks}
        self._refocused_at = -math.inf
        self._this_frame: list[ButtonEvent] = []
        self.bind(bindings or {})

    def bind(self, bindings: Bindings) -> None:
        """Replaces all the bindings. A held control keeps its old actions until it is let go."""
        self.bindings = {
            name: tuple(map(check_control, [controls] if isinstance(controls, str) else controls))
            for name, controls in {**MENU_BINDINGS, **bindings}.items()
        }

    def controls(self, action: str) -> tuple[str, ...]:
        """The controls that are bound to an action."""
        if action not in self.bindings:
            raise UnknownInputError(unknown("action", action, self.bindings))
        return self.bindings[action]

    def start_frame(self) -> None:
        """Forgets what was just pressed and released. `Game` calls it."""
        self._this_frame.clear()
        self.mouse_motion = _CENTRED

    def capture(self, captured: bool) -> None:
        """Holds the pointer in the middle, or puts it back where it was. `Game` calls it."""
        if captured and not self._captured:
            self._free_pointer, self.pointer = self.pointer, (0.5, 0.5)
        elif self._captured and not captured:
            self.pointer = self._free_pointer
        self._captured = captured

    def just_pressed(self, name: str, pad: int | None = None) -> bool:
        """Whether an action or a control went down in this frame, even if it is already up again."""
        check_name(name, self.bindings)
        self.polled.add(name)
        return any(pad in (None, event.pad) and event.pressed(name) for event in self._this_frame)

    def just_released(self, name: str, pad: int | None = None) -> bool:
        """Whether it came up in this frame."""
        check_name(name, self.bindings)
        return any(pad in (None, event.pad) and event.released(name) for event in self._this_frame)

    def held(self, name: str, pad: int | None = None) -> bool:
        """Whether an action or a control is down: anywhere, or on one `pad`. The keys and mouse are pad 0."""
        check_name(name, self.bindings)
        self.polled.add(name)
        return any(
            pad in (None, holder) and (name == control or name in actions)
            for (holder, control), actions in self._held.items()
        )

    def tilt(self, stick: Stick, pad: int) -> Vec2:
        """The tilt of one gamepad's stick."""
        return self._tilts[stick].get(pad, _CENTRED)

    def vector(self, left: str, right: str, down: str, up: str, pad: int | None = None) -> Vec2:
        """Four actions as a direction, each axis -1, 0 or 1."""
        across, rise = self.held(right, pad) - self.held(left, pad), self.held(up, pad) - self.held(down, pad)
        return float(across), float(rise)

    def accept(self, event: Event) -> Iterator[Event]:
        """The events that the game should see for a raw one. The state moves on as each is taken."""
        match event:
            case ButtonEvent():
                yield from self._button(event.time, event.pad, event.control, event.down)
            case StickEvent():
                tilt = event.tilt if self.focused else _CENTRED
                yield from self._stick(event.time, event.pad, event.stick, tilt)
            case FocusEvent():
                yield from self._focus(event)
            case PadEvent():
                yield from self._plug(event)
            case MotionEvent():
                if self._captured and self.focused:
                    (x, y), (right, down) = self.mouse_motion, event.motion
                    self.device, self.mouse_motion = "mouse", (x + right, y + down)
                    yield event
            case PointerEvent() if self._captured:
                self._free_pointer = event.position
            case PointerEvent():
                if self.pointer not in (None, event.position):
                    self.device = "mouse"
                self.pointer = event.position
                yield event
            case _:
                yield event

    def _button(self, time: float, pad: int, control: str, down: bool) -> Iterator[Event]:
        if down == ((pad, control) in self._held):
            return
        if not down:
            yield self._noted(time, pad, control, False, self._held.pop((pad, control)))
        elif self.focused and (device_of(control) != "mouse" or time > self._refocused_at + REFOCUS_S):
            self.device, self.pad = device_of(control), pad or self.pad
            actions = frozenset(name for name, controls in self.bindings.items() if control in controls)
            self._held[pad, control] = actions
            yield self._noted(time, pad, control, True, actions)

    def _noted(self, time: float, pad: int, control: str, down: bool, actions: frozenset[str]) -> ButtonEvent:
        event = ButtonEvent(time, control, down, pad=pad, actions=actions, known=frozenset(self.bindings))
        self._this_frame.append(event)
        return event

    def _stick(self, time: float, pad: int, stick: Stick, tilt: Vec2) -> Iterator[Event]:
        if tilt == self.tilt(stick, pad):
            return
        self._tilts[stick][pad] = x, y = tilt
        self.sticks[stick] = max(self._tilts[stick].values(), key=lambda each: math.hypot(*each))
        yield StickEvent(time, stick, tilt, pad=pad)
        for way, amount in (("left", -x), ("right", x), ("down", -y), ("up", y)):
            control = f"pad:{stick}-stick-{way}"
            needed = _RELEASE_TILT if (pad, control) in self._held else _PRESS_TILT
            yield from self._button(time, pad, control, amount >= needed)

    def _focus(self, event: FocusEvent) -> Iterator[Event]:
        self.focused = event.focused
        if event.focused:
            self._refocused_at = event.time
        else:
            tilted = (pad for tilts in self._tilts.values() for pad in tilts)
            for pad in sorted({*tilted, *(pad for pad, _ in self._held)}):
                yield from self._let_go(event.time, pad)
        yield event

    def _plug(self, event: PadEvent) -> Iterator[Event]:
        if event.connected:
            self.pads[event.pad] = event
        elif self.pads.pop(event.pad, None):
            yield from self._let_go(event.time, event.pad)
        if self.pad not in self.pads:
            self.pad = min(self.pads, default=0)
        yield event

    def _let_go(self, time: float, pad: int) -> Iterator[Event]:
        for stick in self.sticks:
            yield from self._stick(time, pad, stick, _CENTRED)
        for control in [control for holder, control in self._held if holder == pad]:
            yield from self._button(time, pad, control, False)
