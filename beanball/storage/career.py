"""Totals and bests over every ranked game."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeInt

from beanball.storage.format import Format, Stored

_Id = Annotated[str, Field(max_length=255)]
"""Checking its length also refuses text that could not be written back as UTF-8."""
_REMEMBERED_GAMES = 50


class Totals(Stored):
    """One game's figures, or many games' added up."""

    games: NonNegativeInt = 0
    wins: NonNegativeInt = 0
    pitches: NonNegativeInt = 0
    home_runs: NonNegativeInt = 0
    greens: NonNegativeInt = 0
    best_score: NonNegativeInt = 0
    best_streak: NonNegativeInt = 0
    longest_m: Annotated[float, Field(ge=0, le=1e9)] = 0.0

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            games=self.games + other.games,
            wins=self.wins + other.wins,
            pitches=self.pitches + other.pitches,
            home_runs=self.home_runs + other.home_runs,
            greens=self.greens + other.greens,
            best_score=max(self.best_score, other.best_score),
            best_streak=max(self.best_streak, other.best_streak),
            longest_m=max(self.longest_m, other.longest_m),
        )


class CareerLine(Stored):
    """The totals of one mode and difficulty, with or without assists."""

    mode: _Id
    difficulty: _Id
    assisted: bool
    totals: Totals

    @property
    def key(self) -> tuple[str, str, bool]:
        return self.mode, self.difficulty, self.assisted


class DrillBest(Stored):
    """The best score in one drill, with or without assists."""

    drill: _Id
    assisted: bool
    score: NonNegativeInt
    medals: Annotated[int, Field(ge=0, le=3)]
    """1 for bronze, up to 3 for gold. A medal stays won if the drill's marks are raised."""


class Career(Stored):
    """The player's records, as they are stored."""

    lines: tuple[CareerLine, ...] = ()
    counted: tuple[_Id, ...] = ()
    """The latest games' ids: a run that is killed as it ends is finished again, but counts once."""
    drills: tuple[DrillBest, ...] = ()

    def totals(
        self, mode: str | None = None, difficulty: str | None = None, assisted: bool | None = None
    ) -> Totals:
        """Adds up the lines that match; None matches any."""
        wanted = (mode, difficulty, assisted)
        return sum(
            (
                line.totals
                for line in self.lines
                if all(want in (None, have) for want, have in zip(wanted, line.key, strict=True))
            ),
            Totals(),
        )

    def with_game(self, game_id: str, game: CareerLine) -> Self:
        if game_id in self.counted:
            return self
        merged = game.model_copy(update={"totals": self.totals(*game.key) + game.totals})
        lines = sorted([*(line for line in self.lines if line.key != game.key), merged], key=lambda x: x.key)
        counted = (*self.counted, game_id)[-_REMEMBERED_GAMES:]
        return self.model_copy(update={"lines": tuple(lines), "counted": counted})

    def best_in(self, drill: str, assisted: bool | None = None) -> DrillBest | None:
        """Finds the best score in a drill, preferring one without assists. `assisted=None` matches either."""
        found = (each for each in self.drills if each.drill == drill and assisted in (None, each.assisted))
        return max(found, key=lambda each: (each.medals, each.score, not each.assisted), default=None)

    def with_drill(self, new: DrillBest) -> Self:
        old = self.best_in(new.drill, new.assisted) or new
        best = new.model_copy(
            update={"score": max(new.score, old.score), "medals": max(new.medals, old.medals)}
        )
        return self.model_copy(update={"drills": (*(each for each in self.drills if each is not old), best)})


# Version 2 only adds `drills`.
CAREER = Format("beanball-career", Career, migrations=(dict,))
