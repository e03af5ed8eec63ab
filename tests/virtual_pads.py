"""SDL's own virtual gamepads, which pass through all of SDL but its drivers."""

import pytest

from engine.platform.sdl import load_sdl, start_sdl

MODELS = {
    "Xbox Series X": (0x045E, 0x0B12),
    "DualSense": (0x054C, 0x0CE6),
    "Switch Pro": (0x057E, 0x2009),
    "Odd pad": (0x1234, 0x5678),
}
"""USB vendor and product ids, by which SDL knows a model."""


class VirtualPad:
    """Takes SDL's names for its buttons and axes. `rumbles` holds each change of its two motors."""

    def __init__(self, sdl, model, kind):
        self.rumbles, self._sdl = [], sdl
        self._description = description = sdl.SDL_VirtualJoystickDesc(
            version=sdl.SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            type=getattr(sdl, f"SDL_JOYSTICK_TYPE_{kind}"),
            naxes=6,
            nbuttons=21,
            name=model.encode(),
            Rumble=sdl.joystick.CFUNC_Rumble(lambda _, *motors: self.rumbles.append(motors) or 0),
        )
        description.vendor_id, description.product_id = MODELS[model]
        self._joystick = sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtualEx(description))
        sdl.SDL_JoystickUpdate()

    def button(self, name, down=True):
        number = self._sdl.SDL_GameControllerGetButtonFromString(name.encode())
        assert self._sdl.SDL_JoystickSetVirtualButton(self._joystick, number, down) == 0

    def axis(self, name, value):
        """A stick runs from -1 (left or up) to 1, and a trigger from 0."""
        number = self._sdl.SDL_GameControllerGetAxisFromString(name.encode())
        raw = round(32_767 * (2 * value - 1 if "trigger" in name else value))
        assert self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, number, raw) == 0

    def unplug(self):
        sdl, joystick, self._joystick = self._sdl, self._joystick, None
        if joystick:
            instances = [sdl.SDL_JoystickGetDeviceInstanceID(at) for at in range(sdl.SDL_NumJoysticks())]
            sdl.SDL_JoystickDetachVirtual(instances.index(sdl.SDL_JoystickInstanceID(joystick)))
            sdl.SDL_JoystickClose(joystick)


@pytest.fixture
def plug(monkeypatch):
    """Plugs in a pad. One of an `UNKNOWN` kind has no layout that SDL knows."""
    only = ",".join(f"{vendor:#06x}/{product:#06x}" for vendor, product in MODELS.values())
    monkeypatch.setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", only)
    start_sdl(sdl := load_sdl())
    pads = []

    def plug(model="Xbox Series X", kind="GAMECONTROLLER"):
        pads.append(VirtualPad(sdl, model, kind))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.unplug()
