from dataclasses import replace

from components.ball import Ball
from components.ball_effect_look import BallEffectLook
from components.balls.egg import EGG_BROKE, Egg
from engine import Node
from rules.play import Award, Cost, Play, Result
from rules.swing import Hit, Swing, Zone
from systems.balls import BallSystem


class EggSystem(BallSystem[Egg]):
    """Breaks the egg on any contact but the best."""

    def contact(self, hit: Hit, swing: Swing) -> Hit:
        return replace(hit, mph=hit.mph * self.ball.broken_speed, curve=0) if _breaks(swing) else hit

    def outcome(self, play: Play) -> Award:
        if _breaks(play.swing):
            return replace(play.award, cost=Cost.FOUL).saying("SPLAT!", "ONLY THE SWEET SPOT SPARES AN EGG")
        return play.award.paying("WHOLE EGG", self.ball.coins * (play.result is Result.HOME_RUN))

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        egg = self.scene_on(node)
        look.glow *= 0.45  # or its halo would hide its shape
        egg.find("Body").transform.rotation = 0, 0, 400 * min(s, 9)
        if s < 0.9:  # a replay goes back to before it broke
            self._show(egg, broken=False)

    def dress_hit(self, look: BallEffectLook, t: float, play: Play, node: Node) -> None:
        flight = node[Ball].other or play.flight
        egg, touches = self.scene_on(node), flight.touches if flight else ()
        broken = _breaks(play.swing) or any(touch.time <= t for touch in touches)
        if broken and egg.find("Body").visible:
            self.world.signals.emit(EGG_BROKE, None)
        self._show(egg, broken)
        look.trail_width *= not broken

    def _show(self, egg: Node, broken: bool) -> None:
        egg.find("Body").visible, egg.find("Fried").visible = not broken, broken


def _breaks(swing: Swing | None) -> bool:
    return swing is not None and swing.contact is not None and swing.contact.zone is not Zone.PERFECT
