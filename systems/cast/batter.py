"""The batter: shuffles with the aim, and swings a bat that is where the rules say it is."""

import math
from dataclasses import replace

from components.at_bat import AtBat, Phase
from components.bat import Bat
from components.pose import Moves, Pose
from engine.node import Node
from engine.schedule import System
from engine.tween import mix
from engine.values import Vec3
from rules.maths import between, clamp, ease
from rules.swing import face_at
from systems.cast.actor import Actor, along_bat, blend

_WIDEST_AIM = 0.45
_SHUFFLE = 0.7, 0.2
"""The share of an inside aim, and of an outside one, by which the batter steps."""
_BARREL = 0.3, 0.86
"""From the knob, the stretch of the drawn bat that may meet the ball."""
_BALL_TO_AXIS = 0.1
_HANDS_HEIGHT = 0.85
_TAKES_OVER_S, _LETS_GO_S = 0.05, 0.1
_RECOVERS_S = 0.45, 0.8


class BatterSystem(System):
    def __init__(self, body: Node, moves: Moves) -> None:
        super().__init__(body.world)
        self._at_bat, self._bat = self.world.single(AtBat), self.world.single(Bat)
        self._actor, self._home = Actor(body, moves), body.transform.position

    def process(self, dt: float) -> None:
        at_bat, bat, actor = self._at_bat, self._bat, self._actor
        if at_bat.phase is Phase.OVER:
            move = "cheer" if at_bat.setup.goal.won(at_bat.tally) else "sulk"
            actor.perform(move, actor.looped(move, at_bat.phase_time))
            return
        aim = clamp((bat.swing.aim if bat.swing else bat.aim)[0], -_WIDEST_AIM, _WIDEST_AIM)
        x, y, z = self._home
        actor.root.transform.position = x + aim * _SHUFFLE[aim > 0], y, z

        t = at_bat.picture_time
        stance = blend(
            actor.looped("stance", self.world.time),
            actor.pose("load", 0),
            ease(t, -0.5, 0.1) * (1 - ease(t - at_bat.pitch.flight_s, 0.1, 0.5)),
        )
        if bat.pressed is None or t < bat.pressed - _TAKES_OVER_S:
            actor.perform("stance", stance)
        else:
            actor.perform("swing", self._swinging(stance, bat.pressed, t), exact=True)

    def _swinging(self, stance: Pose, pressed: float, t: float) -> Pose:
        at_bat, swing, since = self._at_bat, self._bat.swing, t - pressed
        swing_s, hit = at_bat.tuning.batting.swing_s, at_bat.play.hit if at_bat.play else None
        knob, bat = self._through_the_zone(pressed, t, hit.origin if hit else None)
        pose = self._actor.pose("swing", since)
        held = 1 - ease(since, swing_s, swing_s + _LETS_GO_S)
        pose = replace(pose, hand=between(pose.hand, knob, held), bat=mix(pose.bat, bat, held))
        # However late the press, the bat has arrived by the time that it meets the ball.
        arrived = min(_TAKES_OVER_S, swing.at - pressed) if swing else _TAKES_OVER_S
        pose = blend(stance, pose, ease(since, arrived - _TAKES_OVER_S, arrived))
        return pose if hit else blend(pose, stance, ease(since, *_RECOVERS_S))

    def _through_the_zone(
        self, pressed: float, t: float, ball: Vec3 | None
    ) -> tuple[Vec3, tuple[float, float]]:
        """The knob and the bat's angles. The sweet spot crosses the aim, or the barrel meets the ball."""
        batting, swing = self._at_bat.tuning.batting, self._bat.swing
        if swing and ball:
            met = face_at(pressed, swing.at, batting)
            reach = clamp(batting.sweet_spot + swing.along, *_BARREL)
            point = along_bat(ball, (met + 90, 0), _BALL_TO_AXIS)
        else:
            met, reach = 0, batting.sweet_spot
            x, y = swing.aim if swing else self._bat.aim
            point = clamp(x, -_WIDEST_AIM, _WIDEST_AIM), clamp(y, 0.25, 1.4), 0
        rise = math.degrees(math.asin(clamp(0.6 * (point[1] - _HANDS_HEIGHT) / reach, -1, 1)))
        x, y, z = along_bat(point, (met, rise), -reach)
        home = self._actor.root.transform.position
        return (x - home[0], y - home[1], z - home[2]), (face_at(pressed, t, batting), rise)
