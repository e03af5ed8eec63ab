"""Turns any pitch's tint, opacity and size into `BallEffectLook`."""

from collections.abc import Mapping

from components.at_bat import AtBat, Phase
from components.ball import Ball, BallState
from components.ball_effect_look import PLAIN, BallEffectLook
from components.balls import SpecialBall
from engine.node import Node
from engine.schedule import System
from engine.world import World
from rules.maths import between


class BallLookSystem(System):
    """It also gives each ball's node the components of the special balls that it is, from the windup on."""

    def __init__(self, world: World, special: Mapping[str, SpecialBall]) -> None:
        super().__init__(world)
        self._at_bat, self._special = world.single(AtBat), special
        self._worn: set[str] = set()

    def process(self, dt: float) -> None:
        at_bat, tuning = self._at_bat, self._at_bat.tuning.look
        pitch, t = at_bat.pitch, at_bat.picture_time
        effects = () if at_bat.phase is Phase.READY else pitch.effects
        balls = self.world.query(Node, Ball, BallEffectLook)
        self._wear({effect.id for effect in effects} & self._special.keys(), [each[0] for _, each in balls])
        undecided = at_bat.phase in (Phase.WINDUP, Phase.PITCH, Phase.REPLAY)
        for _, (_, ball, look) in balls:
            hooked = undecided and ball.state in (BallState.HELD, BallState.PITCHED)
            look.tint = effects[0].tint if effects else PLAIN
            look.color = between(PLAIN, look.tint, tuning.tint_strength)
            look.size = pitch.size_at(t) if hooked else 1
            look.opacity = pitch.opacity_at(t) if hooked else 1
            look.shadow = ball.decoy is None
            if ball.decoy is not None:
                flying = hooked and ball.decoy < len(pitch.decoys)
                look.opacity = pitch.decoy_at(ball.decoy, t)[1] if flying else 0
            look.glow = look.opacity if effects else 0
            trails = ball.state in (BallState.PITCHED, BallState.HIT) and look.opacity >= tuning.trail_below
            look.trail_width = (tuning.trail_width if effects else 1) if trails else 0

    def _wear(self, ids: set[str], nodes: list[Node]) -> None:
        for node in nodes:
            for name in self._worn - ids:
                node.discard(type(self._special[name]))
            for name in ids - self._worn:
                node.add(self._special[name])
        self._worn = ids
