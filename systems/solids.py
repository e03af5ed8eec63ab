"""The park's solids in the picture: moving by the park's clock, being struck, and breaking."""

import math
from collections.abc import Iterator

from components import signals
from components.at_bat import AtBat
from components.hit_flight import HitFlight
from components.scenery import DrawnPark
from components.show_signals import phase_entered
from components.solids import NO_REACTION, STRUCK, TARGET_HIT, Strike, Target, TargetReaction
from components.toys.portal import Portal
from components.toys.signals import BALL_ENTERED, BONUS_HIT, CAME_OUT, TOY_USED, ParkEffects
from engine import (
    Area,
    Emitter,
    Light,
    Mesh,
    Node,
    SceneClock,
    Signal,
    System,
    Vec3,
    World,
    emit,
    flash,
    mix,
    wobble,
)
from engine.physics.broad_phase import enclosing
from engine.physics.extent import bounds_below
from rules.flight import Flight
from rules.flight_events import FlightChange
from rules.solids import Touch
from systems import NEW_FLIGHT

_STALE_S = 0.5
"""A bounce that a skip has left this far behind passes in silence."""
_DULL = 0.25, 0.24, 0.3
_ROCK_SPAN = 8
"""A target of more metres than this rocks less."""

_Cue = tuple[Signal[Strike], str, Touch]
"""A signal, the path of the entity that it happens to, and when and where."""


class ParkClockSystem(System):
    """Keeps the `SceneClock` at the park's clock, so that things are drawn just where the rules have them."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._clock = world.root.add(SceneClock())

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        self._clock.time = at_bat.release_clock + at_bat.picture_time


class StrikeSystem(System):
    """Emits a signal as a drawn ball reaches each solid, area, bonus and toy, in a replay too."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._shown = math.inf
        self._flight: Flight | None = None
        self._cues: list[_Cue] = []

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        hit = self.world.single(HitFlight)
        now, since, self._shown = at_bat.picture_time - hit.start, self._shown, math.inf
        if not (flight := hit.flight):
            self.sleep(*NEW_FLIGHT)
            return
        if flight is not self._flight:
            ours, cues = (
                self.world.single(ParkEffects).signals,
                (*_meetings(flight), *_toys(self.world, flight)),
            )
            self._flight = flight
            self._cues = sorted((cue for cue in cues if cue[0] in ours), key=lambda cue: cue[2].time)
        self._shown, since = now, max(since if since < math.inf else 0, now - _STALE_S)
        for signal, path, touch in self._cues:
            if since < touch.time <= now and hit.shows(touch):
                for node in _in_the_park(self.world, path):
                    self.world.signals.emit(signal, Strike(node, touch))


def _meetings(flight: Flight) -> Iterator[_Cue]:
    unpaid = set(flight.bonuses)
    for touch in flight.meetings:
        if (solid := touch.solid) and touch not in flight.breaks:
            yield BALL_ENTERED if touch.surface == "area" else STRUCK, solid.path, touch
        if solid and solid.bonus and solid.bonus in unpaid:
            unpaid.remove(solid.bonus)
            yield BONUS_HIT, solid.bonus.path, touch


def _toys(world: World, flight: Flight) -> Iterator[_Cue]:
    """Yields what the park's own parts did. A turn's `by` is its entity's path and its component's name."""
    turns = {(turn.time, turn.position, turn.by): turn for ball in flight.balls for turn in ball.turns}
    for _, (park, _drawn) in world.query(Node, DrawnPark):
        for turn in turns.values():
            top, _slash, path = turn.by.rpartition(":")[0].partition("/")
            if top == park.name:
                yield TOY_USED, path, _as_touch(turn, turn.position)
                if turn.to != turn.position:
                    yield CAME_OUT, _far_end(world, path), _as_touch(turn, turn.to)


def _as_touch(turn: FlightChange, position: Vec3) -> Touch:
    return Touch(turn.time, position, 0.0, "area")


def _far_end(world: World, path: str) -> str:
    """Finds a portal's other end. A mod's part that moves a ball is its own."""
    portals = (node[Portal] for node in _in_the_park(world, path) if Portal in node)
    for end in (end for portal in portals for end in portal.paths(path)):
        if any(Area in each for node in _in_the_park(world, end) for each in node.walk()):
            return end
    return path


class TargetSystem(System):
    """Shows as broken just the targets that are broken at the picture's instant.

    So a resumed round starts with its damage done, a skip loses nothing, and a replay sees the target whole.
    """

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._broken: dict[str, list[tuple[Mesh | Light, dict[str, object]]]] = {}
        """With the looks that each had before."""

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        hit = self.world.single(HitFlight)
        self._show(_broken_by(at_bat, hit))
        if not (hit.flight and any(touch.solid and touch.solid.target for touch in hit.flight.meetings)):
            self.sleep(phase_entered, signals.STEERED)

    def _show(self, broken: dict[str, Touch | None]) -> None:
        for path in self._broken.keys() - broken.keys():
            for look, values in self._broken.pop(path):
                for name, value in values.items():
                    setattr(look, name, value)
            for node in _in_the_park(self.world, path):
                _swap(node, whole=True)
        for path in broken.keys() - self._broken.keys():
            self._broken[path] = []
            for node in _in_the_park(self.world, path):
                self._break(node, path, broken[path])

    def _break(self, node: Node, path: str, touch: Touch | None) -> None:
        if (target := node.get(Target)) is None:
            return
        reaction = target.reaction or NO_REACTION
        span = _burst(node, touch, reaction, shatters=target.vanishes) if touch else 0
        _swap(node, whole=False)
        if not target.vanishes:
            if reaction.dull:
                self.world.tweens.finish((node, "flash"))
                self._broken[path] = list(_dulled(node, reaction.dull))
            if touch and (rock := reaction.rock / max(span / _ROCK_SPAN, 1)):
                wobble(node, (0.4 * rock, 0, rock), 5, 2)
            if touch and reaction.flash:
                flash(node, reaction.flash, 3, 1.2)
        if touch:
            self.world.signals.emit(TARGET_HIT, Strike(node, touch))


def _broken_by(at_bat: AtBat, hit: HitFlight) -> dict[str, Touch | None]:
    """Each broken target's path, with its touch if the hit that is being shown broke it."""
    broken: dict[str, Touch | None] = dict.fromkeys(at_bat.umpire.broken)
    for touch in hit.flight.meetings if hit.flight else ():
        if touch.solid and touch.solid.target:
            broken[touch.solid.target.path] = touch
            if touch.time > at_bat.picture_time - hit.start:
                del broken[touch.solid.target.path]
    return broken


def _in_the_park(world: World, path: str) -> Iterator[Node]:
    """Nothing, if the park has lost that entity: a replay may be of another version of it."""
    for _, (park, _drawn) in world.query(Node, DrawnPark):
        try:
            yield park.find(path) if path else park
        except KeyError:
            continue


def _swap(node: Node, whole: bool) -> None:
    if (target := node.get(Target)) is None:
        return
    node.visible = whole or not target.vanishes
    if node.parent and (remains := node.parent.children.get(target.remains or "")):
        remains.visible = not whole


def _dulled(node: Node, share: float) -> Iterator[tuple[Mesh | Light, dict[str, object]]]:
    for each in node.walk():
        if mesh := each.get(Mesh):
            yield mesh, {"color": mesh.color, "glow": mesh.glow}
            mesh.color, mesh.glow = mix(mesh.color, _DULL, share), 0
        if light := each.get(Light):
            yield light, {"intensity": light.intensity, "halo": light.halo}
            light.intensity = light.halo = 0


def _burst(node: Node, touch: Touch, reaction: TargetReaction, shatters: bool) -> float:
    """Sparks where the ball struck, and pieces in the target's colours from all over it. Returns its size."""
    x0, y0, z0, x1, y1, z1 = enclosing([(*touch.position, *touch.position), *bounds_below(node)])
    size: Vec3 = x1 - x0, y1 - y0, z1 - z0
    scale = min(max(max(size), 1.5), 8)
    if reaction.sparks:
        sparks = Emitter(
            count=reaction.sparks,
            speed=5 * scale,
            force=(0, -4, 0),
            drag=3,
            size=0.08 * scale,
            life=0.8,
            style="spark",
            colors=reaction.spark_colors,
        )
        emit(node.world, sparks, touch.position)
    if shatters and reaction.pieces:
        own = tuple(each[Mesh].color for each in node.walk() if Mesh in each)
        pieces = Emitter(
            count=reaction.pieces,
            area=size,
            speed=2.6 * scale,
            size=0.11 * scale,
            life=1.7,
            style="confetti",
            colors=reaction.piece_colors or own or reaction.spark_colors,
        )
        emit(node.world, pieces, ((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2))
    return max(size)
