"""What the live camera can see, so that nobody outside the picture is posed."""

import math
from functools import lru_cache
from typing import NamedTuple

from components.shots import LiveCamera
from engine import Camera, Transform, Vec3, World

_CORNER = 3.7
"""How many half heights from the middle the corner of a 32:9 picture is."""
_BODY = 4.0
"""Metres from where a bean stands to the furthest that it reaches."""


class Cone(NamedTuple):
    """A cone from the camera that holds the whole picture."""

    eye: Vec3
    forward: Vec3
    slope: float

    @classmethod
    def of(cls, world: World) -> "Cone":
        ((_, (transform, lens, _)),) = world.query(Transform, Camera, LiveCamera)
        eye = transform.position
        return _cone(eye, lens.look_at or eye, lens.fov)

    def holds(self, place: Vec3) -> bool:
        """Whether any of a bean that stands there may be in the picture."""
        eye, forward, slope = self
        x, y, z = place[0] - eye[0], place[1] - eye[1], place[2] - eye[2]
        ahead = x * forward[0] + y * forward[1] + z * forward[2]
        aside = math.sqrt(max(x * x + y * y + z * z - ahead * ahead, 0))
        return aside - slope * ahead < _BODY * math.hypot(1, slope)


@lru_cache(1)  # each system of the cast asks
def _cone(eye: Vec3, target: Vec3, fov: float) -> Cone:
    length = math.dist(eye, target) or 1
    forward = (target[0] - eye[0]) / length, (target[1] - eye[1]) / length, (target[2] - eye[2]) / length
    return Cone(eye, forward, _CORNER * math.tan(math.radians(fov / 2)))
