"""The catcher: keeps out of the way until the pitch has crossed the plate, and then snaps it up."""

from dataclasses import replace

from components.at_bat import AtBat, Phase
from components.bat import Bat
from components.cast import CatcherBody
from components.hit_flight import HitFlight
from components.pose import Pose
from components.show_signals import phase_entered
from engine import System
from rules.maths import between, ease, ramp
from systems.cast.actor import Actor
from systems.cast.beaning import bonked_at

_HOLDS_S = 0.25, 0.55
"""After the catch, when the mitt starts back and when it is home."""


class CatcherSystem(System):
    """Poses each `CatcherBody`."""

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        for _, (actor, _) in self.world.query(Actor, CatcherBody):
            actor.root.visible = at_bat.phase is not Phase.OVER  # the last shot is taken across its place
            actor.strike(pose := self._pose(actor, at_bat))
            if at_bat.watching_a_hit and pose is actor.repertoire["startle"][-1]:
                self.sleep(phase_entered)

    def _pose(self, actor: Actor, at_bat: AtBat) -> Pose:
        t, pitch, hit = at_bat.picture_time, at_bat.pitch, self.world.single(HitFlight)
        if hit.flight is not None:
            return actor.pose("startle", t - hit.start)
        if t <= pitch.flight_s:
            return actor.repertoire["squat"][0]
        if (bonked := bonked_at(at_bat, self.world.single(Bat))) is not None:
            return actor.pose("startle", t - bonked)
        pose = actor.pose("receive", t - pitch.caught_s)
        out = ramp(t, pitch.flight_s, pitch.caught_s) * (1 - ease(t - pitch.caught_s, *_HOLDS_S))
        ball = actor.to_pose(pitch.position_at(pitch.caught_s))
        return replace(pose, other_hand=between(pose.other_hand, ball, out))
