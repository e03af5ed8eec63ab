"""What one game leaves in the user folder: its save, its log, its records and its replay."""

from dataclasses import replace
from functools import partial

from pydantic import PositiveInt

from beanball.modes.definitions import MODES
from beanball.modes.summary import Summary
from beanball.replay.file import Mode, Replay, Unranked
from beanball.replay.kept import keep_replay
from beanball.storage.career import CareerLine
from beanball.storage.files import SaveFile
from beanball.storage.format import Format, Stored
from beanball.storage.leaderboard import Entry
from beanball.storage.profile import Profile
from beanball.swinglog.writer import OWN_LOG, Row, append_row

_RUNS = "runs"


class SavedRun(Stored):
    """An unfinished run, as it is stored."""

    next_pitch: PositiveInt
    """The first pitch of the round whose windup has not been seen."""
    shopping: bool = False
    replay: Replay


SAVED_RUN = Format("beanball-run", SavedRun, compact=True)


def saved_files(profile: Profile, mode: Mode) -> list[SaveFile[SavedRun]]:
    """The latest first. Each run has its own file, so two copies of the game never share one by chance."""
    profile.folder.flush()
    dated = []
    for path in (profile.folder.path / _RUNS).glob(f"{mode}-*.json"):
        try:
            dated.append((path.stat().st_mtime_ns, path.name))
        except OSError:  # another copy of the game has just finished it
            continue
    return [_save_file(profile, name) for _, name in sorted(dated, reverse=True)]


def _save_file(profile: Profile, name: str) -> SaveFile[SavedRun]:
    return SaveFile(profile.folder, f"{_RUNS}/{name}", SAVED_RUN)


def entry_of(replay: Replay, mine: bool) -> Entry:
    """A daily's line on the leaderboard."""
    assert replay.game.day is not None
    return Entry(
        day=replay.game.day,
        game_id=replay.id,
        name=replay.name,
        mine=mine,
        score=replay.result.score,
        home_runs=replay.result.home_runs,
        won=replay.result.won,
        finished=replay.result.finished,
        assisted=replay.assisted,
        ranked=not replay.unranked,
    )


class GameSaver:
    """Writes one game to the user folder. Only `is_repeat` and `finish` wait for the disk."""

    def __init__(self, profile: Profile, replay: Replay, file: SaveFile[SavedRun] | None = None) -> None:
        self._profile = profile
        self._file = file
        if file is None and MODES[replay.game.mode].saved:
            self._file = _save_file(profile, f"{replay.game.mode}-{replay.id}.json")

    def log(self, row: Row) -> None:
        self._profile.folder.write(partial(append_row, self._profile.folder.path / OWN_LOG, row))

    def save(self, run: SavedRun) -> None:
        if self._file:
            self._file.save(run)

    def update_leaderboard(self, replay: Replay) -> None:
        """Claims a daily's day, or brings its score up to date."""
        if replay.game.day and Unranked.REPEAT not in replay.unranked:
            entry = entry_of(replay, mine=True)
            self._profile.leaderboard.change(lambda board: board.with_attempt(entry))

    def is_repeat(self, replay: Replay) -> bool:
        """Whether another game has claimed this daily's day."""
        first = self._profile.leaderboard.read().attempt(replay.game.day) if replay.game.day else None
        return first is not None and first.game_id != replay.id

    def _is_best(self, replay: Replay) -> bool:
        before = self._profile.career.read().totals(replay.game.mode, replay.game.difficulty, replay.assisted)
        return not replay.unranked and replay.result.score > before.best_score

    def finish(self, replay: Replay, summary: Summary) -> Summary:
        """The save goes last, and only once the rest is written, so a kill or a full disk loses nothing."""
        profile, game = self._profile, replay.game
        if MODES[game.mode].endless:
            return summary
        best, kept = self._is_best(replay), keep_replay(profile, replay)
        self.update_leaderboard(replay)
        if summary.ranked:
            line = CareerLine(
                mode=game.mode, difficulty=game.difficulty, assisted=replay.assisted, totals=summary.totals
            )
            profile.career.change(lambda career: career.with_game(replay.id, line))

        def remove_save() -> None:
            if self._file and kept.exists() and profile.career.saved and profile.leaderboard.saved:
                self._file.rewrite(lambda _: None)

        profile.folder.write(remove_save)
        return replace(summary, new_best=best, replay_file=kept)
