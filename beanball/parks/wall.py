"""The wall as it is played: a `Wall`'s points, wherever its entity's transform has put them."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from components.wall import Wall
from engine import Vec3
from engine.physics.frame import Matrix
from engine.scene.guide import GuidePoint
from rules.maths import FOUL_LINE, on_field
from rules.outline import post_at, seen_from_the_plate, to_the_lines
from rules.wall import Post, WallLine

STEP_DEGREES = 1.5
"""A curved section is drawn as straight pieces of at most this angle."""

_REACH_M = 10, 1000


def traced(wall: WallLine) -> Iterator[list[Post]]:
    """Splits the wall into drawn pieces: a list for each stretch between posts, steps included."""
    for start, end in pairwise(wall.posts):
        steps = math.ceil((end.angle - start.angle) / STEP_DEGREES)
        between = np.linspace(start.angle, end.angle, steps + 1)[1:-1].tolist()
        yield [start, *(Post(angle, *wall.at(angle)) for angle in between), end]


def placed(wall: WallLine, matrix: Matrix) -> WallLine:
    """The wall under a transform, as seen from the plate. Raises ValueError if it cannot be played so."""
    if matrix == Matrix():
        return wall
    (_, rise_x, _), (lean_x, height, lean_z), (_, rise_z, _), _ = matrix
    if height <= 0 or max(map(abs, (rise_x, rise_z, lean_x, lean_z))) > 1e-9:
        raise ValueError("a wall must stand upright: turn it about y alone")
    posts = (post for section in traced(wall) for post in section)
    tops = [
        matrix.point((x, post.height, z)) for post in posts for x, z in [on_field(post.angle, post.distance)]
    ]
    seen = to_the_lines(seen_from_the_plate([post_at(x, z, max(y, 0)) for x, y, z in tops]).posts)
    if not seen or seen[0].angle > -FOUL_LINE or seen[-1].angle < FOUL_LINE:
        found = f"run from {seen[0].angle:.1f} to {seen[-1].angle:.1f}" if seen else "have no width"
        raise ValueError(
            f"the wall must span the field, from -45 to 45 degrees, but placed so it would {found}. "
            "Change its points instead, or give it more of them at each end"
        )
    if any(end.angle - start.angle >= 180 for start, end in pairwise(seen)):
        raise ValueError("placed so, the wall would stand behind the plate")
    if not all(_REACH_M[0] <= post.distance <= _REACH_M[1] for post in seen):
        raise ValueError(
            f"placed so, the wall is not all from {_REACH_M[0]} to {_REACH_M[1]} m from the plate"
        )
    return WallLine(seen)


class WallGuide:
    """Walks a wall by field angle. An offset runs out from the plate, so a foul pole stays on its line."""

    def __init__(self, wall: Wall | WallLine) -> None:
        self._line = wall.line if isinstance(wall, Wall) else wall
        self.span = self._line.posts[0].angle, self._line.posts[-1].angle

    def placed(self, placement: tuple[Vec3, Vec3, Vec3]) -> "WallGuide":
        return WallGuide(placed(self._line, Matrix.of(*placement)))

    def point_at(self, at: float, offset: float) -> GuidePoint:
        distance, height = self._line.at(at)
        x, z = on_field(at, distance + offset)
        return GuidePoint((x, 0.0, z), math.degrees(math.atan2(*self._line.normal(at))), height)
