"""Movement that a scene can ask for without code."""

import math
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Annotated, Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from engine.component import Component
from engine.ecs.tree import Node
from engine.maths.vector import Vector, shifted
from engine.meshes.rig import Rigs
from engine.schedule import System
from engine.transform import Transform
from engine.values import Degrees, Seconds, Share, Speed, Vec3

Angles = tuple[Degrees, Degrees, Degrees]
_STILL = 0, 0, 0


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


class Nudges(Component):
    """Holds what running actions such as `hop` have added to a node, for its path or keys to add again."""

    authored: ClassVar[bool] = False
    position: Vec3 = (0, 0, 0)
    rotation: Angles = (0, 0, 0)


class SceneClock(Component):
    """Sets the time that motion and keyframes show, in place of the frames' own. It lives on the root.

    A game that has one can skip ahead or go back, and knows where each thing is at any time.
    """

    authored: ClassVar[bool] = False
    time: float = 0


class ClockedSystem(System):
    """The base of a system that follows the `SceneClock`, in a world that has one."""

    time = 0.0
    """How long it has moved things for."""

    def advance(self, dt: float) -> float:
        """Moves `time` on, and returns by how much. That is under zero when the clock has gone back."""
        if (clock := self.world.root.get(SceneClock)) is not None:
            dt = clock.time - self.time
        self.time += dt
        return dt


class MotionSystem(ClockedSystem):
    """Moves the nodes that have a `Spin`, a `Sway` or a `Travel`, and plays models' clips.

    Spin and Sway add only each frame's change, so they stack with each other and with tweens.
    """

    def process(self, dt: float) -> None:
        dt = self.advance(dt)
        now, query = self.time, self.world.query
        for _, (transform, spin) in query(Transform, Spin):
            transform.rotate(spin.speed, dt)
        for _, (transform, sway) in query(Transform, Sway):
            change = _swing(sway, now, now - dt)
            if sway.angle != _STILL:
                transform.rotate(sway.angle, change)
            if sway.offset != _STILL:
                transform.translate(sway.offset, change)
        for _, (node, travel) in query(Node, Travel):
            transform = node.transform
            transform.position, transform.rotation = _travelled(
                travel, node.get(Sway), transform.rotation, self.time
            )
            if nudges := node.get(Nudges):
                transform.translate(nudges.position)
                transform.rotate((0, nudges.rotation[1] * travel.turn, 0))
        Rigs.of(self.world).pose(self.time, by_clock_alone=SceneClock in self.world.root)


def pose_at(
    time: float, position: Vec3, rotation: Vec3, spin: Spin | None, sway: Sway | None, travel: Travel | None
) -> tuple[Vec3, Vec3]:
    """The position and rotation that `MotionSystem` has given a node by some time, from those at time 0."""
    if spin:
        rotation = shifted(rotation, spin.speed, time)
    if sway:
        swing = _swing(sway, time)
        position, rotation = shifted(position, sway.offset, swing), shifted(rotation, sway.angle, swing)
    return _travelled(travel, sway, rotation, time) if travel else (position, rotation)


def poses_at(
    times: NDArray[np.float64],
    position: Vec3,
    rotation: Vec3,
    spin: Spin | None,
    sway: Sway | None,
    travel: Travel | None,
) -> tuple[Any, Any]:
    """Computes `pose_at` for many times at once. Each result is an array by axis and time."""
    places, angles = (np.outer(each, np.ones_like(times)) for each in (position, rotation))
    swing = (
        np.sin(math.tau * (times / sway.period + sway.phase)) - math.sin(math.tau * sway.phase) if sway else 0
    )
    angles += np.outer(spin.speed, times) if spin else 0
    angles += np.outer(sway.angle, swing) if sway else 0
    if travel:
        path = np.array([point for point, _ in groupby(travel.path)])
        legs = np.diff(path, axis=0)
        reached = np.append(0, np.cumsum(np.linalg.norm(legs, axis=1)))
        trip = reached[-1] + travel.wait * travel.speed or 1
        covered = (times * travel.speed + travel.phase * trip) % trip
        places = np.array([np.interp(covered, reached, axis) for axis in path.T])
        if travel.turn and len(legs):
            headings = np.degrees(np.arctan2(legs[:, 0], legs[:, 2]))
            angles[1] = headings[np.searchsorted(reached[1:-1], covered, side="right")]
    return places + (np.outer(sway.offset, swing) if sway else 0), angles


def _swing(sway: Sway, time: float, since: float = 0) -> float:
    period, phase = sway.period, sway.phase
    return math.sin(math.tau * (time / period + phase)) - math.sin(math.tau * (since / period + phase))


@lru_cache(256)
def _legs(path: tuple[Vec3, ...]) -> list[tuple[Vec3, Vector, float, float]]:
    """Gives each leg's end, the direction back along it, the length of the path so far, and its heading."""
    legs, reached = [], 0.0
    for start, end in pairwise(point for point, _ in groupby(path)):
        along = Vector(*end) - start
        reached += along.length
        legs.append((end, -along.unit, reached, along.yaw))
    return legs


def _travelled(travel: Travel, sway: Sway | None, rotation: Vec3, time: float) -> tuple[Vec3, Vec3]:
    legs = _legs(tuple(map(tuple, travel.path)))
    trip = (legs[-1][2] if legs else 0) + travel.wait * travel.speed
    covered = (time * travel.speed + travel.phase * trip) % trip if trip else 0
    position = travel.path[-1]
    for end, back, reached, heading in legs:
        if travel.turn:
            rotation = rotation[0], heading, rotation[2]
        if covered < reached:
            position = shifted(end, back, reached - covered)
            break
    return shifted(position, sway.offset, _swing(sway, time)) if sway else position, rotation
