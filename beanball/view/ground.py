"""Something for a park's bodies to land on."""

import math
from itertools import pairwise

from engine import Collider, Transform, World
from rules.maths import FOUL_LINE, on_field
from rules.wall import WallLine

_WIDTH, _DEPTH, _WALL_PIECES = 4000, 10, 45


def add_ground(world: World, wall: WallLine) -> None:
    """Gives the ground and the wall colliders. They stand outside the park's tree, so no hit meets them."""
    ground = world.spawn("Ground")
    world.spawn(
        Transform((0, -_DEPTH / 2, 0)), Collider(shape="box", size=(_WIDTH, _DEPTH, _WIDTH)), parent=ground
    )
    angles = [FOUL_LINE * (2 * piece / _WALL_PIECES - 1) for piece in range(_WALL_PIECES + 1)]
    for left, right in pairwise(angles):
        (x0, z0), (x1, z1) = (on_field(angle, wall.at(angle)[0]) for angle in (left, right))
        height, yaw = wall.at((left + right) / 2)[1], math.degrees(math.atan2(x1 - x0, z1 - z0))
        place = Transform(((x0 + x1) / 2, height / 2, (z0 + z1) / 2), (0, yaw, 0))
        world.spawn(
            place, Collider(shape="box", size=(0.3, height, math.hypot(x1 - x0, z1 - z0))), parent=ground
        )
