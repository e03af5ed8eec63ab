from components.balls.cluster import Cluster
from rules.flight_events import Answer, FlightEvent, Split
from rules.maths import heading_of, velocity_of
from systems.balls import BallSystem


class ClusterSystem(BallSystem[Cluster]):
    """Sends a new ball off to each side."""

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        if event.kind != "apex" or event.ball != 0 or event.touches:
            return []
        speed, launch, direction = heading_of(event.velocity)
        sides = direction - self.ball.spread, direction + self.ball.spread
        return [Split(velocity_of(speed * self.ball.speed, launch, side)) for side in sides]
