"""Special balls' behaviour, one to a file. Each file has the same name as its component's."""

from copy import copy
from typing import Generic, Self, TypeVar

from components.at_bat import AtBat
from components.ball import Ball
from components.ball_effect_look import BallEffectLook
from components.balls import SpecialBall
from engine.node import Node
from engine.schedule import System
from engine.world import World
from rules.hooks import Hooks

B = TypeVar("B", bound=SpecialBall)


class BallSystem(System, Hooks, Generic[B]):
    """Override the pure hooks that the ball needs, and `dress` for looks that no hook can give."""

    def __init__(self, ball: B) -> None:
        self.ball = ball
        """The tunables."""

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        """Runs each frame while this ball is out, for looks alone. `s` passes 1 beyond the plate."""

    def within(self, world: World) -> Self:
        """A copy that runs in a world. The pitch keeps the original, so no frame can change its flight."""
        running = copy(self)
        running.world, running.ball = world, copy(self.ball)
        return running

    def process(self, dt: float) -> None:
        for _, (node, ball, _) in self.world.query(Node, Ball, type(self.ball)):
            s = self.world.single(AtBat).picture_time / ball.pitch.flight_s
            self.dress(node[BallEffectLook], max(s, 0), node)
