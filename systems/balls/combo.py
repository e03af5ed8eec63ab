from components.ball_effect_look import BallEffectLook
from components.balls.combo import Combo
from engine import Node, Sign
from rules.play import Award, Play
from systems.balls import BallSystem


class ComboSystem(BallSystem[Combo]):
    """Counts the round's earlier hits off this ball, and pays by the count."""

    def outcome(self, play: Play) -> Award:
        times = self._times()
        return play.award.paying(f"COMBO x{times}", self.ball.coins * times) if play.hit else play.award

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        self.scene_on(node).find("Count")[Sign].text = f"x{self._times()}"

    def _times(self) -> int:
        hits = sum(1 for play in self.context.round_plays if play.hit and self.context.id in play.balls)
        return min(hits + 1, self.ball.most)
