"""Rigid bodies in a park, all for show: stacks that a hit topples, and the pieces of broken targets."""

import math
from copy import copy
from dataclasses import replace
from random import Random

import numpy as np

from components.at_bat import AtBat
from components.hit_flight import HitFlight
from components.signals import WINDUP
from components.solids import NO_REACTION, TARGET_HIT, Strike, Target, TargetReaction
from engine import Collider, Mesh, Node, RigidBody, System, Transform, Vec3, Vector, World, play_sound
from engine.physics import has_physics, prepare_physics
from engine.physics.fitting import solid_of
from rules.flight import Flight
from systems import NEW_FLIGHT

_TOUCHES, _SHAKES = 2.5, 11.0
"""A ball that flies this many metres from a body's middle knocks it, as does one that lands this far off."""
_HARD_LANDING = 8.0
"""In metres a second."""
_DIVE_S = 0.8
"""A fan who takes the ball this soon before it would have knocked a stack runs into the stack instead."""
_LOOKS_AFTER_S = 0.05
"""Knocks are looked for this long after contact, since that frame has enough to do."""
_PREPARES_AFTER_S = 0.2
"""The physics is made ready before each pitch, a little in each frame, but not in a round's first frames."""
_KICK, _FALL = 12.0, (0, -22, 0)
"""Things as large as houses look slow under real gravity."""
_SPECKS_A_PIECE, _MOST_PIECES = 5, 40
_SMALLEST, _LARGEST = 0.3, 3.6

_Knock = tuple[float, Vec3, Vector]
"""When and where a ball sets bodies off, and the direction that it is going in."""


class DebrisSystem(System):
    """Knocks the park's rigid bodies about as a hit is shown, and tidies up for a replay or the next pitch.

    It only reads the flight, which was settled at contact, so nothing here can change a result.
    """

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._stacked = {
            node: (copy(node.transform), copy(body))
            for _, (node, body) in world.query(Node, RigidBody)
            if body.asleep
        }
        self._has_physics = has_physics()
        self._pieces: list[Node] = []
        self._flight: Flight | None = None
        self._knocks: list[_Knock] = []
        self._shown, self._untidy = 0.0, False
        self._unprepared = self._has_physics and bool(self._stacked or world.query(Target))
        world.signals.connect(TARGET_HIT, self._shatter)
        if self._unprepared:
            world.signals.connect(WINDUP, self._prepare_again)

    def process(self, dt: float) -> None:
        if self._unprepared and self.world.time > _PREPARES_AFTER_S:
            self._unprepared = not prepare_physics(self.world)
        hit = self.world.single(HitFlight)
        now, since = self.world.single(AtBat).picture_time - hit.start, self._shown
        if self._untidy and (hit.flight is None or now < since):
            self._tidy()
        if hit.flight is not self._flight:
            if hit.flight and now < _LOOKS_AFTER_S:
                self._shown = -math.inf
                return
            self._flight = hit.flight
            self._knocks = self._find_knocks(hit.flight) if hit.flight and self._has_physics else []
        self._shown = now
        for time, place, way in self._knocks:
            if since < min(time, hit.taken_s) <= now and time < hit.taken_s + _DIVE_S:
                self._knock(place, way)
        if not (self._knocks or self._untidy or self._unprepared):
            self._shown = -math.inf
            self.sleep(*NEW_FLIGHT, TARGET_HIT, WINDUP)

    def _prepare_again(self, _: object) -> None:
        self._unprepared = True

    def _find_knocks(self, flight: Flight) -> list[_Knock]:
        """Finds the first time that each ball of a hit comes near enough to a body."""
        bodies = np.array([node.global_position for _, (node, _) in self.world.query(Node, RigidBody)])
        knocks: list[_Knock] = []
        for ball in flight.balls if len(bodies) else ():
            gaps = np.linalg.norm(np.array(ball.points)[:, None] - bodies, axis=2).min(1)
            times = [ball.times[each] for each in np.flatnonzero(gaps < _TOUCHES)[:1]] or [
                touch.time
                for touch in ball.touches
                if touch.speed > _HARD_LANDING
                and np.linalg.norm(bodies - touch.position, axis=1).min() < _SHAKES
            ]
            for time in times[:1]:
                place = Vector(*ball.position_at(time))
                knocks.append((time, place, (place - ball.position_at(time - 0.1)).flat.unit))
        return knocks

    def _knock(self, place: Vec3, way: Vector) -> None:
        luck, self._untidy = Random(1), True
        play_sound(self.world, "hit-wood", place, pitch=0.6, reach=200)
        for _, (node, body) in self.world.query(Node, RigidBody):
            away = node.global_position - place
            if (share := 1 - away.length / (2 * _SHAKES)) > 0:
                velocity = (away.unit + way * 0.4 + Vector(y=0.6) + _scatter(luck, 0.6)) * (_KICK * share)
                body.apply_impulse(velocity * body.mass)
                body.spin = _scatter(luck, 300 * share)

    def _shatter(self, strike: Strike) -> None:
        """Fills a target's meshes with pieces of their own look, and throws them from where it was struck."""
        if not strike.node.alive or (target := strike.node.get(Target)) is None:
            return  # a mod's handler has removed it
        reaction = target.reaction or NO_REACTION
        count = min(reaction.pieces // _SPECKS_A_PIECE, _MOST_PIECES)
        parts = _parts_of(strike.node) if target.vanishes and count and self._has_physics else []
        if not parts:
            return
        luck, self._untidy = Random(strike.node.path), True
        areas = [max(sorted(size)[1] * max(size), 1e-6) for _, _, size in parts]
        side = min(max(0.7 * math.sqrt(sum(areas) / count), _SMALLEST), _LARGEST)
        for mesh, low, size in luck.choices(parts, areas, k=count):
            place = low + Vector(*(each * luck.uniform(0.15, 0.85) for each in size))
            away = (place - strike.touch.position).unit + Vector(y=0.7) + _scatter(luck, 0.4)
            body = RigidBody(
                velocity=away * (3 + 2 * side), spin=_scatter(luck, 300), gravity=_FALL, bounce=0.25
            )
            if reaction.piece_shape == "scrap":
                body.drag = 1.5
            pose = Transform(place, _scatter(luck, 180), (side * luck.uniform(0.6, 1.2),) * 3)
            self._pieces.append(
                self.world.spawn(pose, _piece(mesh, reaction, luck), Collider(shape="box"), body)
            )

    def _tidy(self) -> None:
        for piece in self._pieces:
            piece.remove()
        self._pieces, self._untidy = [], False
        for node, (place, body) in self._stacked.items():
            if node.alive:
                node.add(place)
                node.add(copy(body))


def _parts_of(target: Node) -> list[tuple[Mesh, Vector, Vector]]:
    """Lists the meshes of a target that has just been hidden, with their corners and sizes."""
    parts = []
    for node in target.walk():
        mesh = node.get(Mesh)
        if mesh and (node is target or node.visible) and (solid := solid_of(node, Collider(shape="box"))):
            low = Vector(*solid.bounds[:3])
            parts.append((mesh, low, Vector(*solid.bounds[3:]) - low))
    return parts


def _piece(whole: Mesh, reaction: TargetReaction, luck: Random) -> Mesh:
    """Makes a piece about a metre across. Sizing it by scale lets all the pieces share a few shapes."""
    look = Mesh(
        color=whole.color, accent=whole.accent, glow=whole.glow, shine=whole.shine, opacity=whole.opacity
    )
    if reaction.piece_colors:
        look.color = luck.choice(reaction.piece_colors)
    if reaction.piece_shape == "lump":
        return replace(look, shape="rock", seed=luck.randrange(4), faceted=True, segments=6)
    return replace(look, size=(1, 0.05 if reaction.piece_shape == "scrap" else 0.6, 0.6))


def _scatter(luck: Random, most: float) -> Vector:
    return Vector(*(luck.uniform(-most, most) for _ in range(3)))
