"""What one game leaves in the user folder: its save, its log, its records and its replay."""

from dataclasses import replace
from hashlib import sha256

from beanball.content import Content
from beanball.modes.definitions import MODES
from beanball.modes.in_flight import InFlight
from beanball.modes.run_save import RunSave, SavedRun
from beanball.modes.summary import Summary
from beanball.replay.file import Mode, Replay, Unranked
from beanball.replay.kept import keep_replay
from beanball.storage.career import CareerLine
from beanball.storage.collection import Collection
from beanball.storage.files import SaveFile, SharedFile
from beanball.storage.leaderboard import Entry, Leaderboard
from beanball.storage.profile import Profile
from beanball.swinglog.rows import Row
from beanball.swinglog.writer import OWN_LOG, SwingLog

_OPENING_SWINGS = 8


def leaderboard_of(profile: Profile, mode: Mode) -> SharedFile[Leaderboard]:
    """Each daily has a board of its own."""
    return profile.tour_leaderboard if mode is Mode.DAILY_TOUR else profile.leaderboard


def entry_of(replay: Replay, mine: bool) -> Entry:
    """A daily's line on the leaderboard."""
    assert replay.game.day is not None
    return Entry(
        day=replay.game.day,
        game_id=replay.id,
        opening=_opening_of(replay),
        name=replay.name,
        mine=mine,
        score=max(replay.result.score, 0),
        home_runs=replay.result.home_runs,
        won=replay.result.won,
        finished=replay.result.finished,
        assisted=replay.assisted,
        ranked=not replay.unranked,
    )


def _opening_of(replay: Replay) -> str:
    """To the millisecond and the centimetre: finer than two people agree, coarser than a disguise."""
    swings = [pitch.swing for each in replay.rounds for pitch in each.pitches if pitch.swing]
    texts = (f"{each.pressed:.3f} {each.aim[0]:z.2f} {each.aim[1]:z.2f}" for each in swings[:_OPENING_SWINGS])
    return "".join(sha256(text.encode()).hexdigest()[:6] for text in texts)


class GameSaver:
    """Writes one game to the user folder. Only `is_repeat`, `end` and `finish` wait for the disk."""

    def __init__(self, content: Content, profile: Profile, header: Replay) -> None:
        self._content, self._profile = content, profile
        self._run = RunSave(profile, header, content.packs) if MODES[header.game.mode].saved else None
        self._board = leaderboard_of(profile, header.game.mode)
        self._log = SwingLog(profile.folder.path / OWN_LOG, profile.folder.tell)

    def take_over(self, saved: SavedRun, file: SaveFile[SavedRun]) -> None:
        if self._run:
            self._run.take_over(saved, file)

    def as_saved(self, replay: Replay) -> Replay:
        """The replay as it is saved: unranked, with a new id, once another copy has gone on with the run."""
        return self._run.on_branch(replay) if self._run else replay

    def log(self, row: Row) -> None:
        self._log.add(row)
        self._profile.folder.write(self._log.write)

    def save(self, run: SavedRun) -> None:
        if self._run:
            self._run.save(run)

    def save_in_flight(self, pitch: InFlight) -> None:
        if self._run:
            self._run.save_in_flight(pitch)

    def last_in_flight(self) -> InFlight | None:
        return self._run.last_in_flight() if self._run else None

    def update_leaderboard(self, replay: Replay) -> None:
        """Claims a daily's day, or brings its score up to date."""
        if replay.game.day and Unranked.REPEAT not in replay.unranked:
            # Whether the run has branched is known only once the save before this has been tried.
            self._board.change(lambda board: board.with_attempt(entry_of(self.as_saved(replay), mine=True)))

    def update_collection(self, earned: Collection | None) -> None:
        if earned is not None:
            self._profile.collection.change(lambda saved: saved.merged(earned))

    def is_repeat(self, replay: Replay) -> bool:
        """Whether another game has claimed this daily's day."""
        first = self._board.read().attempt(replay.game.day) if replay.game.day else None
        return first is not None and first.game_id != self.as_saved(replay).id

    def end(self) -> None:
        """Makes sure that the game is never resumed."""
        if self._run:
            self._run.end()

    def finish(self, replay: Replay, summary: Summary) -> Summary:
        """The save goes last, and only once the rest is written, so a kill or a full disk loses nothing."""
        profile, game = self._profile, replay.game
        if MODES[game.mode].endless:
            return summary
        before = profile.career.read().totals(game.mode, game.difficulty, replay.assisted)
        kept = keep_replay(profile, replay)
        self.update_leaderboard(replay)
        if summary.ranked:
            line = CareerLine(
                mode=game.mode, difficulty=game.difficulty, assisted=replay.assisted, totals=summary.totals
            )
            profile.career.change(lambda career: career.with_game(replay.id, line))
        if run := self._run:
            records = profile.career, self._board, profile.collection
            profile.folder.write(
                run.remove, when=lambda: kept.exists() and all(each.saved for each in records)
            )
        return replace(
            summary, new_best=summary.ranked and summary.score > before.best_score, replay_file=kept
        )
