"""Every gamepad that is plugged in, read as one."""

import math
import os
from collections.abc import Iterator
from typing import NamedTuple

import glfw

from engine.errors import UserError
from engine.input.events import ButtonEvent, Event, PadEvent, Stick, StickEvent
from engine.values import Vec2

DEAD_ZONE = 0.12
_BUTTONS = (
    "a", "b", "x", "y", "left-bumper", "right-bumper", "back", "start", "guide", "left-thumb", "right-thumb",
    "dpad-up", "dpad-right", "dpad-down", "dpad-left",
)  # fmt: skip
_STICKS: tuple[Stick, ...] = ("left", "right")
# Triggers rest at -1. A light pull presses, so that a swing is not late by the trigger's travel.
_TRIGGERS = {"left-trigger": glfw.GAMEPAD_AXIS_LEFT_TRIGGER, "right-trigger": glfw.GAMEPAD_AXIS_RIGHT_TRIGGER}
_PRESS_PULL, _RELEASE_PULL = -0.5, -0.7


class _Reading(NamedTuple):
    held: frozenset[str] = frozenset()
    sticks: tuple[Vec2, ...] = ((0.0, 0.0), (0.0, 0.0))


def describe_all() -> list[tuple[str, bool]]:
    """Each joystick's name, and whether it works as a gamepad. Call it only while no window is open."""
    glfw.set_error_callback(lambda *_: None)
    if not glfw.init():
        raise UserError("They cannot be looked for without a display.")
    try:
        _learn_layouts()
        return [(os.fsdecode(glfw.get_joystick_name(slot)), known) for slot, known in _joysticks().items()]
    finally:
        glfw.terminate()


def _learn_layouts() -> None:
    """Steam and SDL's tools describe pads that GLFW does not know in this variable."""
    if mappings := os.environ.get("SDL_GAMECONTROLLERCONFIG"):
        glfw.update_gamepad_mappings(mappings)


def _joysticks() -> dict[int, bool]:
    """The slots in use, and whether GLFW knows each one's layout as a gamepad."""
    slots = range(glfw.JOYSTICK_1, glfw.JOYSTICK_LAST + 1)
    return {slot: bool(glfw.joystick_is_gamepad(slot)) for slot in slots if glfw.joystick_present(slot)}


class Gamepads:
    """GLFW reports no gamepad events, so this makes them from the differences between samples."""

    def __init__(self) -> None:
        self._readings: dict[int, _Reading] = {}
        self._used: set[int] = set()
        self._merged = _Reading()
        self._plugged = True
        _learn_layouts()
        glfw.set_joystick_callback(self._on_plug)

    def __bool__(self) -> bool:
        return bool(self._readings)

    def sample(self, time: float) -> Iterator[Event]:
        if self._plugged:
            self._plugged = False
            for slot, known in _joysticks().items():
                if known and slot not in self._readings:
                    self._readings[slot] = _Reading()
                    yield PadEvent(time, True)
        if not self._readings:
            return
        lost = False
        for slot, before in tuple(self._readings.items()):
            if (reading := _read(slot, before)) is None:
                del self._readings[slot]
                lost |= slot in self._used
                self._used.discard(slot)
            else:
                self._readings[slot] = reading
                if reading.held:
                    self._used.add(slot)
        yield from self._changes(time)
        if lost:
            yield PadEvent(time, False)

    def _changes(self, time: float) -> Iterator[Event]:
        before, readings = self._merged, [_Reading(), *self._readings.values()]
        self._merged = after = _Reading(
            frozenset().union(*(reading.held for reading in readings)),
            tuple(
                max(tilts, key=lambda tilt: math.hypot(*tilt))
                for tilts in zip(*(reading.sticks for reading in readings), strict=True)
            ),
        )
        for stick, was, tilt in zip(_STICKS, before.sticks, after.sticks, strict=True):
            if tilt != was:
                yield StickEvent(time, stick, tilt)
        for name in sorted(before.held ^ after.held):
            yield ButtonEvent(time, f"pad:{name}", name in after.held)

    def _on_plug(self, slot: int, change: int) -> None:
        self._plugged = True


def _read(slot: int, before: _Reading) -> _Reading | None:
    if (state := glfw.get_gamepad_state(slot)) is None:
        return None
    buttons, axes = state
    held = [name for name, down in zip(_BUTTONS, buttons, strict=True) if down]
    for name, axis in _TRIGGERS.items():
        # Some drivers give exactly 0, which is half way, until a trigger is first touched.
        pull = axes[axis] or (0 if name in before.held else -1)
        if pull > (_RELEASE_PULL if name in before.held else _PRESS_PULL):
            held.append(name)
    return _Reading(frozenset(held), (_tilt(*axes[0:2]), _tilt(*axes[2:4])))


def _tilt(x: float, down: float) -> Vec2:
    return (round(x, 2), round(-down, 2)) if math.hypot(x, down) > DEAD_ZONE else (0.0, 0.0)
