"""A game's figures, for the results page and the career."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from beanball.replay.file import Mode, Replay
from beanball.replay.record import award_of
from beanball.storage.career import Totals
from rules.play import Tally
from rules.tuning import RoundTuning


@dataclass(frozen=True)
class Summary:
    """A game's figures, as the results page and `--json` give them."""

    mode: Mode
    seed: int
    day: date | None
    won: bool
    finished: bool
    """False for a game that was left or given up."""
    score: int
    home_runs: int
    """As they were awarded, so a ball or an item can make one hit count for several, or for none."""
    coins: int
    """Those left in hand."""
    coins_earned: int
    pitches: int
    greens: int
    longest_m: float
    best_streak: int
    rounds_won: int
    round_count: int
    ranked: bool
    assisted: bool
    new_best: bool = False
    """Whether no earlier game of this mode and difficulty scored as much. Assisted games compete apart."""
    replay_file: Path | None = None

    @property
    def totals(self) -> Totals:
        return Totals(
            games=1,
            wins=int(self.won),
            pitches=self.pitches,
            home_runs=self.home_runs,
            greens=self.greens,
            best_score=max(self.score, 0),
            best_streak=self.best_streak,
            longest_m=max(self.longest_m, 0),
        )


def rounds_won_in(replay: Replay) -> int:
    """Counts the rounds won. A won Tour may lose a later round, and another may stop after a boss."""
    latest = replay.rounds[-1]
    if latest.score is None:
        return len(replay.rounds) - 1 + replay.result.won
    return len(replay.rounds) - (sum(pitch.score for pitch in latest.pitches) < latest.score)


def summary_of(replay: Replay, round_count: int, tuning: RoundTuning) -> Summary:
    game, result = replay.game, replay.result
    pitches = [pitch for each in replay.rounds for pitch in each.pitches]
    carries = [pitch.hit.distance for pitch in pitches if pitch.hit and pitch.home_runs]
    tally, best_streak = Tally(), 0
    for pitch in pitches:
        tally = tally.after(award_of(pitch), tuning)
        best_streak = max(best_streak, tally.streak)
    return Summary(
        mode=game.mode,
        seed=game.seed,
        day=game.day,
        won=result.won,
        finished=result.finished,
        score=result.score,
        home_runs=result.home_runs,
        coins=result.coins,
        coins_earned=tally.coins,
        pitches=len(pitches),
        greens=sum(pitch.green for pitch in pitches),
        longest_m=max(carries, default=0.0),
        best_streak=best_streak,
        rounds_won=rounds_won_in(replay),
        round_count=round_count,
        ranked=not replay.unranked,
        assisted=replay.assisted,
    )
