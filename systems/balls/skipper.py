from components.ball_effect_look import BallEffectLook
from components.balls.skipper import Skipper
from engine import Node
from rules.flight_events import Answer, FlightEvent, Redirect
from rules.maths import clamp, heading_of, velocity_of
from systems.balls import BallSystem


class SkipperSystem(BallSystem[Skipper]):
    """Sends the ball on from the ground, and from anything else that is level, water included."""

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        speed, _, direction = heading_of(event.velocity)
        if event.kind != "touch" or event.normal[1] < 0.9 or speed < self.ball.slowest:
            return []
        return [Redirect(velocity=velocity_of(speed * self.ball.keeps, self.ball.launch, direction))]

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        look.glow, look.size = 0.25, clamp(s, 1, 2)  # its shape shows, even from far off
