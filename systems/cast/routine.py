"""Has fielders and the fan go through their routines."""

import math
from bisect import bisect_right
from dataclasses import replace
from operator import attrgetter

from components import show_signals
from components.at_bat import AtBat, Phase
from components.ball import Ball
from components.cast import PLANNED_S, Act, Fan, Routine
from components.hit_flight import HitFlight
from components.pose import Pose
from engine import Node, System, Vec3, World, overshoot
from rules.flight import Flight
from rules.maths import between, degrees_between, ease, ramp
from systems import NEW_FLIGHT
from systems.cast.actor import Actor, blend
from systems.cast.cone import Cone
from systems.cast.routine_builder import TURNS_S
from systems.cast.ways import yaw_toward

_READY = Act("ready", -math.inf, "plate")
_START = attrgetter("start")
_BLENDS_S = 0.12
_REACHES_S = 0.2
_IN_MITT = 0.3
"""How far above the mitt's middle a ball is held, so that it shows."""
_STAR_BURSTS_S = 0.15, 0.45
_PLATE = (0.0, 0.0, 0.0)
_HEARD_WITHIN_S = 0.3
"""A catch that a skip has jumped further past than this makes no sound."""


class RoutineSystem(System):
    """Poses each bean that has a `Routine`, and keeps a taken ball in its mitt. Between hits it rests."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._flight: Flight | None = None
        self._shown = -1.0
        """The instant of that flight that the beans stand as at."""
        self._afresh = False
        self._stand_ready()
        world.signals.connect(show_signals.fielding_planned, lambda _: self._pose_again())

    def process(self, dt: float) -> None:
        at_bat, hit = self.world.single(AtBat), self.world.single(HitFlight)
        t = at_bat.picture_time - hit.start
        flight = hit.flight if t > PLANNED_S and at_bat.phase is not Phase.OVER else None
        if flight is not self._flight or (flight and t < self._shown):
            self._flight, self._shown = flight, -1
            self._stand_ready()
        if flight is None:
            if hit.flight is None:
                self.sleep(*NEW_FLIGHT)
            return
        before, self._shown, cone = self._shown, t, Cone.of(self.world)
        posed, self._afresh, balls = -1 if self._afresh else before, False, {}
        for each in (flight, *flight.others):
            taken_s = hit.taken_at(each)
            balls[each.ball] = each, taken_s, each.position_at(min(t, taken_s))
            if t > taken_s:
                self._put_ball(each, balls[each.ball][2])
        for _, (actor, routine) in self.world.query(Actor, Routine):
            if posed >= routine.settled_s or not routine.acts or 0 <= posed <= t < routine.acts[0].start:
                continue
            root = actor.root
            own, taken_s, ball = balls.get(routine.ball) or balls[flight.ball]
            root.transform.position = place = routine.place_at(t)
            if Fan in root:
                _spotlight(root, t - taken_s)
            holds = routine.takes and t > taken_s
            if holds or posed < 0 or t >= routine.settled_s or cone.holds(place):
                pose = _perform(actor, routine, t, ball, cone.eye, own, taken_s)
                if holds:
                    x, y, z = pose.other_hand
                    self._put_ball(
                        own, actor.to_world((x, y + _IN_MITT * ease(t - taken_s, 0, _REACHES_S), z))
                    )
            if holds and before <= taken_s > t - _HEARD_WITHIN_S:
                self.world.signals.emit(show_signals.ball_taken, None)

    def _pose_again(self) -> None:
        """A plan that ends after the picture has passed it, as on a skip, must still be shown."""
        self._afresh = True

    def _stand_ready(self) -> None:
        for _, (actor, routine) in self.world.query(Actor, Routine):
            root, home = actor.root, routine.places[0]
            root.transform.position, root.transform.rotation = home, (0, yaw_toward(home, _PLATE), 0)
            root.visible = Fan not in root
            actor.strike(actor.repertoire[_READY.move][0])

    def _put_ball(self, flight: Flight, place: Vec3) -> None:
        for _, (node, ball) in self.world.query(Node, Ball):
            if ball.other is flight or (flight is self._flight and HitFlight in node):
                node.transform.position = place


def _spotlight(fan: Node, since: float) -> None:
    fan.visible = True
    if star := fan.children.get("Star"):
        size = overshoot(ramp(since, *_STAR_BURSTS_S))
        star.visible = since > _STAR_BURSTS_S[0]
        star.transform.scale, star.transform.rotation = (size, size, 1), (0, 0, 50 * since)


def _perform(
    actor: Actor, routine: Routine, t: float, ball: Vec3, eye: Vec3, flight: Flight, taken_s: float
) -> Pose:
    index = bisect_right(routine.acts, t, key=_START)
    last, act = (_READY, _READY, *routine.acts)[index : index + 2]
    place, since = actor.root.transform.position, t - act.start
    sights = {"ball": ball, "camera": eye, "plate": _PLATE}

    def yaw_of(each: Act) -> float:
        faces = each.faces
        return yaw_toward(place, sights[faces]) if isinstance(faces, str) else faces

    def pose_of(each: Act) -> Pose:
        if len(poses := actor.repertoire[each.move]) == 1:
            return poses[0]
        return actor.looped(each.move, t) if each.cue is None else actor.pose(each.move, t - each.cue)

    yaw, pose = yaw_of(act), pose_of(act)
    if since < TURNS_S:
        yaw += degrees_between(yaw, yaw_of(last)) * (1 - ease(since, 0, TURNS_S))
        pose = blend(pose_of(last), pose, ease(since, 0, _BLENDS_S))
    actor.root.transform.rotation = 0, yaw, 0
    if routine.takes and (near := 1 - ease(abs(t - taken_s), 0, _REACHES_S)):
        met = actor.to_pose(flight.position_at(taken_s))
        pose = replace(pose, other_hand=between(pose.other_hand, met, near))
    actor.strike(pose)
    return pose
