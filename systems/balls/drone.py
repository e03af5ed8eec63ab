from components.ball_effect_look import BallEffectLook
from components.balls.drone import Drone
from engine import Node
from rules.flight_events import Answer, FlightEvent, Redirect
from rules.maths import clamp, heading_of, velocity_of
from rules.play import Play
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
        x, y, z = velocity_of(speed, launch, direction + right * self.ball.turn)
        return [Redirect(velocity=(x, y + up * self.ball.climb, z))]

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        look.glow, look.size = 0.25, clamp(s, 1, 2)  # its shape shows, even from far off

    def dress_hit(self, look: BallEffectLook, t: float, play: Play, node: Node) -> None:
        steers = play.flight.steers if play.flight else ()
        right, up = next((hold for time, hold in reversed(steers) if time <= t), (0, 0))
        self.scene_on(node).find("Body").transform.rotation = 25 * up, 0, -30 * right
