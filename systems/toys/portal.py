"""Teleports a hit."""

from components.toys.portal import Portal
from engine import Vector
from rules.flight_events import Answer, FlightEvent, Redirect
from systems import PartSystem


class PortalSystem(PartSystem[Portal]):
    """Moves a ball to where the other end is at that instant."""

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        if event.kind != "enter":
            return []
        portal, areas = self.component, self.context.round.park.areas
        if areas is None or not (
            ends := next(filter(None, map(areas.below, portal.paths(self.entity_path))), ())
        ):
            return []
        x, y, z = Vector(*event.velocity).turned(-portal.turn)
        velocity = x, y if portal.up is None else portal.up, z
        return [Redirect(areas.shapes.middle(ends, self.context.clock), velocity)]
