"""Moves the live camera: still behind the plate, after a hit, and beside the batter for a replay."""

import math
from typing import NamedTuple

from components.at_bat import AtBat, Phase
from components.hit_flight import HitFlight
from components.impact import Shake
from components.preferences import Preferences
from engine.node import Node
from engine.schedule import System
from engine.values import Vec3
from engine.visuals import Camera
from rules.flight import Flight
from rules.maths import between, clamp, ease, field_angle, lerp, on_field

_STOP_SHORT = 56
"""Metres from the wall, or from where the ball comes down."""
_SHAKE_S = 0.4
_SHAKE_DEGREES = 0.8


class Shot(NamedTuple):
    eye: Vec3
    yaw: float
    """A field angle."""
    tilt: float
    """Degrees above level."""
    fov: float

    @classmethod
    def toward(cls, eye: Vec3, target: Vec3, fov: float) -> "Shot":
        x, y, z = target[0] - eye[0], target[1] - eye[1], target[2] - eye[2]
        return cls(eye, field_angle(x, z), math.degrees(math.atan2(y, math.hypot(x, z))), fov)


class CameraSystem(System):
    """Apart from the shake, a shot is a function of the picture's time, so a skip is a clean cut."""

    def __init__(self, live: Node, batter_camera: Node) -> None:
        super().__init__(live.world)
        self._live, lens = live, batter_camera[Camera]
        self._rest = Shot.toward(batter_camera.global_position, lens.look_at, lens.fov)
        self._at_bat, self._hit = self.world.single(AtBat), self.world.single(HitFlight)

    def process(self, dt: float) -> None:
        eye, yaw, tilt, fov = self._shot()
        shake = self._live[Shake]
        if shake.strength > 0:
            reach, now = shake.strength * _SHAKE_DEGREES, self.world.time
            yaw, tilt = yaw + reach * math.sin(now * 83), tilt + reach * math.sin(now * 107 + 1)
            fov -= 2.5 * shake.strength
            shake.strength = max(shake.strength - dt / _SHAKE_S, 0)
        x, z = on_field(yaw, math.cos(math.radians(tilt)))
        self._live.transform.position = eye
        lens = self._live[Camera]
        lens.look_at, lens.fov = (eye[0] + x, eye[1] + math.sin(math.radians(tilt)), eye[2] + z), fov
        lens.near = clamp(eye[1] / 6, 0.3, 2)  # a higher camera spends its depth precision further out

    def _shot(self) -> Shot:
        at_bat, flight = self._at_bat, self._hit.flight
        since = at_bat.picture_time - self._hit.start
        travels = not self.world.root[Preferences].reduced_motion
        if at_bat.phase is Phase.OVER:
            drift = ease(at_bat.phase_time, -1, 5) * travels
            return Shot.toward(between((3.9, 1.4, 2.6), (3.7, 1.1, 1.4), drift), (-0.9, 1.1, 1.5), 40)
        if flight is None:
            return self._rest
        if at_bat.phase is Phase.REPLAY:
            return _replay(flight, since, at_bat.phase_time / at_bat.phase_length * travels)
        return self._chase(flight, since, travels)

    def _chase(self, flight: Flight, since: float, travels: bool) -> Shot:
        rest, (x, _, z) = self._rest, flight.wall.position if flight.wall else flight.landing
        angle, eye = field_angle(x, z), rest.eye
        if travels and flight.fair:
            way = max(math.hypot(x, z) - _STOP_SHORT, 0)
            # To one side of the ball's line, so that its trail reads as an arc.
            end_x, end_z = on_field(angle - math.copysign(15, angle), way)
            share = ease(since, 0.15, max(flight.decided_s + 0.3, 2)) * clamp(way / 10)
            rise = ease(since, 0.1, max(flight.decided_s * 0.55, 1.5)) * clamp(flight.apex * 0.42, 2.5, 12)
            eye = lerp(eye[0], end_x, share), eye[1] + rise, lerp(eye[2], end_z, share)
        ball = Shot.toward(eye, flight.position_at(since), rest.fov)
        # The horizon stays in the picture for as long as the ball can too.
        tilt = clamp(-1, ball.tilt - 16, ball.tilt + 12)
        if flight.home_run:
            tilt = lerp(tilt, 3, ease(since, flight.decided_s - 0.5, flight.decided_s + 0.7))
        follow = ease(since, 0, 0.45)
        return Shot(
            eye, lerp(rest.yaw, ball.yaw, follow), lerp(rest.tilt, tilt, follow), lerp(rest.fov, 46, follow)
        )


def _replay(flight: Flight, since: float, share: float) -> Shot:
    eye = between((3.1, 0.85, 1.5), (2.5, 0.7, 2.3), share)
    plate, ball = (
        Shot.toward(eye, target, 44) for target in ((-0.5, 1.05, -0.6), flight.position_at(max(since, 0)))
    )
    follow = 0.55 * ease(since, 0, 0.3)
    return Shot(
        eye, lerp(plate.yaw, ball.yaw, follow), lerp(plate.tilt, ball.tilt, follow), lerp(44, 52, follow)
    )
