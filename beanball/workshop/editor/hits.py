"""Test hits at a spot: a few flights through it, by the game's own rules."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from beanball.view.sample_hits import through
from beanball.workshop.editor.bat import DerbyTool
from beanball.workshop.editor.park_preview import park_of
from beanball.workshop.park_hooks import park_hooks
from components.hit_flight import teleports
from components.palette import GOLD, NAVY, TONES, WHITE
from engine import Canvas, EditorCommand, UserError, Vec3
from engine.editor.viewport import Viewport
from rules.flight import Flight, fly
from rules.maths import field_angle
from rules.play import Result, result_of
from rules.specs import ParkSpec
from rules.swing import Hit
from rules.tuning import FlightTuning
from rules.units import Units

_ICON = [
    [(50 + r * math.cos(n * math.pi / 6), 50 + r * math.sin(n * math.pi / 6)) for n in range(13)]
    for r in (40, 7)
]
_LAUNCHES = 18, 25, 32, 40
_FASTEST_MPH = 150
"""Well past what any batter can do."""
_ARC_POINTS, _INSTANT_S = 36, 1e-4
_NAMED = 2
"""Of a hit's toys, and of its bonuses."""
_ROLL_S, _PAUSE_S = 1.5, 1
"""How long a hit is followed after it lands, and the wait before they all fly again."""


@dataclass(frozen=True)
class _TestHit:
    hit: Hit
    flight: Flight | None
    """None if no speed takes a hit at this angle to the spot."""


class HitTool(DerbyTool):
    """Flies hits through a clicked spot, one a frame. The spot outlasts an edit, to show its effect."""

    spot: Vec3 | None = None

    def commands(self) -> list[EditorCommand]:
        hint = "Fires test hits at the spot that you click. Esc clears them."
        return [self.editor.mode_command("hit", "x", hint, _ICON)._replace(enabled=self.is_park)]

    def loaded(self) -> None:
        self._fire(self.spot)

    def click(self, spot: Vec3 | None) -> bool:
        if self.editor.mode == "hit":
            self._fire(spot)
        return self.editor.mode == "hit"

    def back(self) -> bool:
        had_hits = self.spot is not None
        self._fire(None)
        return had_hits

    def update(self, dt: float) -> None:
        self._age += dt
        if self.spot and (park := park_of(self.editor.live)) and len(self.shots) < len(_LAUNCHES):
            try:
                self._add_shot(self.spot, park.spec, self.content.tuning.flight)
            except (
                ArithmeticError,
                UserError,
                ValueError,
            ) as error:  # The editor must stay open.
                self._fire(None)
                self.editor.say(f"Hits cannot be worked out in this park as it is now: {error}", True)
            self.app.stir()

    def _fire(self, spot: Vec3 | None) -> None:
        self.spot, self.report, self._age = spot if self.is_park() else None, "", 0.0
        self.shots: list[_TestHit] = []

    def _add_shot(self, spot: Vec3, park: ParkSpec, tuning: FlightTuning) -> None:
        x, y, z = spot
        # A high spot needs steeper hits.
        launch = min(_LAUNCHES[len(self.shots)] + round(math.degrees(math.atan2(y, math.hypot(x, z)))), 85)
        hit, _ = through(Hit(tuning.tee, 0, launch, field_angle(x, z)), spot, park, tuning)
        hooks = park_hooks(self.content, park)
        self.shots.append(_TestHit(hit, fly(hit, park, tuning, hooks) if hit.mph < _FASTEST_MPH else None))
        self._age, units = 0, Units(self.app.preferences.metric)
        lines = [f"TEST HITS AT {units.distance(math.hypot(x, z))}, {units.distance(max(y, 0))} UP"]
        for hit, flight in ((shot.hit, shot.flight) for shot in self.shots):
            speed = units.speed(hit.mph).lower()
            lines.append(
                f"{hit.launch:.0f}°,  {speed}:  {_outcome(flight)}"
                if flight
                else f"{hit.launch:.0f}°:  out of reach"
            )
        self.report = "\n".join(lines)

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        if self.spot is None:
            return
        tones = TONES[self.app.settings.color_blind_safe]
        flights = [ball for shot in self.shots if shot.flight for ball in shot.flight.balls]
        for flight in flights:
            color = {Result.HOME_RUN: tones.green, Result.FOUL: tones.bad}.get(result_of(flight), WHITE)
            end = min(flight.rest_s, flight.hang_s + _ROLL_S)
            for times in _stretches(flight, end):
                points = [point for point in viewport.all_at([flight.position_at(t) for t in times]) if point]
                canvas.line(points, 3.6, NAVY)
                canvas.line(points, 2, color)
            longest = max(each.hang_s for each in flights) + _ROLL_S + _PAUSE_S
            if ball := viewport.at(flight.position_at(min(self._age % longest, end))):
                canvas.circle(ball, 5.5, NAVY)
                canvas.circle(ball, 4, WHITE)
        if spot := viewport.at(self.spot):
            canvas.ring(spot, 9, 5, NAVY)
            canvas.ring(spot, 9, 2.5, GOLD)


def _stretches(flight: Flight, end: float) -> Iterator[list[float]]:
    """Yields the times to draw a flight's line through. It breaks off at each teleport."""
    corners = [each.time for each in flight.touches] + [each.time for each in flight.turns]
    times = sorted({*corners, *(end * step / _ARC_POINTS for step in range(_ARC_POINTS + 1))})
    jumps = [each.time for each in teleports(flight) if each.time < end]
    for since, until in pairwise((-_INSTANT_S, *jumps, end)):
        yield [since + _INSTANT_S, *(t for t in times if since + _INSTANT_S < t <= until)]


def _outcome(flight: Flight) -> str:
    words = [{Result.OUT: "in the park"}.get(result := result_of(flight), result.replace("_", " "))]
    toys = (turn.by.rpartition(":")[0].partition("/")[2] for turn in flight.turns)
    words += (f"by {path}" for path in list(dict.fromkeys(toys))[:_NAMED])
    words += (f"earns {bonus.label}" for bonus in flight.bonuses[:_NAMED])
    if flight.targets:
        words.append(f"breaks {flight.targets[0].label}")
    elif flight.touched and not flight.turns:
        words.append(f"off {flight.touched[0]}")
    elif flight.wall and flight.fair and not flight.cleared:
        words.append("off the wall")
    return ", ".join(words)
