"""Gives a pitch the entities that it needs while it is out: decoys, split balls, and its balls' scenes."""

from copy import copy

from components import signals
from components.at_bat import AtBat, Phase
from components.ball import IN_PARK, LOOKS, Ball, BallScenes, BallState
from components.ball_effect_look import BallEffectLook
from components.hit_flight import HitFlight, balls_at
from engine import Node, System, World
from rules.effects import Effect
from rules.flight import Flight
from rules.pitch import Pitch
from systems import NEW_FLIGHT


class BallSceneSystem(System):
    """Makes them afresh for each pitch, so that nothing of one can show in the next."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._shown: tuple[tuple[Effect, ...], int] | None = None
        world.signals.connect(signals.DEALT, self._on_dealt)

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        pitch = at_bat.pitch
        wanted = () if at_bat.phase is Phase.READY else pitch.effects, len(pitch.decoys)
        if wanted != self._shown:
            self._shown = wanted
            self._spawn(pitch, wanted[0])

    def _on_dealt(self, _: Pitch) -> None:
        """At once, so that a ball's scene hears the windup."""
        self._shown = None
        self.process(0)

    def _spawn(self, pitch: Pitch, effects: tuple[Effect, ...]) -> None:
        for _, (node, ball) in self.world.query(Node, Ball):
            if ball.decoy is not None or ball.other is not None:
                _remove(node)
        for index in range(len(pitch.decoys)):
            _spawn_copy(self.world, f"Decoy{index + 1}", Ball(pitch=pitch, decoy=index), effects)
        for _, (node, ball) in self.world.query(Node, Ball):
            _give_scenes(node, effects, heard=ball.decoy is None)


class SplitBallSystem(System):
    """Flies a ball of its own for each of a split hit's `others`. It is dressed as the real ball is."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_bat, self._hit = world.single(AtBat), world.single(HitFlight)
        self._nodes: list[Node] = []

    def process(self, dt: float) -> None:
        flight = self._hit.flight
        if self._nodes or (flight and flight.others):
            self._nodes = [node for node in self._nodes if node.alive]
            others = flight.others if flight else ()
            t = self._at_bat.picture_time - self._hit.start
            while len(self._nodes) > len(others):
                _remove(self._nodes.pop())
            if flight:
                self._fly(others, {ball.ball for ball in balls_at(flight, t) if t >= 0}, t)
        else:
            self.sleep(*NEW_FLIGHT)

    def _fly(self, others: tuple[Flight, ...], seen: set[int], t: float) -> None:
        pitch, made = self._at_bat.pitch, len(self._nodes)
        for index, other in enumerate(others):
            if index == len(self._nodes):
                if index > made and len(seen) == 1:  # one a frame, so that the split finds them ready
                    return
                node = _spawn_copy(self.world, f"Split{index + 1}", Ball(pitch=pitch), pitch.effects)
                _give_scenes(node, pitch.effects, heard=False)
                self._nodes.append(node)
            node = self._nodes[index]
            node[Ball].other, node[Ball].state = other, BallState.HIT if t >= 0 else BallState.PITCHED
            node.visible, node.transform.position = other.ball in seen, other.position_at(max(t, 0))


def _spawn_copy(world: World, name: str, ball: Ball, effects: tuple[Effect, ...]) -> Node:
    worn = (copy(effect.values) for effect in effects if effect.values)
    return world.spawn(name, ball, BallEffectLook(opacity=0), *worn)


def _give_scenes(node: Node, effects: tuple[Effect, ...], heard: bool) -> None:
    """Only the real ball is `heard`, or each of its sounds would play several times over."""
    world, special = node.world, node.world.single(BallScenes).special
    own = {effect.id: scene for effect in effects if (scene := special(effect.id))}
    _take_scenes(node)
    looks = world.spawn(LOOKS, parent=node) if own else None
    for name, scene in own.items():
        root = (scene if heard else scene.keeping()).spawn(world, name, looks)
        for part in root.walk():
            part.scenery = False
        if IN_PARK in root.children:
            root.children[IN_PARK].reparent(_place_in_park(node), keep_place=False, name=name)


def _place_in_park(node: Node) -> Node:
    """Gives a ball a second `Looks`, which stands at the plate and is never scaled."""
    ball, world = node[Ball], node.world
    if ball.in_park is None:
        ball.in_park = world.spawn(LOOKS, parent=world.spawn(world.free_name(IN_PARK)))
    return ball.in_park


def _take_scenes(node: Node) -> None:
    ball = node[Ball]
    if LOOKS in node.children:
        node.children[LOOKS].remove()
    if ball.in_park and ball.in_park.parent:
        ball.in_park.parent.remove()
    ball.in_park = None


def _remove(node: Node) -> None:
    _take_scenes(node)
    node.remove()
