"""Bounces a hit off a trampoline."""

from components.toys.trampoline import Trampoline
from engine import Vector
from rules.flight_events import Answer, FlightEvent, Redirect
from systems import PartSystem


class TrampolineSystem(PartSystem[Trampoline]):
    """Sends a ball back out of the surface, with all of its speed along it."""

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        spring, normal = self.component, Vector(*event.normal)
        if event.kind != "touch" or event.touches >= spring.touches:
            return []
        into = max(-normal.dot(event.velocity), 0)
        return [Redirect(velocity=normal * (into + max(into * spring.bounce, spring.least)) + event.velocity)]
