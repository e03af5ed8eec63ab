"""A game so far, as hooks may read it. It holds only what a replay stores, so it can always be made again."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from rules.maths import Vec2
from rules.play import Award, Play, Result
from rules.swing import Grade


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
    grade: Grade | None = None
    hold: Vec2 = (0.0, 0.0)
    """The direction held as the swing was settled."""

    @classmethod
    def of(cls, play: Play) -> Self:
        """Rounds the figures as a replay does."""
        pitch, hit, past = play.pitch, play.hit, None
        if hit and play.flight:
            angles = round(hit.launch, 3), round(hit.direction, 3)
            past = PastHit(round(hit.mph, 3), *angles, round(play.flight.distance, 2))
        balls, swing = tuple(ball.id for ball in pitch.effects), play.swing
        made = swing.contact.grade if swing and swing.contact else None, swing.hold if swing else (0.0, 0.0)
        return cls(
            pitch.number, pitch.kind, balls, bool(swing), past, play.green, play.result, play.award, *made
        )


class Held(NamedTuple):
    """What has happened since an item was bought."""

    first_play: int = 0
    """How many of the game's plays came before it."""
    rounds: int = 0
    """Won."""
    sales: int = 0
    rerolls: int = 0


@dataclass(frozen=True)
class History:
    """The plays and purchases of a game, oldest first."""

    earlier_rounds: tuple[PastPlay, ...] = ()
    this_round: tuple[PastPlay, ...] = ()
    bought: tuple[str, ...] = ()
    held: tuple[Held, ...] = ()
    """For each item carried on a Tour, from left to right."""
    whole_game: Held = field(default_factory=Held)
    """The same, since the first pitch."""
    purse: int = 0
    """The coins with which a Tour's round began."""
    slots: int = 0
    """How many items a Tour lets the batter carry."""
    boss: bool = False
    """Whether this round is a Tour's boss."""

    def after(self, play: PastPlay) -> Self:
        return replace(self, this_round=(*self.this_round, play))
