import math

from components.ball_effect_look import BallEffectLook
from components.balls.homing import Homing
from engine import Node, Vector
from rules.flight_events import Answer, FlightEvent, Redirect
from rules.homing import course_to, sees
from rules.maths import clamp, heading_of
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
        ball, here = self.ball, event.position
        seen = [
            each.position
            for each in self.context.targets
            if sees(event, each.position, ball.range, ball.cone)
        ]
        if not seen:
            return []
        goal = min(seen, key=lambda place: math.dist(place, here))
        return [Redirect(velocity=course_to(goal, here, ball.speed, self.context.round))]

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        look.glow, look.size = 0.25, clamp(s, 1, 2)  # its shape shows, even from far off

    def dress_hit(self, look: BallEffectLook, t: float, play: Play, node: Node) -> None:
        flight = self.flight_of(node)
        now = min(t, flight.rest_s - 0.1)
        _, launch, direction = heading_of(Vector(*flight.position_at(now + 0.1)) - flight.position_at(now))
        self.scene_on(node).find("Body").transform.rotation = -launch, 180 - direction, 0
