"""The uniform block that every pass shares. shaders/frame.glsl declares the same layout."""

import math

import numpy as np

from engine.geometry.geometry import Floats
from engine.lenses import orthogonal
from engine.motion import shifted
from engine.render.quality import Quality
from engine.values import Vec3
from engine.view import View, look_at
from engine.visuals import Environment

MAX_LIGHTS = 8
_LIGHTS_ROW = 21


def _shadow_matrix(to_sun: Vec3, centre: Vec3, radius: float) -> Floats:
    depth = radius + 60  # room for tall things outside the area to cast into it
    lens = orthogonal(-radius, radius, -radius, radius, -depth, depth)
    return np.asarray(look_at(centre, shifted(centre, to_sun, -1)) @ lens)


class FrameBlock:
    def __init__(self) -> None:
        self.rows = np.zeros((_LIGHTS_ROW + 2 * MAX_LIGHTS, 4), np.float32)

    def set_environment(self, air: Environment, quality: Quality) -> None:
        angle, height = math.radians(air.sun_angle), math.radians(air.sun_height)
        to_sun = math.sin(angle) * math.cos(height), math.sin(height), -math.cos(angle) * math.cos(height)
        self.rows[4:8] = _shadow_matrix(to_sun, air.shadow_centre, air.shadow_radius)
        self.rows[8:12] = _shadow_matrix(to_sun, air.stage_centre, air.stage_radius)
        self.rows[14, 3] = air.haze
        self.rows[15:_LIGHTS_ROW] = (
            (*to_sun, air.sun_glare),
            (*air.sunlight, 2 * air.shadow_radius / quality.scenery_shadow),
            (*air.shade, 2 * air.stage_radius / max(quality.stage_shadow, 1)),
            (*air.rim, 0),
            (*air.sky, 0),
            (*air.horizon, 0),
        )

    def set_view(self, view: View, time: float) -> None:
        self.rows[0:4] = view.matrix
        self.rows[12] = *view.eye, time
        self.rows[13:15, :3] = view.basis[:3, :2].T
        self.rows[13, 3] = 2 * view.half_height / 720

    def set_lights(self, lights: Floats) -> None:
        """Each light is eight numbers: its position and range, then its colour and one spare."""
        self.rows[18, 3] = len(lights)
        self.rows[_LIGHTS_ROW : _LIGHTS_ROW + 2 * len(lights)] = lights.reshape(-1, 4)
