from dataclasses import replace

from components.ball_effect_look import BallEffectLook
from components.balls.beanball import Beanball
from engine import Node
from rules.maths import Vec2
from rules.play import Award, Cost, Play
from systems.balls import BallSystem


class BeanballSystem(BallSystem[Beanball]):
    """Aims at the batter. Ducking pays, and a swing is an out."""

    def retarget(self, target: Vec2) -> Vec2:
        return self.ball.head

    def outcome(self, play: Play) -> Award:
        if play.swing is None:
            return play.award.paying("DUCKED", self.ball.coins).saying(
                "DUCKED!", "THAT ONE WAS MEANT FOR YOU"
            )
        if play.hit is None:
            return replace(play.award, cost=Cost.OUT).saying("BONK!", "DON'T SWING AT A BEANBALL")
        return play.award

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        self.scene_on(node).find("Warning").visible = s < 0.95
