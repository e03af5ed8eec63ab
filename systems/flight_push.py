"""Lets an item push a hit in the air."""

import math

from components.item import FlightPush
from rules.maths import Vec3, field_angle, on_field
from systems import HookSystem


class FlightPushSystem(HookSystem[FlightPush]):
    """Applies an item's `in_flight`. It is apart from `ItemSystem`, since a `force` hook slows a flight."""

    def force(self, t: float, position: Vec3, velocity: Vec3) -> Vec3:
        push, (x, y, z) = self.component, position
        if not push.heights[0] <= y <= push.heights[1] or abs(angle := field_angle(x, z)) < push.wide_of:
            return 0.0, 0.0, 0.0
        onward = on_field(angle, push.onward)
        inward = on_field(angle - math.copysign(90, angle), push.inward)
        return onward[0] + inward[0], 0.0, onward[1] + inward[1]
