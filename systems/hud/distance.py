"""The count of feet."""

import math

from components.at_bat import AtBat, Phase
from components.calls import Call, call_of
from components.hit_flight import HitFlight
from components.palette import GOLD, WHITE
from engine.ui.widgets import Label
from rules.flight import Flight
from systems.hud.part import HudPartSystem


class DistanceSystem(HudPartSystem):
    """Counts a hit's distance up as it flies."""

    def process(self, dt: float) -> None:
        for _, (at_bat,) in self.world.query(AtBat):
            for _, (hit,) in self.world.query(HitFlight):
                if hit.flight and at_bat.play and at_bat.phase in (Phase.FLIGHT, Phase.RESULT):
                    home_run = at_bat.phase is Phase.RESULT and call_of(at_bat.play) is Call.HOME_RUN
                    text = self.units.distance(_so_far(hit.flight, at_bat.picture_time - hit.start))
                    for count in self.parts("Distance"):
                        count[Label].text, count[Label].color = text, GOLD if home_run else WHITE


def _so_far(flight: Flight, since: float) -> float:
    if since >= (flight.hang_s if flight.cleared else flight.decided_s):
        return flight.distance
    x, _, z = flight.position_at(since)
    return min(math.hypot(x, z), flight.distance)
