"""The pitcher: winds up, lets go of the ball where the pitch starts, and takes the result to heart."""

from components.at_bat import AtBat, Phase
from components.ball import Ball, BallState
from components.pose import Moves
from engine.node import Node
from engine.schedule import System
from rules.maths import ease
from rules.play import Result
from systems.cast.actor import Actor

_REACH_S = 0.14
_BALL_IN_HAND = 0.16
"""Metres in front of the hand, so that its glow and colour show."""


class PitcherSystem(System):
    def __init__(self, body: Node, moves: Moves) -> None:
        super().__init__(body.world)
        self._at_bat = self.world.single(AtBat)
        self._actor = Actor(body, moves, mirrored=self._at_bat.setup.pitcher.hand == "left")
        self._windup_s = -moves["throw"][0].at

    def process(self, dt: float) -> None:
        at_bat, actor = self._at_bat, self._actor
        if move := self._reaction():
            actor.perform(move, actor.looped(move, self.world.time))
            return
        t = at_bat.picture_time
        # The move is stretched to fit whatever windup the tuning asks for.
        pose = actor.pose("throw", t * self._windup_s / at_bat.tuning.pacing.windup_s if t < 0 else t)
        near = 1 - ease(abs(t), 0, _REACH_S)
        actor.perform("throw", actor.reaching(pose, at_bat.pitch.position_at(0), near), exact=near > 0)
        x, y, z = actor.hand_position()
        for _, (node, ball) in self.world.query(Node, Ball):
            if ball.state is BallState.HELD:
                node.transform.position = x, y, z + _BALL_IN_HAND * (1 - near)

    def _reaction(self) -> str | None:
        at_bat, play = self._at_bat, self._at_bat.play
        if at_bat.phase is Phase.OVER:
            return "sulk" if at_bat.setup.goal.won(at_bat.tally) else "cheer"
        if at_bat.phase is Phase.RESULT and play is not None:
            return "sulk" if play.result is Result.HOME_RUN else "cheer" if play.made_out else "idle"
        return {Phase.READY: "idle", Phase.FLIGHT: "watch"}.get(at_bat.phase)
