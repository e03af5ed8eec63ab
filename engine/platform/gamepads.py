"""The gamepads, read through SDL: it knows today's pads and can shake them, and GLFW does neither."""

import math
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from engine.errors import UserError
from engine.input.controls import PadFamily
from engine.input.events import ButtonEvent, Event, PadEvent, Stick, StickEvent, UnknownPadEvent
from engine.platform.sdl import in_background, load_sdl, on_sdl_thread, start_sdl, text_of
from engine.platform.win32 import dispatch_messages
from engine.values import Vec2

DEAD_ZONE = 0.12
# These three are in the order of SDL's enums.
_BUTTONS = (
    "a", "b", "x", "y", "back", "guide", "start", "left-thumb", "right-thumb", "left-bumper", "right-bumper",
    "dpad-up", "dpad-down", "dpad-left", "dpad-right",
    "share", "paddle-1", "paddle-2", "paddle-3", "paddle-4", "touchpad",
)  # fmt: skip
_STICKS: tuple[Stick, ...] = ("left", "right")
_TRIGGERS = ("left-trigger", "right-trigger")
_PRESS_PULL, _RELEASE_PULL = 0.25, 0.15
"""A light pull presses, so that a swing is not late by the trigger's travel."""
_FULL_AXIS, _FULL_RUMBLE = 32_767, 65_535
_FAMILIES: dict[PadFamily, tuple[str, ...]] = {
    "xbox": ("XBOXONE",),
    "playstation": ("PS3", "PS4", "PS5"),
    "nintendo": tuple(
        f"NINTENDO_SWITCH_{kind}" for kind in ("PRO", "JOYCON_LEFT", "JOYCON_RIGHT", "JOYCON_PAIR")
    ),
}
"""By SDL's types."""


class PadInfo(NamedTuple):
    """Something plugged in that may be a gamepad."""

    position: int
    """In SDL's list, until that next changes."""
    name: str
    family: PadFamily | None
    """None if SDL does not know its layout."""


@dataclass
class _OpenPad:
    handle: Any
    number: int
    name: str
    used: bool = False
    axes: list[float] = field(default_factory=lambda: [0.0] * 4)
    pulled: set[str] = field(default_factory=set)


def describe_all() -> list[PadInfo]:
    """What is plugged in, without opening any of it. Raises UserError if SDL will not load."""

    def describe() -> list[PadInfo]:
        start_sdl(sdl := load_sdl())
        return list(_devices(sdl).values())

    return on_sdl_thread(describe).result()


def _devices(sdl: Any) -> dict[int, PadInfo]:
    """By SDL's instance id. Wheels, throttles and the like are left out."""
    families = {
        getattr(sdl, f"SDL_CONTROLLER_TYPE_{kind}"): family
        for family, kinds in _FAMILIES.items()
        for kind in kinds
    }
    pad_like = sdl.SDL_JOYSTICK_TYPE_UNKNOWN, sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER
    found = {}
    for index in range(sdl.SDL_NumJoysticks()):
        name, family = text_of(sdl.SDL_JoystickNameForIndex(index)) or "Gamepad", None
        if sdl.SDL_IsGameController(index):
            family = families.get(sdl.SDL_GameControllerTypeForIndex(index), "generic")
        if family or sdl.SDL_JoystickGetDeviceType(index) in pad_like:
            found[sdl.SDL_JoystickGetDeviceInstanceID(index)] = PadInfo(index, name, family)
    return found


class Gamepads:
    """Gives every pad's doings as events, and never waits for SDL.

    There are none before `load`, or if SDL will not load. Close it.
    """

    def __init__(self) -> None:
        self._reader = _Reader()
        self._loading: Future[None] | None = None
        self._reading: Future[list[Event]] | None = None

    def __bool__(self) -> bool:
        return bool(self._reader)

    def load(self) -> Future[None]:
        """Starts loading SDL in the background, once."""
        if self._loading is None:
            self._loading = in_background(self._reader.load)
        return self._loading

    def sample(self, time: float) -> list[Event]:
        """Asks for a reading, to be stamped with `time`, and gives the events of those that are complete."""
        events = self._collect()
        if self._reading is None and self._loading is not None and self._loading.done():
            self._reading = on_sdl_thread(lambda: list(self._reader.read(time)))
        return events + self._collect()

    def rumble(self, number: int, low: float, high: float, seconds: float) -> None:
        on_sdl_thread(lambda: self._reader.rumble(number, low, high, seconds))

    def close(self) -> None:
        if self._loading is not None:
            on_sdl_thread(self._reader.close)

    def _collect(self) -> list[Event]:
        if self._reading is None or not self._reading.done():
            return []
        complete, self._reading = self._reading, None
        return complete.result()


class _Reader:
    """Makes the calls to SDL, on its thread."""

    def __init__(self) -> None:
        self._loaded: Any = None
        """SDL, from when it is loaded until it is started."""
        self._sdl: Any = None
        self._event: Any = None
        self._pads: dict[int, _OpenPad] = {}
        self._seen: set[int] = set()

    def __bool__(self) -> bool:
        return bool(self._pads)

    def read(self, time: float) -> Iterator[Event]:
        """What has happened since the last call, stamped with `time`."""
        if self._loaded is not None:
            yield from self._start(time)
        dispatch_messages()
        sdl, event = self._sdl, self._event
        while sdl is not None and sdl.SDL_PollEvent(event):
            if event.type in (sdl.SDL_JOYDEVICEADDED, sdl.SDL_JOYDEVICEREMOVED):
                yield from self._take_stock(time)
            elif event.type == sdl.SDL_CONTROLLERAXISMOTION and (pad := self._pads.get(event.caxis.which)):
                yield from _moved(time, pad, event.caxis.axis, max(event.caxis.value / _FULL_AXIS, -1))
            elif event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP) and (
                pad := self._pads.get(event.cbutton.which)
            ):
                yield _button(time, pad, _BUTTONS[event.cbutton.button], bool(event.cbutton.state))

    def rumble(self, number: int, low: float, high: float, seconds: float) -> None:
        for pad in self._pads.values():
            if pad.number == number:
                strengths = (round(min(max(motor, 0), 1) * _FULL_RUMBLE) for motor in (low, high))
                # To SDL, 0 ms means for ever.
                self._sdl.SDL_GameControllerRumble(pad.handle, *strengths, max(round(seconds * 1000), 1))

    def close(self) -> None:
        while self._pads:
            self._sdl.SDL_GameControllerClose(self._pads.popitem()[1].handle)
        self._sdl = self._loaded = None

    def load(self) -> None:
        # Most players have no pad, so only `doctor` says why none would work.
        with suppress(UserError):
            self._loaded = load_sdl()

    def _start(self, time: float) -> Iterator[Event]:
        sdl, self._loaded = self._loaded, None
        with suppress(UserError):
            start_sdl(sdl)
            self._sdl, self._event = sdl, sdl.SDL_Event()
            yield from self._take_stock(time)

    def _take_stock(self, time: float) -> Iterator[Event]:
        sdl, devices = self._sdl, _devices(self._sdl)
        for instance in self._pads.keys() - devices.keys():
            gone = self._pads.pop(instance)
            sdl.SDL_GameControllerClose(gone.handle)
            yield PadEvent(time, False, pad=gone.number, name=gone.name, in_use=gone.used)
        for instance in sorted(devices.keys() - self._seen):
            self._seen.add(instance)
            position, name, family = devices[instance]
            if family is None:
                yield UnknownPadEvent(time, name)
            elif handle := sdl.SDL_GameControllerOpen(position):
                taken = {pad.number for pad in self._pads.values()}
                number = next(number for number in count(1) if number not in taken)
                sdl.SDL_GameControllerSetPlayerIndex(handle, number - 1)  # which sets its lights
                self._pads[instance] = _OpenPad(handle, number, name)
                yield PadEvent(time, True, pad=number, name=name, family=family)


def _button(time: float, pad: _OpenPad, name: str, down: bool) -> Event:
    pad.used |= down
    return ButtonEvent(time, f"pad:{name}", down, pad=pad.number)


def _moved(time: float, pad: _OpenPad, axis: int, value: float) -> Iterator[Event]:
    if axis < len(pad.axes):
        pad.axes[axis], stick = value, axis // 2
        yield StickEvent(time, _STICKS[stick], _tilt(*pad.axes[2 * stick : 2 * stick + 2]), pad=pad.number)
        return
    name = _TRIGGERS[axis - len(pad.axes)]
    was = name in pad.pulled
    if was != (value > (_RELEASE_PULL if was else _PRESS_PULL)):
        pad.pulled ^= {name}
        yield _button(time, pad, name, not was)


def _tilt(x: float, down: float) -> Vec2:
    return (round(x, 2), round(-down, 2)) if math.hypot(x, down) > DEAD_ZONE else (0.0, 0.0)
