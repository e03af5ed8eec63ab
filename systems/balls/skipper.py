from components.balls.skipper import Skipper
from rules.flight_events import Answer, FlightEvent, Redirect
from rules.maths import heading_of, velocity_of
from systems.balls import BallSystem


class SkipperSystem(BallSystem[Skipper]):
    """Sends the ball on from the ground, and from anything else that is level, water included."""

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        speed, _, direction = heading_of(event.velocity)
        if event.kind != "touch" or event.normal[1] < 0.9 or speed < self.ball.slowest:
            return []
        return [Redirect(velocity=velocity_of(speed * self.ball.keeps, self.ball.launch, direction))]
