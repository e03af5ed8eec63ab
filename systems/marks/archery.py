"""The archery target that shows an item's spot in the seats."""

import math
from typing import NamedTuple

import numpy as np

from components.hit_flight import arrival_s
from components.marks import Disc
from components.palette import NAVY
from components.sound import play_in_park
from engine import Emitter, Mesh, Node, Sign, Transform, emit, wobble
from rules.flight import Flight
from rules.maths import Vec2, ease, field_angle, on_field
from rules.wall import WallLine

_SIZE = 0.62
"""Its radius as a share of the spot's. A falling ball sees the spot foreshortened."""
_BEHIND_WALL = 1.5
_WHITE, _STRAW, _WOOD = (1.0, 0.98, 0.93), (0.95, 0.77, 0.36), (0.54, 0.35, 0.22)
_RINGS = _WHITE, NAVY, (0.2, 0.62, 0.96), (0.93, 0.22, 0.2), (1.0, 0.83, 0.15)
_SURE_HIT, _SURE_MISS = 0.75, 1.25
"""In radii from its middle."""
_FRESH_S = 0.5
"""A hit that a skip has left further behind than this passes in silence."""


class _Pass(NamedTuple):
    """A hit going by."""

    time: float
    step: Vec2
    """How far the target moves across and up, to meet the ball or to keep out of its way."""
    hits: bool


class ArcheryTarget:
    """A paper face on a straw hoop, which stands in the way of the hits that would land on a spot.

    It is only a picture: the spot decides. Where the two would disagree it moves a little, so that the balls
    that pay, and no others, burst through it.
    """

    def __init__(self, node: Node, spot: Disc, wall: WallLine) -> None:
        angle, away = field_angle(*spot.centre), math.hypot(*spot.centre)
        distance, top = wall.at(angle)
        self._spot, self._angle, self._radius = spot, angle, _SIZE * spot.radius
        self._distance = max(distance + _BEHIND_WALL, away - spot.radius)
        self._height = max(away - self._distance, top + 1.05 * self._radius)
        self._flight: Flight | None = None
        self._pass: _Pass | None = None
        x, z = on_field(angle, self._distance)
        node.transform.position, node.transform.rotation = (x, self._height, z), (0, -angle, 0)
        self._stand = node.world.spawn("Stand", Transform(scale=(self._radius,) * 3), parent=node)
        self._face = self._build()

    def show(self, flight: Flight | None, t: float) -> None:
        """Poses the target as it is `t` seconds into a hit."""
        if flight is not self._flight:
            self._flight, self._pass = flight, self._passed_by(flight) if flight else None
        time, (across, up), hits = self._pass or (math.inf, (0, 0), False)
        share = ease(t, 0.2 * time, 0.9 * time) if self._pass else 0
        if (place := (across * share, up * share, 0)) != self._stand.transform.position:
            self._stand.transform.position = place
        if (whole := not hits or t < time) != self._face.visible:
            self._face.visible = whole
            if not whole and t < time + _FRESH_S:
                self._burst()

    def _build(self) -> Node:
        """At a radius of 1. Returns the face."""
        spawn, upright = self._stand.world.spawn, (90.0, 0.0, 0.0)
        hoop = Mesh(shape="torus", size=(2.16, 0.16, 2.16), color=_STRAW, glow=0.3, outline=2)
        spawn("Hoop", Transform(rotation=upright), hoop, parent=self._stand)
        tall = 1.5 * self._height / self._radius
        for name, side in (("Left", -1), ("Right", 1)):
            path = (side, 0, -0.1), (1.2 * side, -tall, -0.1)
            spawn(name, Mesh(shape="tube", size=(0.1, 0.1, 0.1), path=path, color=_WOOD), parent=self._stand)
        label = Sign(text=self._spot.label.upper(), height=0.3, color=self._spot.color, outline=NAVY, glow=1)
        spawn("Label", Transform((0, 1.26, 0)), label, parent=self._stand)
        face = spawn("Face", Transform(rotation=upright), parent=self._stand)
        for index, color in enumerate(_RINGS):
            width = 2 * (1 - index / len(_RINGS))
            size = width, 0.02 * (index + 1), width
            ring = Mesh(shape="cylinder", size=size, color=color, glow=0.6, segments=28)
            spawn(str(index + 1), ring, parent=face)
        return face

    def _passed_by(self, flight: Flight) -> _Pass | None:
        hits = flight.home_run and self._spot.holds(flight.landing)
        times, (x, y, z) = np.array(flight.times), np.array(flight.points).T
        (out_x, out_z), (side_x, side_z) = on_field(self._angle, 1), on_field(self._angle + 90, 1)
        out = np.maximum.accumulate(x * out_x + z * out_z)
        if out[-1] < self._distance and not hits:
            return None
        time = float(np.interp(self._distance, out, times))
        time = min(time, arrival_s(flight)) if hits else time
        across = float(np.interp(time, times, x * side_x + z * side_z))
        up = float(np.interp(time, times, y)) - self._height
        gap = max(math.hypot(across, up), 1e-6) / self._radius
        share = 1 - (min(gap, _SURE_HIT) if hits else max(gap, _SURE_MISS)) / gap
        return _Pass(time, (across * share, up * share), hits)

    def _burst(self) -> None:
        world, radius, middle = self._stand.world, self._radius, self._stand.global_position
        scraps = Emitter(
            count=160,
            area=(1.4 * radius, 1.4 * radius, 1),
            speed=2.4 * radius,
            force=(0, -6, 0),
            drag=1.8,
            size=0.16 * radius,
            life=2.6,
            style="confetti",
            colors=_RINGS,
        )
        emit(world, scraps, middle)
        wobble(self._stand, (-12, 0, 4), 5, 2)
        play_in_park(world, "hit-rubber", pitch=0.6)
        play_in_park(world, "target")
