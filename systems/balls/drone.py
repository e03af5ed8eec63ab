from components.balls.drone import Drone
from rules.flight_events import Answer, FlightEvent, Redirect
from rules.maths import heading_of, velocity_of
from rules.swing import Hit
from systems.balls import BallSystem


class DroneSystem(BallSystem[Drone]):
    """Turns the hit toward the held keys, three times a second for four seconds."""

    def steers(self, hit: Hit) -> list[float]:
        return [step / 3 for step in range(2, 14)]

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        if event.kind != "steer" or not any(event.hold):
            return []
        (right, up), (speed, launch, direction) = event.hold, heading_of(event.velocity)
        launch, direction = launch + up * self.ball.climb, direction + right * self.ball.turn
        return [Redirect(velocity=velocity_of(speed, launch, direction))]
