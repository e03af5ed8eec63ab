"""Gives a pitch the entities that it needs for as long as it is out: its decoys, and its balls' scenes."""

from copy import copy

from components import signals
from components.at_bat import AtBat, Phase
from components.ball import LOOKS, Ball, BallScenes
from components.ball_effect_look import BallEffectLook
from engine import Node, System, World
from rules.effects import Effect
from rules.pitch import Pitch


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
            if ball.decoy is not None:
                node.remove()
        for index in range(len(pitch.decoys)):
            worn = (copy(effect.values) for effect in effects if effect.values)
            self.world.spawn(
                f"Decoy{index + 1}", Ball(pitch=pitch, decoy=index), BallEffectLook(opacity=0), *worn
            )
        scenes = self.world.single(BallScenes)
        own = {effect.id: scene for effect in effects if (scene := scenes.special(effect.id))}
        for _, (node, ball) in self.world.query(Node, Ball):
            if LOOKS in node.children:
                node.children[LOOKS].remove()
            looks = self.world.spawn(LOOKS, parent=node) if own else None
            for name, scene in own.items():
                # A decoy is silent, or each of the ball's sounds would be heard several times over.
                root = (scene if ball.decoy is None else scene.keeping()).spawn(self.world, name, looks)
                for part in root.walk():
                    part.scenery = False
