"""Flies a hit: builds its whole flight at contact, then follows it."""

import math
from dataclasses import replace
from functools import partial

from components import signals
from components.at_bat import AtBat, Phase
from components.ball import Ball, BallState
from components.bat import Bat
from components.hit_flight import HitFlight
from engine import Transform, World
from rules.flight import Flight
from rules.play import Play
from rules.solids import Touch
from rules.swing import Hit
from systems import TimedSystem


class CurveGravitySystem(TimedSystem):
    """Works out a hit's flight as the bat meets it, moves the ball along it, and announces each bounce."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._touches: list[Touch] = []
        """Those that are still to be announced."""
        self._landed = False
        world.signals.connect(signals.BAT_MET, self._on_bat_met)
        world.signals.connect(signals.STEERED, self._on_steered)

    def due(self) -> float:
        if self._touches:
            at_bat, hit = self.world.single(AtBat), self.world.single(HitFlight)
            if hit.flight and at_bat.phase is not Phase.REPLAY:
                return hit.start + self._touches[0].time - at_bat.skipped
        return math.inf

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        for _, (hit, ball, transform) in self.world.query(HitFlight, Ball, Transform):
            if hit.flight and (t := at_bat.picture_time - hit.start) >= 0:
                ball.state, transform.position = BallState.HIT, hit.flight.position_at(t)
        while self.due() <= at_bat.time:
            self._announce(self._touches.pop(0), at_bat.play)

    def _on_bat_met(self, struck: Hit) -> None:
        at_bat, hit = self.world.single(AtBat), self.world.single(HitFlight)
        swing = self.world.single(Bat).swing
        hit.start = swing.at if swing else at_bat.time
        hit.hit = replace(struck, clock=at_bat.release_clock + hit.start)
        fly = partial(at_bat.umpire.flight, at_bat.pitch, hit.hit, swing)

        def solve() -> None:
            at_bat.put_off.append(partial(self._launch, fly()))

        if swing:
            at_bat.put_off.append(solve)
        else:  # a test hit comes from outside the rules' stage
            self._launch(fly())

    def _launch(self, flight: Flight) -> None:
        self.world.single(HitFlight).flight = flight
        self._touches, self._landed = _bounces(flight), False
        self.world.signals.emit(signals.LAUNCHED, flight)

    def _on_steered(self, flight: Flight) -> None:
        now = self.world.single(AtBat).time - self.world.single(HitFlight).start
        self._touches = [touch for touch in _bounces(flight) if touch.time > now]

    def _announce(self, touch: Touch, play: Play | None) -> None:
        emit = self.world.signals.emit
        if touch.solid is None and self.world.single(HitFlight).shows(touch):
            emit(signals.WALL if touch.surface == "wall" else signals.BOUNCE, touch)
        if play and play.flight and not self._landed and _lands(play.flight, touch):
            self._landed = True
            emit(signals.LANDED, play)


def _bounces(flight: Flight) -> list[Touch]:
    touched = {touch for ball in flight.balls for touch in ball.touches}
    return [touch for touch in flight.meetings if touch in touched]


def _lands(flight: Flight, touch: Touch) -> bool:
    return touch.surface != "wall" and touch.time > flight.carried_s and touch in flight.touches
