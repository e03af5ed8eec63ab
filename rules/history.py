"""A game so far, as hooks may read it. It holds only what a replay stores, so it can always be made again."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from rules.play import Award, Play, Result


class PastHit(NamedTuple):
    """How an earlier hit left the bat, and how many metres it carried."""

    mph: float
    launch: float
    direction: float
    distance: float


@dataclass(frozen=True)
class PastPlay:
    """An earlier pitch of the game, and what came of it."""

    number: int
    kind: str
    """The pitch type."""
    balls: tuple[str, ...]
    """The ids of its special balls."""
    swung: bool
    hit: PastHit | None
    green: bool
    result: Result
    award: Award

    @classmethod
    def of(cls, play: Play) -> Self:
        """Rounds the figures as a replay does."""
        pitch, hit, past = play.pitch, play.hit, None
        if hit and play.flight:
            angles = round(hit.launch, 3), round(hit.direction, 3)
            past = PastHit(round(hit.mph, 3), *angles, round(play.flight.distance, 2))
        balls, swung = tuple(ball.id for ball in pitch.effects), play.swing is not None
        return cls(pitch.number, pitch.kind, balls, swung, past, play.green, play.result, play.award)


@dataclass(frozen=True)
class History:
    """The plays and purchases of a game, oldest first."""

    earlier_rounds: tuple[PastPlay, ...] = ()
    this_round: tuple[PastPlay, ...] = ()
    bought: tuple[str, ...] = ()

    def after(self, play: PastPlay) -> Self:
        return replace(self, this_round=(*self.this_round, play))
