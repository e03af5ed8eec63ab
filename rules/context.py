"""The context of a pitch: what a hook may know besides its arguments and its own component."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from rules.history import History, PastPlay
from rules.luck import Luck, Stream
from rules.maths import Vec2, Vec3
from rules.play import Goal, Memory
from rules.specs import BatterSpec, ParkSpec
from rules.tuning import Tuning


class RoundTerms(NamedTuple):
    """The terms of a round: its park, its players and its goal."""

    park: ParkSpec
    batter: BatterSpec
    goal: Goal
    tuning: Tuning


class StandingTarget(NamedTuple):
    """A target that has not been broken yet."""

    path: str
    """What `Break` takes."""
    label: str
    position: Vec3
    """Its middle. In `on_flight` that is where it is now; in other hooks, where it starts the round."""
    coins: int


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
    flight_clock: float | None = field(default=None, repr=False)
    """What `clock` gives, or None outside `on_flight`."""
    broken: frozenset[str] = frozenset()
    """In `on_flight`, the paths of the targets that this hit has broken so far."""

    @property
    def clock(self) -> float:
        """The park's clock, in seconds. Only `on_flight` has it: elsewhere it raises LookupError."""
        if self.flight_clock is None:
            raise LookupError("only on_flight has a clock; use the hook's own time, or count pitches")
        return self.flight_clock

    @property
    def called(self) -> int:
        """How many pitches in a row `next_balls` has called this ball, with this one. 0 if it was rolled."""
        return sum(
            1 for _ in takewhile(lambda past: self.id in past.award.next_balls, self.round_plays[::-1])
        )

    @cached_property
    def targets(self) -> tuple[StandingTarget, ...]:
        """The park's targets that still stand."""
        if self.terms is None or (solids := self.terms.park.solids) is None:
            return ()
        gone = self.broken.union(*(past.award.broke for past in self.round_plays))
        return tuple(
            StandingTarget(each.path, each.label, solids.place_of(each, self.flight_clock or 0), each.coins)
            for each in solids.targets
            if each.path not in gone
        )

    @cached_property
    def memory(self) -> Memory:
        """What `to_remember` last gave for this id, in the whole game. None before it has."""
        kept = (
            value for past in self.game_plays[::-1] for name, value in past.award.memories if name == self.id
        )
        return next(kept, None)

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
