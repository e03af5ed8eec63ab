"""The tag over each ball of a split hit."""

import math

from components import signals
from components.at_bat import AtBat, Phase
from components.ball import Ball
from components.calls import Call, call_of
from components.hit_flight import HitFlight
from components.palette import GOLD, MIST, NAVY, WHITE
from components.shots import LiveCamera
from components.show_signals import phase_entered
from engine import Canvas, Drawing, Node, Point, Vec3, View, World, lay_out
from engine.ui.painter import CANVAS
from rules.flight import Flight
from systems.hud.distance import carried
from systems.hud.part import HudPartSystem

_SIZE, _TALL, _ABOVE = 21, 27, 34
_FEW = 4
_APART_S = 0.25
"""The tags wait this long after a split, for the balls to part."""


class BallTagSystem(HudPartSystem):
    """Counts each ball's distance as it flies, and adds its call once that is plain to see."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_bat, self._hit = world.single(AtBat), world.single(HitFlight)
        self._tags = self.root.find("BallTags")

    def process(self, dt: float) -> None:
        flight, at_bat = self._hit.flight, self._at_bat
        if flight and flight.others and (at_bat.watching_a_hit or at_bat.phase is Phase.REPLAY):
            self._tags.visible = True
            self._tags.add(Drawing(canvas=self._draw(flight, at_bat.picture_time - self._hit.start)))
        else:
            self._tags.visible = False
            self.sleep(phase_entered, signals.STEERED)

    def _draw(self, flight: Flight, t: float) -> Canvas:
        canvas, taken = Canvas(), list[tuple[Point, float]]()
        first_split = min(ball.start_s for ball in flight.balls if ball.ball)
        if t < first_split + _APART_S:
            return canvas
        ((_, (camera, _live)),) = self.world.query(Node, LiveCamera)
        view = View.of(camera, (int(CANVAS[0]), int(CANVAS[1])))
        nodes = [
            (ball.other or flight, node)
            for _, (node, ball) in self.world.query(Node, Ball)
            if ball.decoy is None
        ]
        for ball, node in sorted(nodes, key=lambda each: each[0].ball):
            if node.visible and (seen := view.project(node.transform.position)):
                words, color = self._words(ball, t, len(nodes) > _FEW)
                text, spot = lay_out(words), ((seen[0] - 0.5) * CANVAS[0], (seen[1] - 0.5) * CANVAS[1])
                width = text.width * _SIZE + 18
                at = _clear_of(taken, (spot[0], spot[1] - _ABOVE), width)
                taken.append((at, width))
                canvas.line([at, (spot[0], spot[1] - 12)], 2, color, 0.8)
                canvas.box(at, (width, _TALL - 2), NAVY, 0.85, radius=11)
                canvas.text(text, at, _SIZE, color)
        return canvas

    def _words(self, ball: Flight, t: float, crowded: bool) -> tuple[str, Vec3]:
        distance = self.units.distance(carried(ball, math.inf if self._at_bat.skipped else t))
        if t < max(ball.decided_s, ball.start_s):
            return distance, WHITE
        if ball.home_run:
            return f"{'HR' if crowded else 'HOME RUN'} {distance}", GOLD
        play, called = self._at_bat.play, self._at_bat.phase is not Phase.FLIGHT
        is_out = called and play is not None and call_of(play) is Call.OUT
        return f"{'FOUL' if not ball.fair else 'OUT' if is_out else 'IN PLAY'} {distance}", MIST


def _clear_of(taken: list[tuple[Point, float]], at: Point, width: float) -> Point:
    """Lifts a tag above those that it would cover."""
    x, y = at
    for (other_x, other_y), other_width in sorted(taken, key=lambda each: -each[0][1]):
        if abs(x - other_x) < (width + other_width) / 2 and abs(y - other_y) < _TALL:
            y = other_y - _TALL
    return x, y
