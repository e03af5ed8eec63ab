"""The context of a pitch: what a hook may know besides its arguments and its own component."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.history import History, PastPlay
from rules.luck import Luck, Stream
from rules.maths import Vec2
from rules.play import Goal
from rules.specs import BatterSpec, ParkSpec
from rules.tuning import Tuning


class RoundTerms(NamedTuple):
    """The terms of a round: its park, its players and its goal."""

    park: ParkSpec
    batter: BatterSpec
    goal: Goal
    tuning: Tuning


@dataclass(frozen=True)
class Context:
    """What a hook may read of the game, as `self.context`. It is the same live, resumed and verified."""

    seed: int = 0
    """The round's."""
    pitch: int = 1
    """The pitch's number in the round."""
    id: str = ""
    """Of the ball, or other component, whose hook this is."""
    aims: tuple[Vec2, ...] = ()
    """The batter's aim at each of this system's `instants` that has passed."""
    history: History = field(default_factory=History, repr=False)
    terms: RoundTerms | None = field(default=None, repr=False)

    @property
    def round_plays(self) -> tuple[PastPlay, ...]:
        """The earlier plays of this round, oldest first."""
        return self.history.this_round

    @property
    def game_plays(self) -> tuple[PastPlay, ...]:
        """The whole game's earlier plays, oldest first."""
        return self.history.earlier_rounds + self.history.this_round

    @property
    def bought(self) -> tuple[str, ...]:
        """The ids of the items that the batter has bought, in order."""
        return self.history.bought

    @property
    def round(self) -> RoundTerms:
        """The park, the batter, the goal and the tuning. Raises LookupError for a pitch outside a round."""
        if self.terms is None:
            raise LookupError("this pitch belongs to no round; have an Umpire throw it")
        return self.terms

    def luck(self, key: int | str = "") -> Luck:
        """Random numbers that depend only on the seed, the pitch, the id and `key`. Each call starts anew."""
        return Luck(self.seed, Stream.BALL, self.pitch, self.id, "hook", key)
