"""A camera that orbits, pans and flies."""

import math
from dataclasses import dataclass
from typing import Self

from engine import Vec2, Vec3, View
from engine.maths.vector import shifted

_STEEPEST = math.radians(89)
_NEAREST, _FURTHEST = 0.5, 1500.0
_TURN = math.pi
"""For a drag across the whole picture's height."""
_ZOOM = 0.85
"""For a notch of the wheel."""
_LOWEST_EYE = 0.2
_ORTHOGRAPHIC_ROOM = 20


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@dataclass
class FreeCamera:
    """Looks at a pivot. Panning and flying quicken with the distance to it, to feel alike at any zoom."""

    pivot: Vec3
    distance: float
    yaw: float
    pitch: float
    fov: float
    floor: float = 0
    """The height that it stays above."""
    orthographic: bool = False
    """Whether its rays are parallel. The picture is then as high as it would be at the pivot."""

    @classmethod
    def at(cls, view: View, floor: float = 0) -> Self:
        x, y, z = shifted(view.target, view.eye, -1)
        yaw, pitch = math.atan2(x, -z), math.atan2(y, math.hypot(x, z))
        distance, fov = math.hypot(x, y, z), view.fov
        if view.orthographic:
            fov = 2 * math.degrees(math.atan2(view.half_height, distance))
        return cls(view.target, distance, yaw, pitch, fov, floor, bool(view.orthographic))

    @property
    def eye(self) -> Vec3:
        return shifted(self.pivot, self._ahead, -self.distance)

    def view(self, size: tuple[int, int]) -> View:
        if self.orthographic:  # it keeps its distance, or zooming in would cut near things off
            eye = shifted(self.pivot, self._ahead, -max(self.distance, self._span, _ORTHOGRAPHIC_ROOM))
            return View(eye, self.pivot, self.fov, 0.1, size[0] / size[1], self._span)
        # A near plane that grows with the distance keeps far surfaces from flickering.
        near = _clamp(self.distance / 100, 0.1, 2)
        return View(self.eye, self.pivot, self.fov, near, size[0] / size[1])

    def orbit(self, drag: Vec2) -> None:
        """Circles the pivot. A drag is in shares of the picture's height."""
        self.yaw += drag[0] * _TURN
        self.pitch = _clamp(self.pitch - drag[1] * _TURN, -_STEEPEST, _STEEPEST)
        self._stay_above_ground()

    def look(self, drag: Vec2) -> None:
        """Turns on the spot."""
        eye = self.eye
        self.yaw += drag[0] * _TURN / 2
        self.pitch = _clamp(self.pitch - drag[1] * _TURN / 2, -_STEEPEST, _STEEPEST)
        self.pivot = shifted(eye, self._ahead, self.distance)

    def pan(self, drag: Vec2) -> None:
        span, sin, cos = self._span, math.sin(self.pitch), math.cos(self.pitch)
        up = (-sin * math.sin(self.yaw), cos, sin * math.cos(self.yaw))
        self.pivot = shifted(shifted(self.pivot, self._right, -drag[0] * span), up, drag[1] * span)
        self._stay_above_ground()

    def zoom(self, notches: float) -> None:
        self.distance = _clamp(self.distance * _ZOOM ** _clamp(notches, -20, 20), _NEAREST, _FURTHEST)
        self._stay_above_ground()

    def fly(self, right: float, up: float, ahead: float) -> None:
        """Moves by seconds of travel. Ahead is level, so flying never dives into the ground."""
        speed = _clamp(self.distance * 0.6, 5, 150)
        across, _, along = self._right
        self.pivot = shifted(
            self.pivot, (across * right + along * ahead, up, along * right - across * ahead), speed
        )
        self._stay_above_ground()

    def frame(self, centre: Vec3, radius: float) -> None:
        """Makes a sphere fill most of the picture."""
        self.pivot = centre
        self.distance = _clamp(1.3 * radius / math.tan(math.radians(self.fov / 2)), 2, _FURTHEST)
        self._stay_above_ground()

    @property
    def _span(self) -> float:
        """The picture's height at the pivot."""
        return 2 * self.distance * math.tan(math.radians(self.fov / 2))

    @property
    def _ahead(self) -> Vec3:
        level = math.cos(self.pitch)
        return level * math.sin(self.yaw), math.sin(self.pitch), -level * math.cos(self.yaw)

    @property
    def _right(self) -> Vec3:
        return math.cos(self.yaw), 0, math.sin(self.yaw)

    def _stay_above_ground(self) -> None:
        self.pivot = shifted(self.pivot, (0, 1, 0), max(self.floor + _LOWEST_EYE - self.eye[1], 0))
