"""Moving a body so that it slides along, or bounces off, what it meets."""

import math

from engine.ecs.tree import Node
from engine.maths.vector import cross, dot, shifted
from engine.physics.broad_phase import swept_bounds
from engine.physics.colliders import Colliders, filter_colliders, first_hit, solid_of
from engine.physics.components import BUMPED, Body, Collider, Hit, Touch
from engine.physics.fitting import matrix_of
from engine.physics.solid import Solid
from engine.values import Vec3

_NOWHERE = (0.0, 0.0, 0.0)
_SKIN = 1e-4
"""The gap that a body keeps, so that it does not catch on the joint between two floors."""
_STEP_DOWN = 0.2
"""Metres that a floor may fall away in one frame, and still hold a body that walks."""
_MOST_TOUCHES = 8
_MOST_BALLS = 24
_LEAST_BUMP = 0.05
"""Metres a second into a surface, beyond what gravity gives a body that is resting on it."""


def move_and_slide(node: Node, dt: float) -> list[Touch]:
    """Moves a node's `Body` for `dt` seconds, and returns all that it touched. `PhysicsSystem` calls it."""
    return Move(node, Colliders.of(node.world)).run(dt)


class Move:
    """One frame's move of one body, which travels as the row of balls that fits in its shape."""

    def __init__(self, node: Node, colliders: Colliders) -> None:
        self._node, self._body, self._colliders = node, node[Body], colliders
        solid = solid_of(node, node.get(Collider) or Collider())
        point: list[Vec3] = [node.global_position]
        self._balls, self.radius = _fitted_balls(solid) if solid else (point, 0.0)
        self._shift = _NOWHERE
        self._near: list[tuple[Node, Solid]] = []
        self.trail = [self._middle]
        """The points that its middle went through."""

    def run(self, dt: float) -> list[Touch]:
        node, body = self._node, self._body
        weight, flattest = math.hypot(*body.gravity), math.cos(math.radians(body.steepest))
        down = shifted(_NOWHERE, body.gravity, 1 / weight) if weight else _NOWHERE
        standing = body.walks and body.on_floor and dot(body.velocity, down) > -1e-9
        velocity = body.velocity if standing else shifted(body.velocity, body.gravity, dt)
        travel = math.hypot(*velocity) * dt
        step_down = _STEP_DOWN + 2 * travel if standing else 0
        reach = self.radius + travel + step_down + _SKIN * _MOST_TOUCHES
        self._look_around(reach)
        if self._get_clear():
            self._look_around(reach)
        velocity, touches = self._slide(velocity, dt)
        if standing:
            touches += self._keep_to_floor(down, step_down, flattest)
        on_floor = any(-dot(touch.normal, down) > flattest - 1e-9 > 0 for touch in touches)
        if on_floor and body.walks and (standing or dot(body.velocity, down) > -1e-9):
            velocity = shifted(velocity, down, -dot(velocity, down))  # so that any rise is a jump
        if on_floor and (speed := math.hypot(*velocity)):
            velocity = shifted(_NOWHERE, velocity, max(1 - body.friction * dt / speed, 0))
        vars(body).update(velocity=velocity, on_floor=on_floor)
        if math.hypot(*self._shift) > 1e-9:
            step = matrix_of(node.parent).inverse().vector(self._shift)
            node.transform.position = shifted(node.transform.position, step)
            if Collider in node:
                self._colliders.place(node)
        for touch in touches:
            if touch.speed > self._resting_speed(touch.normal, dt) + _LEAST_BUMP:
                node.world.signals.emit(BUMPED, touch)
        return touches

    @property
    def _middle(self) -> Vec3:
        return shifted(self._shift, shifted(self._balls[0], self._balls[-1]), 0.5)

    def _look_around(self, reach: float) -> None:
        bounds = swept_bounds(
            shifted(self._balls[0], self._shift), shifted(self._balls[-1], self._shift), reach
        )
        self._near = filter_colliders(self._colliders.within(bounds), self._body.meets, self._node)

    def _get_clear(self) -> bool:
        """Pushes it out of whatever has moved into it. False if nothing had."""
        for pushes in range(_MOST_TOUCHES):
            centres = [shifted(ball, self._shift) for ball in self._balls]
            gaps = (solid.gap(centre, self.radius - 1e-5) for _, solid in self._near for centre in centres)
            if (deepest := min(filter(None, gaps), default=None)) is None:
                return pushes > 0
            self._shift = shifted(self._shift, deepest[1:], self.radius - deepest[0] + _SKIN)
        return True

    def _slide(self, velocity: Vec3, dt: float) -> tuple[Vec3, list[Touch]]:
        touches: list[Touch] = []
        left = dt
        while len(touches) < _MOST_TOUCHES and (length := math.hypot(*velocity) * left) > 1e-9:
            hit = self._first_hit(shifted(_NOWHERE, velocity, left))
            share = hit.distance / length if hit else 1
            self._shift = shifted(self._shift, velocity, left * share)
            self.trail.append(self._middle)
            if hit is None:
                break
            left *= 1 - share
            self._shift = shifted(self._shift, hit.normal, _SKIN)
            speed = -dot(velocity, hit.normal)
            rebound = speed * self._body.bounce
            rebound = rebound if rebound > self._resting_speed(hit.normal, dt) else 0
            velocity = shifted(velocity, hit.normal, speed + rebound)
            if touches and not rebound and dot(velocity, touches[-1].normal) < -1e-9:
                velocity = _along_crease(velocity, hit.normal, touches[-1].normal)
            touches.append(Touch(self._node, hit.node, hit.point, hit.normal, speed))
        return velocity, touches

    def _keep_to_floor(self, down: Vec3, furthest: float, flattest: float) -> list[Touch]:
        hit = self._first_hit(shifted(_NOWHERE, down, furthest))
        if hit is None or -dot(hit.normal, down) < flattest - 1e-9:
            return []
        self._shift = shifted(self._shift, down, hit.distance - _SKIN)
        return [Touch(self._node, hit.node, hit.point, hit.normal, 0)]

    def _first_hit(self, move: Vec3) -> Hit | None:
        starts = (shifted(ball, self._shift) for ball in self._balls)
        hits = (first_hit(self._near, start, shifted(start, move), self.radius) for start in starts)
        return min(filter(None, hits), key=lambda hit: hit.distance, default=None)

    def _resting_speed(self, normal: Vec3, dt: float) -> float:
        """As much as gravity gives a body that only lies on a surface, with room to spare."""
        return 2 * abs(dot(self._body.gravity, normal)) * dt


def _along_crease(velocity: Vec3, a: Vec3, b: Vec3) -> Vec3:
    """Between two surfaces, the only way on is along the line where they meet."""
    crease = cross(a, b)
    size = dot(crease, crease)
    return shifted(_NOWHERE, crease, dot(velocity, crease) / size) if size > 1e-12 else velocity


def _fitted_balls(solid: Solid) -> tuple[list[Vec3], float]:
    """Centres along the shape's longest side, and the radius that its shortest allows."""
    low, high = solid.shape.bounds[:3], solid.shape.bounds[3:]
    halves = shifted(_NOWHERE, shifted(high, low, -1), 0.5)
    radius, spare = min(halves), max(halves) - min(halves)
    x, y, z = (float(axis == halves.index(max(halves))) for axis in range(3))
    gaps = min(math.ceil(4 * spare / max(radius, 1e-9) - 1e-6), _MOST_BALLS - 1)
    offsets = [spare * (2 * index / gaps - 1) for index in range(gaps + 1)] if gaps > 0 else [0]
    centres = [solid.frame.to_world(shifted(shifted(low, halves), (x, y, z), offset)) for offset in offsets]
    return centres, radius * solid.frame.scale
