import math

from components.balls.bomb import Bomb
from rules.flight_events import Answer, Break, FlightEvent, Stop
from systems.balls import BallSystem


class BombSystem(BallSystem[Bomb]):
    """Breaks each target within the blast, and ends the flight."""

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        if event.kind != "touch":
            return []
        targets, radius = self.context.targets, self.ball.radius
        near = [each for each in targets if math.dist(each.position, event.position) <= radius]
        return [*(Break(each.path) for each in near), Stop()]
