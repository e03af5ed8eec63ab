import math

from components.ball_effect_look import BallEffectLook
from components.balls.bomb import Bomb
from engine import Node
from rules.flight_events import Answer, Break, FlightEvent, Stop
from rules.maths import clamp
from rules.play import Play
from systems.balls import BallSystem


class BombSystem(BallSystem[Bomb]):
    """Breaks each target within the blast, and ends the flight."""

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        if event.kind != "touch":
            return []
        targets, radius = self.context.targets, self.ball.radius
        near = [each for each in targets if math.dist(each.position, event.position) <= radius]
        return [*(Break(each.path) for each in near), Stop()]

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        look.glow, look.size = 0.25, clamp(s, 1, 2)  # its shape shows, even from far off
        self.scene_on(node).find("Body").visible = True  # a replay goes back to before the blast

    def dress_hit(self, look: BallEffectLook, t: float, play: Play, node: Node) -> None:
        if t >= self.flight_of(node).rest_s:
            self.scene_on(node).find("Body").visible = False
            look.glow = look.trail_width = 0
