"""Moves a `Body`: it advances in short strides, and is pushed out of whatever Rapier finds in its way.

Rapier's character controller and shape casts are not used. On a wide, flat floor they stall about one step
in twenty and sink by centimetres, whereas its point projections are exact.
"""

import math
from collections.abc import Iterator
from operator import itemgetter

import rapier3d as rp

from engine.ecs.tree import Node
from engine.maths.vector import cross, dot, shifted
from engine.physics.components import Body, Touch
from engine.physics.frame import Frame
from engine.physics.rapier.contacts import LEAST_BUMP
from engine.physics.rapier.space import EDGE, Holder, Part, Space, only
from engine.physics.solid import Solid
from engine.values import Vec3

_NOWHERE = (0.0, 0.0, 0.0)
_SLACK = 2e-4
"""An overlap of fewer metres than this is left alone."""
_PRESS = 0.005
"""Metres that a standing body leans into its floor, to find that it is still there."""
_STEP_DOWN = 0.2
"""Metres that a floor may fall away in one step, and still hold a body that walks."""
_EDGE_SINK = 0.3
"""The share of its radius by which a body may sink round an edge that it still stands on."""
_SMALLEST, _FARTHEST_CARRY = 10 * _SLACK, 1
_MOST_PUSHES, _MOST_STRIDES, _MOST_BALLS = 12, 1000, 24

_Overlap = tuple[rp.ColliderHandle, Vec3, Vec3, float]
"""A collider, the nearest point on it, the way out, and how deep a ball is in it."""


class Mover(Holder):
    """Moves one `Body`, as the row of balls that fits in its shape."""

    def __init__(self, space: Space, node: Node, frame: Frame) -> None:
        super().__init__(space, node, frame, rp.RigidBody.kinematic_position_based())
        self.body, self.position = node[Body], frame.origin
        self.radius = _SMALLEST
        self.trail: list[Vec3] = []
        """The points that its middle went through, if its last move was longer than its radius."""
        self._project = space.pipeline.project_point
        self._centres: list[Vec3] = [_NOWHERE]
        self._settings: tuple[object, ...] = ()
        self._velocity = _NOWHERE
        self._touches: list[tuple[Part, Vec3, Vec3, float]] = []
        self._floor: Holder | None = None
        self._foothold: tuple[Holder, rp.Point3, rp.Point3] | None = None
        self._standing = False
        self._above: set[rp.ColliderHandle] = set()

    def fit(self, solid: Solid) -> None:
        """Fills a shape with balls: along its longest side, as large as its shortest allows."""
        low, high = solid.shape.bounds[:3], solid.shape.bounds[3:]
        halves = shifted(_NOWHERE, shifted(high, low, -1), 0.5)
        radius, spare = min(halves), max(halves) - min(halves)
        x, y, z = (float(axis == halves.index(max(halves))) for axis in range(3))
        gaps = min(math.ceil(4 * spare / max(radius, 1e-9) - 1e-6), _MOST_BALLS - 1)
        offsets = [spare * (2 * index / gaps - 1) for index in range(gaps + 1)] if gaps > 0 else [0]
        centres = (solid.frame.to_world(shifted(shifted(low, halves), (x, y, z), each)) for each in offsets)
        self._centres = [self.drawn.inverse().transform_point(each).to_tuple() for each in centres]
        self.radius, self._settings = max(radius * solid.frame.scale, _SMALLEST), ()

    def place(self, position: Vec3, rotation: rp.Rotation3) -> None:
        self.position, self.rigid.position = position, rp.Isometry3(position, rotation)
        self._balls = [rotation.transform_vector(each).to_tuple() for each in self._centres]

    def touches(self, dt: float = 0) -> Iterator[Touch]:
        """Yields its last move's hardest touch on each collider. With that move's `dt`, only the bumps."""
        hardest = {each[0]: each for each in self._touches}
        hardest.update((each[0], each) for each in sorted(self._touches, key=itemgetter(3)))
        for part, point, normal, speed in hardest.values():
            if not dt or (speed > LEAST_BUMP and speed > self._resting_speed(normal, dt) + LEAST_BUMP):
                yield Touch(self.node, part.node, point, normal, speed)

    def move(self, dt: float) -> bool:
        """Moves it for `dt` seconds. Returns False if it has left the world, or its velocity is no number."""
        body, start = self.body, self.position
        if (body.gravity, body.steepest, body.meets, body.locks) != self._settings:
            self._configure()
        if body.locks:
            body.velocity = self._unlocked(body.velocity)
        (vx, vy, vz), (ux, uy, uz) = body.velocity, self._up
        rise = vx * ux + vy * uy + vz * uz
        if not math.isfinite(rise + self._weight):
            return False
        self._dt, self._touches, self._floor, self.trail = dt, [], None, []
        self._standing = body.walks and body.on_floor and rise < 1e-6
        if self._foothold:
            self._ride(*self._foothold)
        if self.space.one_way or self._above:
            self._pass_platforms_above()
        if self._standing:
            self._velocity = vx, vy, vz = vx - ux * rise, vy - uy * rise, vz - uz * rise
            here = self.position
            if not self._go(vx * dt - ux * _PRESS, vy * dt - uy * _PRESS, vz * dt - uz * _PRESS):
                self.position, self._velocity = here, (vx, vy, vz)  # in a gully, there is no room to lean
                self._go(vx * dt, vy * dt, vz * dt)
            if self._floor is None:
                self._step_down(max(_STEP_DOWN, body.step) + 2 * math.hypot(vx, vy, vz) * dt)
        else:
            self._fly(shifted(body.velocity, body.gravity, dt), dt)
        floor, velocity = self._floor, self._velocity
        if body.locks:  # gravity and a moving floor may still have pulled it that way
            velocity, self.position = self._unlocked(velocity), self._unlocked(self.position, start)
        if floor and body.friction and (speed := math.hypot(*velocity)):
            velocity = shifted(_NOWHERE, velocity, max(1 - body.friction * dt / speed, 0))
        state = body.__dict__
        state["velocity"], state["on_floor"] = velocity, floor is not None
        self._foothold = None
        if floor and floor.node.alive and not floor.rigid.is_fixed:
            local = floor.rigid.position.inverse().transform_point(self.position)
            self._foothold = floor, local, rp.Point3(*self.position)
        if not math.hypot(*self.position) < EDGE:
            self.position = start
            return False
        self._arrive(start)
        return True

    def _configure(self) -> None:
        body = self.body
        self._settings = body.gravity, body.steepest, body.meets, body.locks
        self._weight = math.hypot(*body.gravity)
        self._up = shifted(_NOWHERE, body.gravity, -1 / self._weight) if self._weight else _NOWHERE
        self._flattest = max(math.cos(math.radians(body.steepest)) - 1e-4, 1e-3)
        self._solids = self.space.solids(body.meets).exclude_rigid_body(self.handle)
        self._centres.sort(key=lambda each: self.rigid.rotation.transform_vector(each).dot(self._up))
        self.place(self.position, self.rigid.rotation)

    def _unlocked(self, vector: Vec3, locked: Vec3 = _NOWHERE) -> Vec3:
        """Replaces the parts of a vector that lie along the body's `locks`."""
        x, y, z = ((locked if axis in self.body.locks else vector)[at] for at, axis in enumerate("xyz"))
        return x, y, z

    def _pass_platforms_above(self) -> None:
        """Leaves out of this move each one-way collider whose top is above its foot."""
        sole = self.position[1] + min(ball[1] for ball in self._balls) - self.radius
        foot = sole + self.radius * _EDGE_SINK * (self.body.velocity[1] <= 0)
        self._above = {
            each.handle for each in self.space.one_way if each.collider.compute_aabb().maxs.y > foot
        }
        self._solids = self.space.solids(self.body.meets, skip=self._above).exclude_rigid_body(self.handle)

    def _arrive(self, start: Vec3) -> None:
        """Brings its colliders along at once, so that the next body to move meets them where they are."""
        self.rigid.translation = self.position  # type: ignore[assignment]
        self.space.stale = True
        for part in self.parts:
            if part.is_solid:
                part.collider.translation += shifted(self.position, start, -1)
                if self.trail:
                    self.space.refresh()

    def _ride(self, floor: Holder, local: rp.Point3, was: rp.Point3) -> None:
        """Goes as far as the spot that it stood on has."""
        if floor.handle in self.space.physics.rigid_bodies:
            way = shifted(floor.rigid.position.transform_point(local).to_tuple(), was.to_tuple(), -1)
            if math.hypot(*way) < min(self.radius / 2, _FARTHEST_CARRY):
                self.position = shifted(self.position, way)
            elif math.hypot(*way) < _FARTHEST_CARRY:
                self._velocity = _NOWHERE
                self._go(*way)
                self._floor = None

    def _fly(self, velocity: Vec3, dt: float) -> None:
        self._velocity = velocity
        if not self.body.walks:
            self._go(*shifted(_NOWHERE, velocity, dt))
            return
        # Across and then down, so that pressing on a slope neither climbs it nor slows the fall.
        rise = dot(velocity, self._up)
        self._go(*shifted(_NOWHERE, shifted(velocity, self._up, -rise), dt))
        self._floor = None
        self._go(*shifted(_NOWHERE, self._up, rise * dt), falling=rise < 0)
        if self._floor and rise < 0 and dot(self._velocity, self._up) < 1e-6:
            self._velocity = shifted(self._velocity, self._up, -dot(self._velocity, self._up))

    def _step_down(self, furthest: float) -> None:
        position, velocity, touched = self.position, self._velocity, len(self._touches)
        self._go(*shifted(_NOWHERE, self._up, -furthest), falling=True)
        self._velocity = velocity
        if self._floor is None:
            self.position = position
            del self._touches[touched:]

    def _go(self, x: float, y: float, z: float, falling: bool = False) -> bool:
        """Moves in strides too short to pass through anything. Returns False if it got wedged on the way."""
        length, stride = math.hypot(x, y, z), self.radius / 4
        if length > self.radius:
            self.trail.append(self._middle())
        for _ in range(_MOST_STRIDES):
            share = 1.0 if length <= stride else min(self._room(length) / length, 1)
            before = px, py, pz = self.position
            self.position = px + x * share, py + y * share, pz + z * share
            velocity, touched = self._velocity, len(self._touches)
            if (depth := self._get_clear()) and depth > self._depth_at(before) + _SLACK / 10:
                self.position = before
                if falling or (not self.body.walks and dot((x, y, z), self._up) < -0.7 * length):
                    self._floor = self._touches[-1][0].holder
                return False
            if share == 1 or (falling and self._floor):
                break
            x, y, z = x * (1 - share), y * (1 - share), z * (1 - share)
            if self._velocity is not velocity and len(self._touches) > touched:
                if not self.body.walks:  # the rest of the way is at its new velocity
                    x, y, z = shifted(_NOWHERE, self._velocity, math.hypot(x, y, z) / math.hypot(*velocity))
                if self.trail:
                    self.trail.append(self._middle())
            length = math.hypot(x, y, z)
        if self.trail:
            self.trail.append(self._middle())
        return True

    def _room(self, length: float) -> float:
        """Measures how far it can go in any direction, and be no more than a quarter of its radius in."""
        nearest = length + self.radius
        for ball in self._balls:
            centre = shifted(self.position, ball)
            if found := self._project(centre, True, self._solids, nearest):
                nearest = math.dist(centre, found[1].point.to_tuple())
        return max(nearest - self.radius, 0) + self.radius / 4

    def _get_clear(self) -> float:
        """Pushes it out of what it overlaps. Returns how deep it still is, if there was no way out."""
        project, solids, reach = self._project, self._solids, self.radius - _SLACK
        for _ in range(_MOST_PUSHES):
            px, py, pz = self.position
            for x, y, z in self._balls:
                if found := project(centre := (px + x, py + y, pz + z), True, solids, reach):
                    self._meet(*self._overlap(centre, *found))
                    break
            else:
                return 0
        return self._depth_at(self.position)

    def _depth_at(self, position: Vec3) -> float:
        centres = (shifted(position, ball) for ball in self._balls)
        nearest = ((each, self._project(each, True, self._solids, self.radius)) for each in centres)
        return max((self._overlap(centre, *found)[3] for centre, found in nearest if found), default=0)

    def _overlap(self, centre: Vec3, handle: rp.ColliderHandle, nearest: rp.PointProjection) -> _Overlap:
        side = 1
        if nearest.is_inside:  # a search with no limit visits every collider, so try nearby first
            ways_out = (
                self._project(centre, False, only(handle), reach) for reach in (4 * self.radius, None)
            )
            side, nearest = -1, next(filter(None, ways_out))[1]
        point = x, y, z = nearest.point.to_tuple()
        x, y, z = centre[0] - x, centre[1] - y, centre[2] - z
        if abs(gap := math.hypot(x, y, z) * side) < _SLACK:  # on the very surface, so look from beside it
            centre = shifted(centre, (1, 7, 3), _SLACK)
            return self._overlap(centre, *self._project(centre, True, only(handle)))  # type: ignore[misc]
        return handle, point, (x / gap, y / gap, z / gap), self.radius - gap

    def _meet(self, handle: rp.ColliderHandle, point: Vec3, normal: Vec3, depth: float) -> None:
        """Steps out of one collider, and turns its velocity along it."""
        body, part, up = self.body, self.space.parts[handle], self._up
        if body.locks:  # it meets the collider's cross-section
            if (size := math.hypot(*(normal := self._unlocked(normal)))) < 0.01:
                return
            normal, depth = shifted(_NOWHERE, normal, 1 / size), min(depth / size, max(depth, self.radius))
        (nx, ny, nz), (px, py, pz) = normal, self.position
        facing = nx * up[0] + ny * up[1] + nz * up[2]
        is_floor = facing >= self._flattest
        if self._standing and (is_floor or self._is_step(point, normal, facing, depth)):
            gap = self.radius - depth
            lift = (
                depth / facing
                if is_floor
                else math.sqrt(self.radius**2 - gap**2 * (1 - facing**2)) - gap * facing
            )
            self.position, self._floor = (
                (px + up[0] * lift, py + up[1] * lift, pz + up[2] * lift),
                part.holder,
            )
            self._touches.append((part, point, normal, 0))
            return
        way, speed = normal, -dot(self._velocity, normal)
        if body.walks and facing > 0:  # a floor only lifts it, and a slope that is too steep is a wall
            way = up if is_floor else shifted(_NOWHERE, shifted(normal, up, -facing), (1 - facing**2) ** -0.5)
        self.position = shifted(self.position, way, depth / dot(way, normal))
        if is_floor:
            self._floor = part.holder
        elif part.holder.is_dynamic and speed > 0:
            rigid = part.holder.rigid
            closing = max(speed + rigid.velocity_at_point(point).dot(normal), 0)
            impulse = min(closing * rigid.mass / 2, body.strength * self._dt)
            rigid.apply_impulse_at_point(shifted(_NOWHERE, normal, -impulse), point, True)
        if (into := -dot(self._velocity, way)) > 0:
            rebound = into * body.bounce
            rebound = rebound if rebound > self._resting_speed(way, self._dt) else 0
            self._velocity = shifted(self._velocity, way, into + rebound)
            if self._touches and not rebound and not body.walks:
                self._velocity = _along_crease(self._velocity, normal, self._touches[-1][2])
        self._touches.append((part, point, normal, max(speed, 0) if into > 0 else 0))

    def _is_step(self, point: Vec3, normal: Vec3, facing: float, depth: float) -> bool:
        """Whether it has met the edge of a floor that is low enough to walk up."""
        up, sole = self._up, dot(shifted(self.position, self._balls[0]), self._up) - self.radius
        if facing <= 0 or depth >= self.radius or dot(point, up) - sole > self.body.step + 2 * _PRESS:
            return False
        above = shifted(shifted(point, shifted(normal, up, -facing), -0.02), up, 0.05)
        ray = rp.Ray(above, shifted(_NOWHERE, up, -0.1))
        found = self.space.pipeline.cast_ray_and_get_normal(ray, 1, True, self._solids)
        return found is not None and found[1].toi > 0 and found[1].normal.dot(up) >= self._flattest

    def _middle(self) -> Vec3:
        return shifted(self.position, shifted(self._balls[0], self._balls[-1]), 0.5)

    def _resting_speed(self, normal: Vec3, dt: float) -> float:
        """As much as gravity gives a body that only lies on a surface, with room to spare."""
        return 2 * abs(dot(self.body.gravity, normal)) * dt


def _along_crease(velocity: Vec3, a: Vec3, b: Vec3) -> Vec3:
    """If sliding along `a` leads back into `b`, the only way on is along the line where they meet."""
    crease = cross(a, b)
    if dot(velocity, b) > -1e-6 or (size := dot(crease, crease)) < 1e-4:
        return velocity
    return shifted(_NOWHERE, crease, dot(velocity, crease) / size)
