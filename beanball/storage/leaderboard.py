"""The daily's scores: the player's first attempt at each day, and friends' checked replays."""

from datetime import date
from typing import Annotated, Self

from pydantic import NonNegativeInt, StringConstraints

from beanball.storage.format import Format, Stored
from beanball.storage.settings import PlayerName


class Entry(Stored):
    """One player's daily on the leaderboard."""

    day: date
    game_id: str
    opening: Annotated[str, StringConstraints(max_length=255)] | None = None
    """A few characters for each of the first swings, which tell games apart whatever their ids say."""
    name: PlayerName
    mine: bool
    score: NonNegativeInt = 0
    home_runs: NonNegativeInt = 0
    won: bool = False
    finished: bool = False
    assisted: bool = False
    ranked: bool = True
    """False for a first attempt that went on to use the dev menu: it is spent, and not shown."""

    def is_same_game(self, other: Self) -> bool:
        """Whether both come from one set of swings, though one may have stopped sooner."""
        if self.day != other.day:
            return False
        if self.opening and other.opening:
            return self.opening.startswith(other.opening) or other.opening.startswith(self.opening)
        if self.opening is None or other.opening is None:  # ranked by version 1, which kept only the figures
            return self.score > 0 and (self.score, self.home_runs) == (other.score, other.home_runs)
        return self.opening == other.opening


class Leaderboard(Stored):
    """The stored entries of every daily."""

    entries: tuple[Entry, ...] = ()

    def standings(self, day: date) -> list[Entry]:
        """Lists a day's ranked entries, best first."""
        shown = (entry for entry in self.entries if entry.day == day and entry.ranked)
        return sorted(shown, key=lambda entry: -entry.score)

    def attempt(self, day: date) -> Entry | None:
        """The player's own first attempt, once it has started."""
        return next((entry for entry in self.entries if entry.day == day and entry.mine), None)

    def with_attempt(self, entry: Entry) -> Self:
        """Claims the day, or brings that claim up to date. Any later attempt changes nothing."""
        first = self.attempt(entry.day)
        return self._with(entry) if first is None or first.game_id == entry.game_id else self

    def with_import(self, entry: Entry) -> Self:
        """Adds a friend's game, or a later state of one that was unfinished."""
        return self if self.original_of(entry) else self._with(entry)

    def original_of(self, entry: Entry) -> Entry | None:
        """The entry that already stands for this game, under another id."""
        others = (each for each in self.entries if each.game_id != entry.game_id)
        return next(filter(entry.is_same_game, others), None)

    def _with(self, entry: Entry) -> Self:
        known = next((each for each in self.entries if each.game_id == entry.game_id), None)
        if known is None:
            return type(self)(entries=(*self.entries, entry))
        if known.finished or (known.day, known.mine) != (entry.day, entry.mine) or known.score > entry.score:
            return self
        return type(self)(entries=tuple(entry if each is known else each for each in self.entries))


LEADERBOARD = Format("beanball-leaderboard", Leaderboard, migrations=(dict,))
"""Version 2 added an entry's `opening`."""
