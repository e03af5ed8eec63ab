"""The count of feet."""

import math

from components.at_bat import AtBat, Phase
from components.calls import Call, call_of
from components.hit_flight import HitFlight, arrival_s
from components.palette import GOLD, MIST, WHITE
from engine import Box, Label
from rules.flight import Flight
from rules.play import Play
from systems.hud.part import HudPartSystem

_COLORS = {Call.HOME_RUN: GOLD, Call.FOUL: MIST, Call.DISALLOWED: MIST}


class DistanceSystem(HudPartSystem):
    """Counts a hit's distance up as it flies, to reach its carry as the ball first meets anything."""

    _landed: Play | None = None

    def process(self, dt: float) -> None:
        at_bat = self.world.single(AtBat)
        hit = self.world.single(HitFlight)
        parts, watching = self.root.children, at_bat.watching_a_hit
        covered = parts["Tray"].visible or (parts["Banner"].visible and parts["Banner"][Box].anchor[1] == 1)
        parts["Distance"].visible = watching and not covered
        if watching and hit.flight and at_bat.play:
            since = math.inf if at_bat.skipped else at_bat.picture_time - hit.start
            self._count(at_bat.play, hit.flight, since, at_bat.phase is Phase.RESULT)

    def _count(self, play: Play, flight: Flight, since: float, called: bool) -> None:
        share = _share_of_the_way(flight, since)
        count = self.root.find("Distance")
        count[Label].text = self.units.distance(flight.distance * share)
        count[Label].color = _COLORS.get(call_of(play), WHITE) if called else WHITE
        if share == 1 and self._landed is not play and call_of(play) is Call.HOME_RUN:
            self.pulse(count, 0.3)
        if share == 1:
            self._landed = play


def _share_of_the_way(flight: Flight, since: float) -> float:
    lands = arrival_s(flight)
    if since >= lands:
        return 1
    gone, whole = (math.hypot(*flight.position_at(time)[::2]) for time in (since, lands))
    return min(gone / max(whole, 1e-6), 0.999)
