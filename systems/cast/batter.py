"""The batter: shuffles with the aim, swings a bat that is where the rules say it is, and flips it."""

import math
from dataclasses import replace

from components.at_bat import AtBat, Phase
from components.ball import Ball, BallState
from components.bat import Bat
from components.cast import BatterBody
from components.hit_flight import HitFlight
from components.pose import Pose
from engine import Node, System, Vec3, World, mix
from rules.maths import between, clamp, ease, lerp, ramp
from rules.swing import face_at, reach_of
from systems.cast.actor import Actor, along_bat, blend
from systems.cast.beaning import bonked_at, comes_at_batter
from systems.cast.cone import Cone

_WIDEST_AIM = 0.45
_SHUFFLE = 0.7, 0.2
"""The share of an inside aim, and of an outside one, by which the batter steps."""
_BARREL = 0.3, 0.86
"""From the knob, the stretch of the drawn bat that may meet the ball."""
_BALL_TO_AXIS = 0.1
_HANDS_HEIGHT = 0.85
_TAKES_OVER_S, _LETS_GO_S = 0.05, 0.1
_RECOVERS_S = 0.45, 0.8
_STRIDES_S = -0.3, -0.12
"""Before the ball reaches the plate."""
_FLIPS_S, _FLIP_LASTS_S = 0.3, 1.0
"""The first is since the press."""
_FLIP_HEIGHT, _FLIP_TURNS = 1.5, 2
_FLIP_LANDS = (-1.5, 0.06, -1.0)
_BALANCE = 0.5
"""How far up the bat it turns about."""
_REBOUND = (2.2, 4.2, -1.6)
"""A ball's velocity off the batter's head."""
_THICKNESS, _LENGTH = (0.35, 3.0), (0.8, 1.3)
"""The least and the most that hooks make of the drawn bat, as factors."""
_GROWS_S = 0.25


class BatterSystem(System):
    """Poses each `BatterBody`."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._sized_for: float | None = None
        self._plain: dict[Node, Vec3] = {}
        """The scale of the bat, and the position of its band, as their scene has them."""

    def process(self, dt: float) -> None:
        at_bat, bat = self.world.single(AtBat), self.world.single(Bat)
        for _, (actor, body) in self.world.query(Actor, BatterBody):
            if bat.reach != self._sized_for and at_bat.phase is not Phase.READY:
                self._size_bat(actor, at_bat, bat.reach)
            if at_bat.phase is Phase.OVER:
                move = "cheer" if at_bat.setup.goal.won(at_bat.tally) else "sulk"
                actor.perform(move, actor.looped(move, at_bat.phase_time))
            elif at_bat.play is None or Cone.of(self.world).holds(body.home):
                aim = clamp(
                    at_bat.bat_at(bat.swing.aim if bat.swing else bat.aim)[0], -_WIDEST_AIM, _WIDEST_AIM
                )
                x, y, z = body.home
                actor.root.transform.position = x + aim * _SHUFFLE[aim > 0], y, z
                self._bat(actor, at_bat, bat)

    def _size_bat(self, actor: Actor, at_bat: AtBat, reach: float) -> None:
        """Grows or shrinks the drawn bat by what hooks have done to its reach. The sweet spot stays put."""
        self._sized_for = reach
        if (bat := actor.root.children.get("Bat")) is None:
            return
        change = max(reach, 0) / reach_of(at_bat.setup.batter, at_bat.tuning)
        # The reach includes the ball's own radius, so the bat must change by more than it does.
        thick, long = clamp(change**2, *_THICKNESS), clamp(change**0.5, *_LENGTH)
        x, y, z = self._plain.setdefault(bat, bat.transform.scale)
        self.world.tweens.to(bat.transform, "scale", (x * thick, y * long, z * thick), _GROWS_S)
        if band := bat.children.get("SweetSpot"):
            x, y, z = self._plain.setdefault(band, band.transform.position)
            self.world.tweens.to(band.transform, "position", (x, y / long, z), _GROWS_S)

    def _bat(self, actor: Actor, at_bat: AtBat, bat: Bat) -> None:
        t, pressed = at_bat.picture_time, bat.pressed
        if pressed is None or t < pressed - _TAKES_OVER_S:
            stance = _waiting(actor, at_bat, t)
            if comes_at_batter(at_bat.pitch):
                since = t - at_bat.pitch.flight_s
                down = ease(since, -0.3, -0.1) * (1 - ease(since, 0.45, 0.7))
                stance = blend(stance, actor.pose("duck", since), down)
            actor.perform("stance", stance)
            return
        pose = _swinging(actor, at_bat, bat, pressed, t)
        if (bonked := bonked_at(at_bat, bat)) is not None and t > bonked:
            pose = blend(pose, actor.pose("bonk", t - bonked), ease(t - bonked, 0, 0.05))
            self._rebound(at_bat, t - bonked)
        flips = at_bat.play is not None and at_bat.play.green and t - pressed > _FLIPS_S
        if flips:
            pose = blend(pose, actor.pose("flip", t - pressed), ease(t - pressed, _FLIPS_S, _FLIPS_S + 0.08))
        actor.perform("swing", pose, exact=True)
        if flips:
            _toss_bat(actor, t - pressed - _FLIPS_S)

    def _rebound(self, at_bat: AtBat, since: float) -> None:
        (x, y), (vx, vy, vz) = at_bat.pitch.target, _REBOUND
        fallen = at_bat.tuning.flight.gravity * since**2 / 2
        for _, (node, ball) in self.world.query(Node, Ball):
            ball.state = BallState.HELD  # so that it is drawn, with no trail toward the mitt
            node.transform.position = x + vx * since, max(y + vy * since - fallen, 0), vz * since


def _waiting(actor: Actor, at_bat: AtBat, t: float) -> Pose:
    """It loads as the pitcher lets go, strides as the ball nears, and relaxes once it has passed."""
    since = t - at_bat.pitch.flight_s
    tense = ease(t, -0.5, 0.1) * (1 - ease(since, 0.1, 0.5))
    if not tense:
        return actor.looped("stance", t)
    set_to_swing = blend(actor.pose("load", 0), actor.pose("stride", 0), ease(since, *_STRIDES_S))
    return set_to_swing if tense == 1 else blend(actor.looped("stance", t), set_to_swing, tense)


def _swinging(actor: Actor, at_bat: AtBat, bat: Bat, pressed: float, t: float) -> Pose:
    swing, since = bat.swing, t - pressed
    swing_s, hit = at_bat.tuning.batting.swing_s, actor.root.world.single(HitFlight).hit
    pose = actor.pose("swing", since)
    if held := 1 - ease(since, swing_s, swing_s + _LETS_GO_S):
        knob, angles = _through_the_zone(at_bat, bat, pressed, t, hit.origin if hit else None)
        pose = replace(
            pose, hand=between(pose.hand, actor.to_pose(knob), held), bat=mix(pose.bat, angles, held)
        )
    if hit and since > _TAKES_OVER_S:
        return pose
    stance = _waiting(actor, at_bat, t)
    # However late the press, the bat has arrived by the time that it meets the ball.
    arrived = min(_TAKES_OVER_S, swing.at - pressed) if swing else _TAKES_OVER_S
    pose = blend(stance, pose, ease(since, arrived - _TAKES_OVER_S, arrived))
    return blend(pose, stance, ease(since, *_RECOVERS_S))


def _through_the_zone(
    at_bat: AtBat, bat: Bat, pressed: float, t: float, ball: Vec3 | None
) -> tuple[Vec3, tuple[float, float]]:
    """The knob and the bat's angles. The sweet spot crosses the aim, or the barrel meets the ball."""
    batting, swing = at_bat.tuning.batting, bat.swing
    if swing and ball:
        met = face_at(pressed, swing.at, batting)
        reach = clamp(batting.sweet_spot + swing.along, *_BARREL)
        point = along_bat(ball, (met + 90, 0), _BALL_TO_AXIS)
    else:
        met, reach = 0, batting.sweet_spot
        x, y = at_bat.bat_at(swing.aim if swing else bat.aim)
        point = clamp(x, -_WIDEST_AIM, _WIDEST_AIM), clamp(y, 0.25, 1.4), 0
    rise = math.degrees(math.asin(clamp(0.6 * (point[1] - _HANDS_HEIGHT) / reach, -1, 1)))
    return along_bat(point, (met, rise), -reach), (face_at(pressed, t, batting), rise)


def _toss_bat(actor: Actor, since: float) -> None:
    """End over end, from where the swing lets go of it until it lies on the ground."""
    if (bat := actor.root.children.get("Bat")) is None:
        return
    thrown, share = actor.pose("swing", _FLIPS_S), ramp(since, 0, _FLIP_LASTS_S)
    x, y, z = between(along_bat(thrown.hand, thrown.bat, _BALANCE), _FLIP_LANDS, share)
    angles = thrown.bat[0], lerp(thrown.bat[1], 360 * _FLIP_TURNS, share)
    middle = x, y + 4 * _FLIP_HEIGHT * share * (1 - share), z
    bat.transform.position = along_bat(middle, angles, -_BALANCE)
    bat.transform.rotation = 0, -angles[0], angles[1] - 90
