"""The names of controls, and of the actions that they are bound to."""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from engine.input.names import check_control, check_name

Bindings = Mapping[str, Sequence[str]]
"""Each action's controls. The first of a device is the one that prompts name."""

MENU_BINDINGS: Bindings = {
    "up": ("key:up", "key:w", "pad:dpad-up", "pad:left-stick-up"),
    "down": ("key:down", "key:s", "pad:dpad-down", "pad:left-stick-down"),
    "left": ("key:left", "key:a", "pad:dpad-left", "pad:left-stick-left"),
    "right": ("key:right", "key:d", "pad:dpad-right", "pad:left-stick-right"),
    "accept": ("key:enter", "key:space", "key:kp-enter", "pad:a"),
    "back": ("key:escape", "mouse:right", "pad:b"),
}
"""Every game starts with these, and may replace any."""

_LABELS = {
    "key:escape": "Esc",
    "mouse:left": "Left click",
    "mouse:right": "Right click",
    "mouse:middle": "Middle click",
}

PadFamily = Literal["generic", "xbox", "playstation", "nintendo"]
"""Whose labels a gamepad's buttons carry. A generic one copies the Xbox 360's."""

_PAD_LABELS = {
    "pad:a": ("A", "A", "Cross", "A"),
    "pad:b": ("B", "B", "Circle", "B"),
    "pad:x": ("X", "X", "Square", "X"),
    "pad:y": ("Y", "Y", "Triangle", "Y"),
    "pad:left-bumper": ("LB", "LB", "L1", "L"),
    "pad:right-bumper": ("RB", "RB", "R1", "R"),
    "pad:left-trigger": ("LT", "LT", "L2", "ZL"),
    "pad:right-trigger": ("RT", "RT", "R2", "ZR"),
    "pad:left-thumb": ("LS", "LS", "L3", "L stick"),
    "pad:right-thumb": ("RS", "RS", "R3", "R stick"),
    "pad:back": ("Back", "View", "Share", "Minus"),
    "pad:start": ("Start", "Menu", "Options", "Plus"),
    "pad:guide": ("Guide", "Xbox", "PS", "Home"),
    "pad:share": ("Share", "Share", "Mute", "Capture"),
}
"""A column for each family."""


def device_of(control: str) -> str:
    """Names a control's device: `key`, `mouse` or `pad`."""
    return control.partition(":")[0]


def plain_label(control: str, family: PadFamily = "generic") -> str:
    """What to call a control when the keyboard's layout has nothing to say about it."""
    device, _, name = control.partition(":")
    if control in _PAD_LABELS:
        return _PAD_LABELS[control][get_args(PadFamily).index(family)]
    if control in _LABELS:
        return _LABELS[control]
    if device == "mouse":
        return f"Mouse {name}"
    return name.replace("-", " ").replace("kp ", "keypad ").replace("dpad ", "d-pad ").capitalize()


def rebound(bindings: Bindings, action: str, control: str) -> dict[str, tuple[str, ...]]:
    """Makes `control` the action's only one of its device.

    Another action that had it takes the control that this one gave up, so neither is left without.
    """
    check_name(action, bindings)
    check_control(control)
    given_up = [each for each in bindings[action] if device_of(each) == device_of(control)]
    spare = [each for each in given_up if each != control][:1]
    changed = {
        name: tuple(new for each in controls for new in (spare if each == control else [each]))
        for name, controls in bindings.items()
    }
    return changed | {action: (control, *(each for each in bindings[action] if each not in given_up))}
