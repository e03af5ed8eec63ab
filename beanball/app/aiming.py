"""Tracks a person's aim on the plate's plane, whichever device they aim with."""

import math

from engine import Event, Input, PointerEvent, StickEvent, View
from engine.input.events import Stick
from rules.maths import Vec2, clamp, ramp
from rules.tuning import PitchingTuning

AIM_ACTIONS = ("aim-left", "aim-right", "aim-down", "aim-up")

_KEY_SPEED = 0.9
"""Metres a second."""
_PAUSE_S = 0.25
"""A longer gap was a pause, in which the key may have been let go."""
_STICK_RANGE = (0.1, 0.95)
_STICK_TAKES_OVER = 0.4
"""Well past the tilt at which a worn stick rests, so that one lying on the desk never takes the aim."""
_MARGIN = 0.05
_POINTER_LIMITS = ((-3.0, 3.0), (0.05, 4.0))


class Aiming:
    """Turns the mouse, the keys or a stick into an aim.

    The device that last moved the aim keeps it: `mouse`, `key` or `pad`.
    """

    def __init__(self, input: Input, pitching: PitchingTuning) -> None:
        self._input = input
        self.pad: int | None = None
        """The one device that it reads, if it is only one. The keys and the mouse are pad 0."""
        self.cover(pitching)
        self._moved_at: float | None = None
        self._heading = 0.0, 0.0
        self._keys_aimed = False
        self.device = input.device
        """Until something moves the aim, this is only a guess from what was last pressed."""
        self.point: Vec2 = self._middle

    def cover(self, pitching: PitchingTuning) -> None:
        """Lets the keys and the stick reach every pitch of this tuning."""
        (low, high), beyond = pitching.zone_heights, pitching.miss_by + _MARGIN
        self._middle = pitching.zone_middle
        self._span = pitching.zone_half_width + beyond, (high - low) / 2 + beyond

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerEvent):
            self.device = "mouse"
        elif any(map(event.pressed, AIM_ACTIONS)):
            self.device, self._keys_aimed = "key", True
        elif isinstance(event, StickEvent) and event.stick == "right":
            self.device = "pad" if math.hypot(*event.tilt) > _STICK_TAKES_OVER else self.device
        elif event.pressed("swing") and self._input.device == "pad":
            self.device = "pad"
        elif event.pressed("swing") and self._input.device == "mouse" and not self._keys_aimed:
            self.device = "mouse"

    def advance(self, time: float, view: View | None) -> None:
        """Brings `point` up to an instant. Keys move it for exactly as long as they were held."""
        elapsed = time - (time if self._moved_at is None else self._moved_at)
        (across, up), self._heading = self._heading, self._input.vector(*AIM_ACTIONS, self.pad)
        self._moved_at = time
        if self.device == "key":
            step = _KEY_SPEED * elapsed if elapsed < _PAUSE_S else 0
            x, y = self.point[0] + across * step, self.point[1] + up * step
            self.point = self._within(
                (x - self._middle[0]) / self._span[0], (y - self._middle[1]) / self._span[1]
            )
        elif self.device == "pad":
            self.point = self._within(*_squared(self.tilt("right")))
        elif view is not None and self._input.pointer is not None:
            self.point = _on_plate_plane(view, self._input.pointer) or self.point

    def tilt(self, stick: Stick) -> Vec2:
        return self._input.sticks[stick] if self.pad is None else self._input.tilt(stick, self.pad)

    def listen_to(self, pad: int) -> None:
        """Reads one device from now on."""
        self.pad = pad
        self.device = "pad" if pad else "mouse" if self.device == "pad" else self.device

    def _within(self, across: float, up: float) -> Vec2:
        """The point at shares from -1 to 1 of the area that a pitch can cross."""
        return (
            self._middle[0] + clamp(across, -1) * self._span[0],
            self._middle[1] + clamp(up, -1) * self._span[1],
        )


def _squared(tilt: Vec2) -> Vec2:
    """A stick moves in a circle and the zone has corners, so a diagonal tilt is stretched to reach them."""
    longer = max(map(abs, tilt))
    scale = ramp(math.hypot(*tilt), *_STICK_RANGE) / longer if longer else 0
    return tilt[0] * scale, tilt[1] * scale


def _on_plate_plane(view: View, pointer: Vec2) -> Vec2 | None:
    ray = view.ray(pointer)
    if ray[2] * view.eye[2] >= 0:
        return None
    distance = -view.eye[2] / ray[2]
    x, y = (clamp(view.eye[axis] + ray[axis] * distance, *_POINTER_LIMITS[axis]) for axis in (0, 1))
    return x, y
