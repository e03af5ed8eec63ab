from components.ball_effect_look import BallEffectLook
from components.balls.cluster import Cluster
from engine import Node
from rules.flight_events import Answer, FlightEvent, Split
from rules.maths import clamp, heading_of, velocity_of
from rules.play import Play
from systems.balls import BallSystem


class ClusterSystem(BallSystem[Cluster]):
    """Sends a new ball off to each side."""

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        if event.kind != "apex" or event.ball != 0 or event.touches:
            return []
        speed, launch, direction = heading_of(event.velocity)
        sides = direction - self.ball.spread, direction + self.ball.spread
        return [Split(velocity_of(speed * self.ball.speed, launch, side)) for side in sides]

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        look.glow, look.size = 0.25, clamp(s, 1, 2)  # its shape shows, even from far off

    def dress_hit(self, look: BallEffectLook, t: float, play: Play, node: Node) -> None:
        burst = play.flight is not None and any(0 < ball.start_s <= t for ball in play.flight.balls)
        self.scene_on(node).find("Body/Others").visible = not burst
