"""The edge of the whole playing surface: the wall, and the fence round foul ground."""

import math
from typing import NamedTuple

from beanball.parks.wall import placed, traced
from components.wall import Wall
from engine import Node, Vec2
from engine.physics.frame import Matrix
from rules.maths import FOUL_LINE, on_field
from rules.wall import Post, WallLine


def beside_line(side: int, along: float, outside: float) -> Vec2:
    """The (x, z) of a spot measured from the left (-1) or the right (1) foul line."""
    return side * (along + outside) / math.sqrt(2), (outside - along) / math.sqrt(2)


class Grounds(NamedTuple):
    wall: WallLine
    outline: tuple[Vec2, ...]
    """The part of the wall's points that goes round foul ground, if any."""

    @classmethod
    def of(cls, node: Node) -> "Grounds":
        """Reads the grounds from the entity with the `Wall`. Raises ValueError if the wall is misplaced."""
        plan, at = node[Wall].plan, node.transform
        matrix = Matrix.of(at.position, at.rotation, at.scale)
        return cls(placed(plan.line, matrix), tuple(matrix.point((x, 0, z))[::2] for x, z in plan.foul))

    def foul_edge(self, width: float) -> list[Vec2]:
        """The edge of foul ground, from the wall's right end, behind the plate, to its left end.

        An outline wins over `width`.
        """
        right, left = (on_field(end.angle, end.distance) for end in (self.wall.posts[-1], self.wall.posts[0]))

        def beside(side: int) -> list[Vec2]:
            along = self.wall.at(side * FOUL_LINE)[0] * 0.75
            return [beside_line(side, at, width) for at in (along, -0.4 * width)]

        return [right, *(self.outline or (*beside(1), *reversed(beside(-1)))), left]

    def wall_posts(self) -> list[Post]:
        """The wall as the ends of short straight pieces."""
        return [self.wall.posts[0], *(post for section in traced(self.wall) for post in section[1:])]
