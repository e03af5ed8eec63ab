"""The park's solids in the picture: moving by the park's clock, being struck, and breaking."""

import math
from collections.abc import Iterator

from components.at_bat import AtBat
from components.hit_flight import HitFlight
from components.scenery import DrawnPark
from components.solids import STRUCK, TARGET_HIT, Strike, Target
from engine import Emitter, Light, Mesh, Node, SceneClock, System, Vec3, World, emit, flash, mix, wobble
from engine.physics.broad_phase import enclosing
from engine.physics.extent import bounds_below
from rules.solids import Touch

_STALE_S = 0.5
"""A bounce that a skip has left this far behind passes in silence."""
_DULL, _DULLNESS = (0.25, 0.24, 0.3), 0.55
_ROCK_DEG, _ROCK_SPAN = 14, 8
"""A target of more metres than this rocks less, so that a train does not see-saw."""
_SPARKLE = (1.0, 0.83, 0.28), (1.0, 1.0, 1.0)


class ParkClockSystem(System):
    """Keeps the `SceneClock` at the park's clock, so that things are drawn just where the rules have them."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._clock = world.root.add(SceneClock())

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        self._clock.time = at_bat.release_clock + at_bat.picture_time


class StrikeSystem(System):
    """Emits `struck` as the drawn ball reaches each bounce off a solid, in a replay too."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._shown = math.inf

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        hit = self.world.single(HitFlight)
        now, since, self._shown = at_bat.picture_time - hit.start, self._shown, math.inf
        if hit.flight:
            self._shown = now
            for touch in hit.flight.touches:
                due = max(since if since < math.inf else 0, now - _STALE_S) < touch.time <= now
                if due and touch.solid and touch.time <= hit.taken_s:
                    self._announce(touch, touch.solid.path)

    def _announce(self, touch: Touch, path: str) -> None:
        for node in _in_the_park(self.world, path):
            self.world.signals.emit(STRUCK, Strike(node, touch))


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
        span = _burst(node, touch, shatters=target.vanishes) if touch else 0
        _swap(node, whole=False)
        if not target.vanishes:
            self.world.tweens.finish((node, "flash"))
            self._broken[path] = list(_dulled(node))
            if touch:
                rock = _ROCK_DEG / max(span / _ROCK_SPAN, 1)
                wobble(node, (0.4 * rock, 0, rock), 5, 2)
                flash(node, _SPARKLE[0], 3, 1.2)
        if touch:
            self.world.signals.emit(TARGET_HIT, Strike(node, touch))


def _broken_by(at_bat: AtBat, hit: HitFlight) -> dict[str, Touch | None]:
    """Each broken target's path, with its touch if the hit that is being shown broke it."""
    broken: dict[str, Touch | None] = dict.fromkeys(at_bat.umpire.broken)
    for touch in hit.flight.touches if hit.flight else ():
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


def _dulled(node: Node) -> Iterator[tuple[Mesh | Light, dict[str, object]]]:
    for each in node.walk():
        if mesh := each.get(Mesh):
            yield mesh, {"color": mesh.color, "glow": mesh.glow}
            mesh.color, mesh.glow = mix(mesh.color, _DULL, _DULLNESS), 0
        if light := each.get(Light):
            yield light, {"intensity": light.intensity, "halo": light.halo}
            light.intensity = light.halo = 0


def _burst(node: Node, touch: Touch, shatters: bool) -> float:
    """Sparks where the ball struck, and pieces in the target's colours from all over it. Returns its size."""
    x0, y0, z0, x1, y1, z1 = enclosing([(*touch.position, *touch.position), *bounds_below(node)])
    size: Vec3 = x1 - x0, y1 - y0, z1 - z0
    scale = min(max(max(size), 1.5), 8)
    sparks = Emitter(
        count=50,
        speed=5 * scale,
        force=(0, -4, 0),
        drag=3,
        size=0.08 * scale,
        life=0.8,
        style="spark",
        colors=_SPARKLE,
    )
    emit(node.world, sparks, touch.position)
    if shatters:
        colors = tuple(each[Mesh].color for each in node.walk() if Mesh in each) or _SPARKLE
        pieces = Emitter(
            count=110,
            area=size,
            speed=2.6 * scale,
            size=0.11 * scale,
            life=1.7,
            style="confetti",
            colors=colors,
        )
        emit(node.world, pieces, ((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2))
    return max(size)
