import math

from components.balls.homing import Homing
from rules.flight_events import Answer, FlightEvent, Redirect
from rules.maths import Vec3, degrees_between, field_angle, heading_of, is_fair
from rules.swing import Hit
from systems.balls import BallSystem


class HomingSystem(BallSystem[Homing]):
    """Looks for a target twice a second, and aims at it afresh each time, since it may be moving."""

    def moments(self, hit: Hit) -> list[float]:
        return [step / 2 for step in range(4, 17)]

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        if event.kind != "moment" or event.touches:
            return []
        seen = [each.position for each in self.context.targets if self._sees(event, each.position)]
        if not seen:
            return []
        goal = min(seen, key=lambda place: math.dist(place, event.position))
        seconds = max(math.dist(goal, event.position) / self.ball.speed, 0.01)
        x, y, z = ((there - here) / seconds for here, there in zip(event.position, goal, strict=True))
        gravity = self.context.round.tuning.flight.gravity * self.context.round.park.gravity
        return [Redirect(velocity=(x, y + gravity * seconds / 2, z))]  # high enough to fall on to it

    def _sees(self, event: FlightEvent, place: Vec3) -> bool:
        (x, _, z), (_, _, direction) = event.position, heading_of(event.velocity)
        aside = degrees_between(direction, field_angle(place[0] - x, place[2] - z))
        near = math.dist(place, event.position) <= self.ball.range
        return near and abs(aside) <= self.ball.cone and is_fair(place)
