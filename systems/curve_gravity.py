"""Flies a hit: builds its whole flight at contact, then follows it."""

from components import signals
from components.at_bat import AtBat, Phase
from components.ball import Ball, BallState
from components.bat import Bat
from components.hit_flight import HitFlight
from engine.schedule import System
from engine.transform import Transform
from engine.world import World
from rules.roll import Touch
from rules.swing import Hit


class CurveGravitySystem(System):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_bat = world.single(AtBat)
        ((_, (self._hit, self._ball, self._transform)),) = world.query(HitFlight, Ball, Transform)
        self._touches: list[Touch] = []
        self._landed = False
        world.signals.connect(signals.BAT_MET, self._launch)

    def process(self, dt: float) -> None:
        at_bat, flight = self._at_bat, self._hit.flight
        t = at_bat.picture_time - self._hit.start
        if flight is None or t < 0:
            return
        self._ball.state = BallState.HIT
        self._transform.position = flight.position_at(t)
        while self._touches and self._touches[0].time <= t and at_bat.phase is not Phase.REPLAY:
            self._announce(self._touches.pop(0))

    def _launch(self, hit: Hit) -> None:
        at_bat, swing = self._at_bat, self.world.single(Bat).swing
        flight = at_bat.umpire.flight(at_bat.pitch, hit)
        self._hit.hit, self._hit.flight, self._hit.start = hit, flight, swing.at if swing else at_bat.time
        self._touches, self._landed = list(flight.touches), False
        self.world.signals.emit(signals.LAUNCHED, flight)

    def _announce(self, touch: Touch) -> None:
        emit, play = self.world.signals.emit, self._at_bat.play
        if touch.time < self._hit.taken_s:
            emit(signals.WALL if touch.surface == "wall" else signals.BOUNCE, touch)
        if touch.surface == "ground" and not self._landed and play:
            self._landed = True
            emit(signals.LANDED, play)
