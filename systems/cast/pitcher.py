"""The pitcher: winds up, lets go of the ball where the pitch starts, and takes the result to heart."""

import math
from dataclasses import replace
from itertools import takewhile

from components.at_bat import AtBat, Phase
from components.ball import Ball, BallState
from components.cast import PitcherBody
from components.hit_flight import HitFlight
from components.pose import Pose
from engine import Node, System, Vec3
from rules.flight import Flight
from rules.maths import between, ease
from rules.play import Play, Result
from systems.cast.actor import Actor, blend
from systems.cast.cone import Cone

_REACH_S = 0.14
_BALL_IN_HAND = 0.16
"""Metres in front of the hand, so that its glow and colour show."""
_TOO_CLOSE = 2.4
"""A hit that passes within this many metres of the feet is dodged."""
_FEELINGS = {Result.HOME_RUN: "sulk", Result.SAFE: "sulk", Result.WHIFF: "pump", Result.STRIKE: "pump"}


class PitcherSystem(System):
    """Poses each `PitcherBody`, and keeps the ball in its hand until the release."""

    _watched: tuple[Flight | None, bool] = None, False
    """The last hit, and whether it comes back at the pitcher."""

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        for _, (actor, _) in self.world.query(Actor, PitcherBody):
            if at_bat.play and not Cone.of(self.world).holds(actor.root.transform.position):
                continue
            if move := _feeling(at_bat):
                actor.perform(move, actor.looped(move, at_bat.phase_time))
            else:
                self._throw(actor, at_bat)

    def _throw(self, actor: Actor, at_bat: AtBat) -> None:
        t, hit = at_bat.picture_time, self.world.single(HitFlight)
        # The move is stretched to fit whatever windup the tuning asks for.
        stretch = -actor.repertoire["throw"][0].at / at_bat.tuning.pacing.windup_s
        pose = actor.pose("throw", t * stretch if t < 0 else t)
        if near := 1 - ease(abs(t), 0, _REACH_S):
            pose = replace(pose, hand=between(pose.hand, actor.to_pose(at_bat.pitch.position_at(0)), near))
        if hit.flight and at_bat.play and t > hit.start:
            if hit.flight is not self._watched[0]:
                self._watched = hit.flight, _comes_back(hit.flight, actor.root.transform.position)
            pose = _watching(actor, pose, at_bat.play, hit.flight, t - hit.start, dodges=self._watched[1])
        actor.perform("throw", pose, exact=near > 0 or at_bat.phase is Phase.REPLAY)
        if t < 0:
            x, y, z = actor.hand_position()
            for _, (node, ball) in self.world.query(Node, Ball):
                if ball.state is BallState.HELD:
                    node.transform.position = x, y, z + _BALL_IN_HAND * (1 - near)


def _feeling(at_bat: AtBat) -> str | None:
    play = at_bat.play
    if at_bat.phase is Phase.OVER:
        return "sulk" if at_bat.setup.goal.won(at_bat.tally) else "cheer"
    if at_bat.phase is Phase.RESULT and play is not None and (play.flight is None or at_bat.phase_time > 1):
        return "cheer" if play.made_out else _FEELINGS.get(play.result, "idle")
    return "idle" if at_bat.phase is Phase.READY else None


def _watching(actor: Actor, pose: Pose, play: Play, flight: Flight, since: float, dodges: bool) -> Pose:
    if dodges:
        return blend(pose, actor.pose("dodge", since), ease(since, 0.03, 0.18))
    if play.green or flight.home_run:
        return blend(pose, actor.pose("despair", since), ease(since, 0.05, 0.2))
    return blend(pose, actor.pose("watch", since), ease(since, 0.2, 0.6))


def _comes_back(flight: Flight, mound: Vec3) -> bool:
    near = takewhile(lambda point: point[2] > mound[2] - _TOO_CLOSE, flight.points[:30])
    return any(math.dist(point, mound) < _TOO_CLOSE for point in near)
