"""Special balls' behaviour, one to a file. Each file has the same name as its component's."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Self, TypeVar

from components import signals
from components.at_bat import AtBat, Phase
from components.ball import IN_PARK, LOOKS, Ball, BallState
from components.ball_effect_look import BallEffectLook
from components.balls import SpecialBall, ball_id
from components.hit_flight import HitFlight
from engine import Component, Node, World
from engine.scene.local_events import NodeEvent
from rules.effects import does_nothing, overrides
from rules.flight import Flight
from rules.play import Play
from systems import HookSystem

B = TypeVar("B", bound=SpecialBall)

_STALE_S = 0.5
"""A change longer ago than this has been skipped, and is not shown."""


class BallSystem(HookSystem[B]):
    """What a special ball does. Override the pure hooks that it needs, and `dress` for its looks."""

    _litter: "_Litter"
    _shown_s = 0.0

    def __init__(self, ball: B) -> None:
        super().__init__(ball)

    @property
    def ball(self) -> B:
        """The ball's component, as it was when the pitch left the hand."""
        frozen = self.in_play() if self._in_world else None
        return copy(frozen.component) if frozen else self.component

    @ball.setter
    def ball(self, ball: B) -> None:
        self.component = ball

    @does_nothing
    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        """Changes the look, each frame while this ball or a decoy of it is out. `s` passes 1 at the plate."""

    @does_nothing
    def dress_hit(self, look: BallEffectLook, t: float, play: Play, node: Node) -> None:
        """Changes the look of a hit, each frame after `dress`. `t` is the seconds since contact."""

    def scene_on(self, node: Node) -> Node:
        """The root of this ball's own scene, below the node that is being dressed."""
        return node.find(f"{LOOKS}/{ball_id(type(self.component))}")

    def in_park(self, node: Node) -> Node:
        """The `InPark` entity of that scene. It stays in the park, and its unit is the metre."""
        name, holder = ball_id(type(self.component)), node[Ball].in_park
        if holder is None or name not in holder.children:
            raise LookupError(f"scenes/balls/{name}.yaml has no entity named {IN_PARK} at its top")
        return holder.children[name]

    def flight_of(self, node: Node) -> Flight:
        """In `dress_hit`, the flight of the ball that is being dressed. A split hit has one for each."""
        flight = node[Ball].other or self.world.single(HitFlight).flight
        if flight is None:
            raise LookupError("the ball has not been hit")
        return flight

    @property
    def runs_in_a_world(self) -> bool:
        """Whether it needs a copy `within` each round. Most are only hooks, and cost a frame nothing."""
        kind, running = type(self), ("process", "enter_round", "within", "dress", "dress_hit", "on_flight")
        return any(getattr(kind, name) is not getattr(BallSystem, name) for name in running)

    def within(self, world: World) -> Self:
        """A copy that runs in a world. The pitch keeps its own, so no frame can change its flight."""
        running = copy(self)
        running.world, running._in_world, running.ball = world, True, copy(self.ball)
        running._litter = _Litter(world)
        running.enter_round()
        return running

    def process(self, dt: float) -> None:
        """Dresses the ball and its decoys, while they are this kind of ball."""
        worn = self.world.query(Node, Ball, type(self.component))
        if not worn and type(self).process is BallSystem.process and self.world.single(AtBat).time > 0:
            self.sleep(signals.DEALT)
        if not worn or not any(overrides(self, name) for name in ("dress", "dress_hit", "on_flight")):
            return
        for _, (node, ball, _) in worn:
            if self.in_play() is None:  # it was added too late for this pitch
                continue
            at_bat, look = self.world.single(AtBat), node[BallEffectLook]
            if at_bat.phase is Phase.OVER:  # which lasts for ever
                return
            now, play = at_bat.picture_time, at_bat.play
            with self._litter.watching(node):
                self.dress(look, max(now / ball.pitch.flight_s, 0), node)
                if ball.state is BallState.HIT and play:
                    met = play.swing.at if play.swing else play.pitch.flight_s
                    self.dress_hit(look, now - met, play, node)
                    if node[Ball].other is None:
                        self._tell_its_scene(node, now - met)

    def _tell_its_scene(self, node: Node, t: float) -> None:
        """Emits `flight_changed` as the picture passes a change that this ball made, in a replay too."""
        since, self._shown_s = max(self._shown_s if t >= self._shown_s else 0, t - _STALE_S), t
        flight, name = self.flight_of(node), self.context.id
        splits = (turn for ball in flight.others for turn in ball.turns if turn.kind == "split")
        changed = any(turn.by == name and since < turn.time <= t for turn in (*flight.turns, *splits))
        if changed and LOOKS in node.children and name in node.children[LOOKS].children:
            self.world.signals.emit(signals.FLIGHT_CHANGED, NodeEvent(self.scene_on(node)))


class _Litter:
    """Whatever dressing a ball has added to the world. It is taken away when the next pitch is dealt."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._nodes: list[Node] = []
        self._components: list[tuple[Node, type[Component]]] = []
        world.signals.connect(signals.DEALT, self._sweep)
        world.signals.connect(signals.DROPPED, self._sweep)

    @contextmanager
    def watching(self, ball: Node) -> Iterator[None]:
        nodes, kinds = self._world.query(Node), set(ball.kinds)
        yield
        if (now := self._world.query(Node)) is not nodes:  # it is made again only once a node comes or goes
            known = {entity for entity, _ in nodes}
            self._nodes += (node for entity, (node,) in now if entity not in known)
        self._components += ((ball, kind) for kind in ball.kinds - kinds)

    def _sweep(self, _: object) -> None:
        for node in self._nodes:
            node.remove()
        for node, kind in self._components:
            if node.alive:
                node.discard(kind)
        self._nodes, self._components = [], []
