"""The uniform block that every pass shares."""

import math
from struct import Struct

import numpy as np
from numpy.typing import ArrayLike

from engine.geometry.geometry import Floats
from engine.maths.projection import orthogonal
from engine.maths.vector import shifted
from engine.render.columns import FRAME, LAMP, MAX_LIGHTS, VIEW
from engine.render.lamps import Lamps
from engine.render.quality import Quality
from engine.values import Vec3
from engine.view import View, look_at
from engine.visuals import Environment

_TIME, _VIEW = FRAME["time"], Struct(f"{VIEW.width}f")


def _shadow_matrix(to_sun: Vec3, centre: Vec3, radius: float) -> Floats:
    depth = radius + 60  # room for tall things outside the area to cast into it
    lens = orthogonal(-radius, radius, -radius, radius, -depth, depth)
    return np.asarray(look_at(centre, shifted(centre, to_sun, -1)) @ lens)


class FrameBlock:
    """Tells every shader of the camera, the sun, the air and the lights."""

    def __init__(self) -> None:
        self.numbers = np.zeros(FRAME.width + MAX_LIGHTS * LAMP.width, np.float32)
        self._lamps = self.numbers[FRAME.width :].reshape(MAX_LIGHTS, LAMP.width)
        self._lit_by: object = None
        self._seen_from: object = None

    def set_environment(self, air: Environment, quality: Quality) -> None:
        angle, height = math.radians(air.sun_angle), math.radians(air.sun_height)
        to_sun = math.sin(angle) * math.cos(height), math.sin(height), -math.cos(angle) * math.cos(height)
        self._set(
            scenery_shadow_matrix=_shadow_matrix(to_sun, air.shadow_centre, air.shadow_radius).ravel(),
            stage_shadow_matrix=_shadow_matrix(to_sun, air.stage_centre, air.stage_radius).ravel(),
            scenery_texel=2 * air.shadow_radius / quality.scenery_shadow,
            stage_texel=2 * air.stage_radius / max(quality.stage_shadow, 1),
            haze_distance=air.haze,
            to_sun=to_sun,
            sun_glare=air.sun_glare,
            sunlight=air.sunlight,
            shade=air.shade,
            rim_color=air.rim,
            sky_color=air.sky,
            horizon_color=air.horizon,
        )

    def set_view(self, view: View, time: float, upside_down: bool) -> None:
        if self._seen_from == (view, upside_down):
            self.numbers[_TIME] = time
            return
        self._seen_from, high, sign = (view, upside_down), view.half_height, -1 if upside_down else 1
        right, up, back, _ = zip(*view.basis_rows[:3], strict=True)
        _VIEW.pack_into(
            self.numbers.data, 0,
            *[each for x, y, z, w in view.matrix_rows for each in (x, y * sign, z, w)],
            *view.eye, bool(view.orthographic),
            *right, 2 * high / 720,
            *up, high / view.slope,
            *back, time,
        )  # fmt: skip

    def set_lights(self, lamps: Lamps) -> None:
        if lamps.rows is not self._lit_by:
            self._set(light_count=len(lamps.rows), scenery_light_count=lamps.for_scenery)
            self._lamps[: len(lamps.rows)] = self._lit_by = lamps.rows

    def _set(self, **fields: ArrayLike) -> None:
        for name, value in fields.items():
            self.numbers[FRAME[name]] = value
