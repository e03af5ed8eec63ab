"""Converts between a `Transform`'s three angles and the rotation that they make.

Roll (z) applies first, then pitch (x), then yaw (y).
"""

import math
from collections.abc import Sequence
from typing import Any

Axis = tuple[Any, Any, Any]

_UPRIGHT = 1e-4
"""Within this of straight up or down, yaw and roll are one turn."""


def rotated_axes(sines: Any, cosines: Any) -> tuple[Axis, Axis, Axis]:
    """Gives the rotated x, y and z axes from the angles' sines and cosines, as floats or arrays."""
    (sx, sy, sz), (cx, cy, cz) = sines, cosines
    return (
        (cy * cz + sy * sx * sz, cx * sz, cy * sx * sz - sy * cz),
        (sy * sx * cz - cy * sz, cx * cz, sy * sz + cy * sx * cz),
        (sy * cx, -sx, cy * cx),
    )


def angles_of(rows: Sequence[Sequence[float]]) -> tuple[float, float, float]:
    """The pitch, yaw and roll of a rotation matrix, in degrees."""
    (xx, _, xz), (yx, yy, yz), (zx, _, zz) = rows
    level = math.hypot(yx, yy)
    yaw, roll = (math.atan2(xz, zz), math.atan2(yx, yy)) if level > _UPRIGHT else (math.atan2(-zx, xx), 0)
    return math.degrees(math.atan2(-yz, level)), math.degrees(yaw), math.degrees(roll)
