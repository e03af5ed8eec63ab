"""The count of feet."""

import math

from components.at_bat import AtBat, Phase
from components.calls import Call, call_of
from components.hit_flight import HitFlight, arrival_s
from components.palette import GOLD, MIST, WHITE
from components.show_signals import phase_entered
from engine import Box, Label
from rules.flight import Flight
from rules.maths import ramp
from rules.play import Play
from systems.hud.part import HudPartSystem

_COLORS = {Call.HOME_RUN: GOLD, Call.FOUL: MIST, Call.DISALLOWED: MIST}
_TICK_S = 0.05
"""Digits that change any faster are a blur."""


class DistanceSystem(HudPartSystem):
    """Counts a hit's distance up as it flies, to reach its carry as the ball first meets anything."""

    _landed: Play | None = None
    _tick: object = None

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        hit = self.world.single(HitFlight)
        parts, watching = self.root.children, at_bat.watching_a_hit
        covered = parts["Tray"].visible or (parts["Banner"].visible and parts["Banner"][Box].anchor[1] == 1)
        parts["Distance"].visible = watching and not covered
        if watching and hit.flight and at_bat.play:
            since = math.inf if at_bat.skipped else at_bat.picture_time - hit.start
            called = at_bat.phase is Phase.RESULT
            if (tick := (since // _TICK_S, since >= arrival_s(hit.flight), called)) != self._tick:
                self._tick = tick
                self._count(at_bat.play, hit.flight, since, called)
        elif not watching:
            self._tick = None
            self.sleep(phase_entered)

    def _count(self, play: Play, flight: Flight, since: float, called: bool) -> None:
        metres, down = carried(flight, since), since >= arrival_s(flight)
        for other in flight.others:  # the furthest so far, or it would tell which ball will do best
            if not called or (other.home_run, other.fair) == (flight.home_run, flight.fair):
                metres = max(metres, carried(other, since))
        count = self.root.find("Distance")
        label = count[Label]
        label.text = self.units.distance(metres)
        label.color = _COLORS.get(call_of(play), WHITE) if called else WHITE
        if down and self._landed is not play and call_of(play) is Call.HOME_RUN:
            self.pulse(count, 0.3)
        if down:
            self._landed = play


def carried(flight: Flight, since: float) -> float:
    """Gives the metres to show for a ball at a time. They reach its distance as it comes down."""
    lands = arrival_s(flight)
    if since >= lands:
        return flight.distance
    gone, whole = (math.hypot(*flight.position_at(time)[::2]) for time in (since, lands))
    if flight.turns or flight.steers:  # only its last arc says anything of where it will end
        last = max([flight.carried_s, *(time for time, _ in flight.steers)])
        return gone + (flight.distance - whole) * ramp(since, last, max(lands, last + 1e-6))
    return flight.distance * min(gone / max(whole, 1e-6), 0.999)
