import math

from components.ball_effect_look import BallEffectLook
from components.balls.homing import Homing
from engine import Node, Vector
from rules.flight_events import Answer, FlightEvent, Redirect
from rules.maths import Vec3, clamp, degrees_between, field_angle, heading_of, is_fair
from rules.play import Play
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

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        look.glow, look.size = 0.25, clamp(s, 1, 2)  # its shape shows, even from far off

    def dress_hit(self, look: BallEffectLook, t: float, play: Play, node: Node) -> None:
        flight = self.flight_of(node)
        now = min(t, flight.rest_s - 0.1)
        _, launch, direction = heading_of(Vector(*flight.position_at(now + 0.1)) - flight.position_at(now))
        self.scene_on(node).find("Body").transform.rotation = -launch, 180 - direction, 0
