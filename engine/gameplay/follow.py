"""A camera, or anything else, that keeps up with a node."""

import math
from contextlib import suppress
from typing import ClassVar

from engine.component import Component
from engine.ecs.tree import Node
from engine.errors import UserError
from engine.maths.easing import mix
from engine.maths.vector import Vector
from engine.scene.entity import node_at
from engine.schedule import System
from engine.values import Seconds, Vec3
from engine.visuals import Camera
from engine.world import World


class Follow(Component):
    """Keeps its node near another, and its `Camera`, if it has one, looking there."""

    moves: ClassVar[bool] = True
    target: str = ""
    """The path of what it follows, from the top of its scene. With none there, it waits."""
    offset: Vec3 = (0, 6, 10)
    """From the target to where it stays."""
    look: Vec3 = (0, 0, 0)
    """From the target to the point in the middle of the picture."""
    lag: Seconds = 0.25
    """The time in which it makes up two thirds of a gap. At 0 it is rigid."""
    turns: bool = False
    """True turns both offsets with the target, so that a negative z stays behind it."""


class FollowSystem(System):
    """Moves each node that has a `Follow`. Run it after whatever moves the targets."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._followed: dict[Node, str] = {}

    def process(self, dt: float) -> None:
        before, self._followed = self._followed, {}
        for _, (node, follow) in self.world.query(Node, Follow):
            if not follow.target:
                continue
            self._followed[node] = follow.target
            try:
                target = _find(node.parent or node, follow.target)
            except KeyError as error:
                if before.get(node) != follow.target:
                    raise UserError(f"the Follow of '{node.path}' has no target {error.args[0]}") from None
            else:
                eases = follow.lag and node in before
                _move(node, follow, target, 1 - math.exp(-dt / follow.lag) if eases else 1)


def _find(near: Node, path: str) -> Node:
    """Tries the root and then each node down to `near`, so that a scene works wherever it is spawned."""
    with suppress(KeyError):
        return _find(near.parent, path) if near.parent else node_at(near, path)
    return node_at(near, path)


def _move(node: Node, follow: Follow, target: Node, share: float) -> None:
    place, yaw = target.global_position, target.forward.yaw if follow.turns else 0
    eye, offset = node.global_position, Vector(*follow.offset).turned(yaw)
    node.global_position = mix(eye, place + offset, share)
    if (camera := node.get(Camera)) is not None:
        # The direction is eased, not the point: the eye is rounded, and the two would drift apart.
        direction = Vector(*follow.look).turned(yaw) - offset
        if camera.look_at is not None:
            direction = mix(camera.look_at - eye, direction, share)
        camera.look_at = node.global_position + direction
