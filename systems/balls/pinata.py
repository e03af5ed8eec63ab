from components.ball_effect_look import BallEffectLook
from components.balls.pinata import Pinata
from engine import Node, Sign
from rules.maths import clamp
from rules.play import Award, Play
from systems.balls import BallSystem


class PinataSystem(BallSystem[Pinata]):
    """Counts its hits, and calls itself back until the last."""

    def outcome(self, play: Play) -> Award:
        return play.award.paying("CANDY", self.ball.coins) if self._bursts(play) else play.award

    def to_remember(self, play: Play) -> int:
        return 0 if self._bursts(play) else self._cracks() + (play.hit is not None)

    def next_balls(self, play: Play) -> list[str]:
        return [] if self._bursts(play) else [self.context.id]

    def dress(self, look: BallEffectLook, s: float, node: Node) -> None:
        look.glow, look.size = 0.25, clamp(s, 1, 2)  # its shape shows, even from far off
        self._show(node, self.ball.hits - self._cracks())

    def dress_hit(self, look: BallEffectLook, t: float, play: Play, node: Node) -> None:
        self._show(node, self.ball.hits - self._cracks() - 1)

    def _show(self, node: Node, left: int) -> None:
        pinata = self.scene_on(node)
        pinata.find("Count")[Sign].text = f"{left} TO GO" if left > 0 else "CANDY!"
        pinata.find("Body/Donkey").visible, pinata.find("Body/Candy").visible = left > 0, left <= 0

    def _cracks(self) -> int:
        return int(self.context.memory or 0)

    def _bursts(self, play: Play) -> bool:
        return play.hit is not None and self._cracks() + 1 >= self.ball.hits
