"""Cuts between the shots of a hit, and holds still behind the plate for a pitch."""

import math
from dataclasses import replace
from functools import partial

from components import show_signals, signals
from components.at_bat import AtBat, Phase
from components.cast import PLANNED_S, Routine
from components.hit_flight import HitFlight
from components.impact import Shake
from components.preferences import Preferences
from components.shots import Angle, LiveCamera
from components.solids import Target
from engine import Animation, Camera, Node, Sightlines, Spin, System, Travel, Vec3, World
from engine.physics.extent import extent_of
from rules.flight import Flight
from rules.maths import between, clamp, ease, on_field
from systems.camera.shot import (
    BESIDE_THE_PLATE,
    RISES_S,
    CameraPose,
    Ride,
    Shot,
    chase,
    clearest,
    clearest_ride,
)
from systems.camera.story import Catch, Story

_SHAKE_S = 0.4
_SHAKE_DEGREES = 0.8
_TAKES_UP_S = 0.45
"""How long the camera takes to find a ball that has just been hit."""
_STILL = Angle(at="landing", places=((0, 0, 0),), fov=41)
"""With reduced motion, the batter's camera only turns."""


class CameraSystem(System):
    """Points the live camera. But for the shake, that follows from the picture's time, so a skip is a cut."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._targets: dict[Node, tuple[Vec3, float]] = {}
        self._find_targets()
        self._story: Story | None = None
        self._shots: dict[tuple[int, Vec3 | None], Shot] = {}
        self._ride: Ride | None = None
        world.signals.connect(signals.CONTACT, self._forget)
        world.signals.connect(signals.STEERED, self._forget)
        world.signals.connect(show_signals.fielding_planned, self._forget)
        world.signals.connect(signals.PARK_CHANGED, lambda _: self._find_targets())

    def process(self, dt: float) -> None:
        for _, (node, live, shake) in self.world.query(Node, LiveCamera, Shake):
            eye, yaw, tilt, fov = self._aim(live)
            live.eye_in = live.eye_in or partial(self._eye_in, live)
            if shake.strength > 0:
                reach, now = shake.strength * _SHAKE_DEGREES, self.world.time
                yaw, tilt = yaw + reach * math.sin(now * 83), tilt + reach * math.sin(now * 107 + 1)
                fov -= 2.5 * shake.strength
                shake.strength = max(shake.strength - dt / _SHAKE_S, 0)
            x, z = on_field(yaw, math.cos(math.radians(tilt)))
            node.transform.position, lens = eye, node[Camera]
            lens.look_at, lens.fov = (eye[0] + x, eye[1] + math.sin(math.radians(tilt)), eye[2] + z), fov
            lens.near = clamp(eye[1] / 6, 0.3, 2)  # a higher camera spends its depth precision further out

    def _find_targets(self) -> None:
        found = self.world.query(Node, Target)
        self._targets = {node: extent_of(node) for _, (node, _) in found if _stands_still(node)}

    def _forget(self, _: object) -> None:
        self._story = self._ride = None
        self._shots.clear()

    def _eye_in(self, live: LiveCamera, seconds: float) -> Vec3:
        return self._aim(live, seconds).eye

    def _aim(self, live: LiveCamera, ahead_s: float = 0) -> CameraPose:
        at_bat, hit = self.world.single(AtBat), self.world.single(HitFlight)
        moves = not self.world.single(Preferences).reduced_motion
        if at_bat.phase is Phase.OVER:
            drift = ease(at_bat.phase_time, -1, 5) * moves
            return CameraPose.toward(between((3.9, 1.4, 2.6), (3.7, 1.1, 1.4), drift), (-0.9, 1.1, 1.5), 40)
        t = at_bat.picture_time + ahead_s - hit.start
        if hit.flight is None or (t <= PLANNED_S and at_bat.phase is not Phase.REPLAY):
            return _at_rest(live)
        if self._story is None:
            targets = [extent for node, extent in self._targets.items() if node.alive and node.visible]
            self._story = Story(
                hit.flight,
                self._taker(hit.flight, hit.taken_s),
                at_bat.setup.park.wall,
                targets,
                live.shots,
                hit.taken_at,
                at_bat.play.award.watch_s if at_bat.play else 0,
            )
        story, coverage = self._story, self._story.coverage
        cut = story.cut_at(t) if moves else None
        if at_bat.phase is Phase.REPLAY:
            angle = coverage.replay[at_bat.phase_time > at_bat.replay[0].seconds]
            shot = self._shot(cut if cut and cut.at == "exit" else angle, story)
            return (shot if moves else replace(shot, zooms=False)).aim_at(t)
        if moves and t > story.comes_back_s:
            aim = chase(story, BESIDE_THE_PLATE, at_bat.setup.park.wall, t, _STILL.fov)
        elif cut and cut.at == "ball":
            self._ride = self._ride or clearest_ride(cut, story, self.world.single(Sightlines))
            aim = self._ride.aim_at(t)
        elif cut:
            aim = self._shot(cut, story).aim_at(t)
        elif hit.flight.steers:
            aim = chase(story, live.eye, at_bat.setup.park.wall, t, None if moves else live.fov)
        elif not moves:
            aim = Shot(replace(_STILL, fov=live.fov), story, live.eye, zooms=False).aim_at(t)
        elif t < RISES_S:  # where it is going need not be chosen yet
            aim = Shot(coverage.live[0], story, live.eye, live.eye).aim_at(t)
        else:
            aim = self._shot(coverage.live[0], story, live.eye).aim_at(t)
        return _at_rest(live).turned(aim, ease(t, 0, _TAKES_UP_S)) if t < _TAKES_UP_S else aim

    def _shot(self, angle: Angle, story: Story, origin: Vec3 | None = None) -> Shot:
        """Each is placed when it is first shown, which spreads the work over the flight."""
        if (shot := self._shots.get(key := (id(angle), origin))) is None:
            beans = [routine for _, (routine,) in self.world.query(Routine)]
            shot = self._shots[key] = clearest(angle, story, self.world.single(Sightlines), beans, origin)
        return shot

    def _taker(self, flight: Flight, taken_s: float) -> Catch | None:
        for _, (node, routine) in self.world.query(Node, Routine):
            if routine.takes and routine.ball == flight.ball:
                return Catch(taken_s, routine.place_at(taken_s + 1), node.transform.scale[0])
        return Catch(taken_s, flight.position_at(taken_s), 0) if taken_s < math.inf else None  # it has stuck


def _at_rest(live: LiveCamera) -> CameraPose:
    return CameraPose.toward(live.eye, live.look_at, live.fov)


def _stands_still(node: Node | None) -> bool:
    """Anything else could be anywhere by the time that the ball gets there."""
    return node is None or (
        all(kind not in node for kind in (Travel, Spin, Animation)) and _stands_still(node.parent)
    )
