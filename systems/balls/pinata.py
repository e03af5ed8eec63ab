from components.balls.pinata import Pinata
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

    def _cracks(self) -> int:
        return int(self.context.memory or 0)

    def _bursts(self, play: Play) -> bool:
        return play.hit is not None and self._cracks() + 1 >= self.ball.hits
