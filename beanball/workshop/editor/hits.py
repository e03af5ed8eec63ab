"""Test hits at a spot: a few flights through it, by the game's own rules."""

import math
from dataclasses import dataclass

from beanball.view.sample_hits import through
from beanball.workshop.editor.lens import Lens
from components.palette import GOLD, NAVY, TONES, WHITE
from components.preferences import Preferences
from engine import Canvas, Vec3
from rules.flight import Flight, fly
from rules.maths import field_angle
from rules.play import Result, result_of
from rules.specs import ParkSpec
from rules.swing import Hit
from rules.tuning import FlightTuning
from rules.units import Units

_LAUNCHES = 18, 25, 32, 40
_FASTEST_MPH = 150
"""Well past what any batter can do."""
_ARC_POINTS = 36
_ROLL_S, _PAUSE_S = 1.5, 1
"""How long a hit is followed after it lands, and the wait before they all fly again."""


@dataclass(frozen=True)
class _TestHit:
    hit: Hit
    flight: Flight | None
    """None if no speed takes a hit at this angle to the spot."""


class Volley:
    """One hit is worked out each frame. The spot outlasts an edit, so the same hits show what it changed."""

    def __init__(self, spot: Vec3, park: ParkSpec, tuning: FlightTuning) -> None:
        self.spot, self._park, self._tuning = spot, park, tuning
        self.shots: list[_TestHit] = []
        self._age = 0.0

    def advance(self, dt: float) -> bool:
        """Whether there is a new shot."""
        self._age += dt
        if len(self.shots) == len(_LAUNCHES):
            return False
        (x, y, z), tuning = self.spot, self._tuning
        # A high spot needs steeper hits.
        launch = min(_LAUNCHES[len(self.shots)] + round(math.degrees(math.atan2(y, math.hypot(x, z)))), 85)
        hit, _ = through(Hit(tuning.tee, 0, launch, field_angle(x, z)), self.spot, self._park, tuning)
        self.shots.append(_TestHit(hit, fly(hit, self._park, tuning) if hit.mph < _FASTEST_MPH else None))
        self._age = 0
        return True

    def report(self, preferences: Preferences) -> str:
        (x, y, z), units = self.spot, Units(preferences.metric)
        lines = [f"TEST HITS AT {units.distance(math.hypot(x, z))}, {units.distance(max(y, 0))} UP"]
        for hit, flight in ((shot.hit, shot.flight) for shot in self.shots):
            speed = units.speed(hit.mph).lower()
            lines.append(
                f"{hit.launch:.0f}°,  {speed}:  {_outcome(flight)}"
                if flight
                else f"{hit.launch:.0f}°:  out of reach"
            )
        return "\n".join(lines)

    def draw(self, canvas: Canvas, lens: Lens, preferences: Preferences) -> None:
        tones = TONES[preferences.color_blind_safe]
        flights = [shot.flight for shot in self.shots if shot.flight]
        for flight in flights:
            color = {Result.HOME_RUN: tones.green, Result.FOUL: tones.bad}.get(result_of(flight), WHITE)
            end = min(flight.rest_s, flight.hang_s + _ROLL_S)
            bounces = (touch.time for touch in flight.touches if touch.time < end)
            times = sorted({*bounces, *(end * step / _ARC_POINTS for step in range(_ARC_POINTS + 1))})
            points = [point for point in lens.all_at([flight.position_at(t) for t in times]) if point]
            canvas.line(points, 3.6, NAVY)
            canvas.line(points, 2, color)
            longest = max(each.hang_s for each in flights) + _ROLL_S + _PAUSE_S
            if ball := lens.at(flight.position_at(min(self._age % longest, end))):
                canvas.circle(ball, 5.5, NAVY)
                canvas.circle(ball, 4, WHITE)
        if spot := lens.at(self.spot):
            canvas.ring(spot, 9, 5, NAVY)
            canvas.ring(spot, 9, 2.5, GOLD)


def _outcome(flight: Flight) -> str:
    words = [{Result.OUT: "in the park"}.get(result := result_of(flight), result.replace("_", " "))]
    if flight.targets:
        words.append(f"breaks {flight.targets[0].label}")
    elif flight.touched:
        words.append(f"off {flight.touched[0]}")
    elif flight.wall and flight.fair and not flight.cleared:
        words.append("off the wall")
    return ", ".join(words)
