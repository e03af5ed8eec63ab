"""Movement that a scene can ask for without code."""

import math
from itertools import accumulate, pairwise
from typing import Annotated, ClassVar

from pydantic import Field

from engine.component import Component
from engine.node import Node
from engine.schedule import System
from engine.tween import mix
from engine.values import Degrees, Seconds, Share, Speed, Vec3
from engine.world import World

Angles = tuple[Degrees, Degrees, Degrees]


class Spin(Component):
    """Turns its node for ever."""

    moves: ClassVar[bool] = True
    speed: Angles = (0, 30, 0)
    """Degrees a second about x, y and z."""


class Sway(Component):
    """Rocks and bobs its node about where it stands."""

    moves: ClassVar[bool] = True
    angle: Angles = (0, 0, 0)
    """How far it rocks about x, y and z."""
    offset: Vec3 = (0, 0, 0)
    """How far it shifts."""
    period: Annotated[Seconds, Field(gt=0)] = 3
    """Seconds there and back."""
    phase: Share = 0
    """Where in that it starts."""


class Travel(Component):
    """Carries its node along a path, then starts again from the first point."""

    moves: ClassVar[bool] = True
    path: Annotated[tuple[Vec3, ...], Field(min_length=2)]
    """Positions in the parent's frame."""
    speed: Annotated[Speed, Field(gt=0)] = 5
    """Along the path."""
    wait: Seconds = 0
    """The rest at the end, before it starts again."""
    phase: Share = 0
    """Where in the trip it starts."""
    turn: bool = True
    """Whether its +z faces the way it goes."""


class MotionSystem(System):
    """Moves the nodes that have a `Spin`, a `Sway` or a `Travel`.

    Spin and Sway add only each frame's change, so they stack with each other and with tweens.
    """

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._time = 0.0

    def process(self, dt: float) -> None:
        self._time += dt
        for _, (node, travel) in self.world.query(Node, Travel):
            _travel(node, travel, self._time)
        for _, (node, spin) in self.world.query(Node, Spin):
            node.transform.rotation = shifted(node.transform.rotation, spin.speed, dt)
        for _, (node, sway) in self.world.query(Node, Sway):
            angle, step = math.tau * (self._time / sway.period + sway.phase), math.tau * dt / sway.period
            change = math.sin(angle) - math.sin(angle - step)
            node.transform.rotation = shifted(node.transform.rotation, sway.angle, change)
            node.transform.position = shifted(node.transform.position, sway.offset, change)


def shifted(start: Vec3, step: Vec3, times: float = 1) -> Vec3:
    return start[0] + step[0] * times, start[1] + step[1] * times, start[2] + step[2] * times


def _travel(node: Node, travel: Travel, time: float) -> None:
    legs = list(pairwise(travel.path))
    lengths = [math.dist(*leg) for leg in legs]
    trip = sum(lengths) + travel.wait * travel.speed
    covered = (time * travel.speed + travel.phase * trip) % trip if trip else 0
    for (start, end), length, reached in zip(legs, lengths, accumulate(lengths), strict=True):
        if covered < reached:
            node.transform.position = mix(end, start, (reached - covered) / length)
            if travel.turn:
                pitch, _, roll = node.transform.rotation
                node.transform.rotation = (
                    pitch,
                    math.degrees(math.atan2(end[0] - start[0], end[2] - start[2])),
                    roll,
                )
            return
    node.transform.position = travel.path[-1]
