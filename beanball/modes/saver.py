"""What one game leaves in the user folder, and when: its save, its log, its records and its replay."""

from dataclasses import replace
from hashlib import sha256

from beanball.content import Content
from beanball.modes.definitions import MODES
from beanball.modes.drops import drops_in, free_drops
from beanball.modes.header import resumed_header, with_unranked
from beanball.modes.in_flight import InFlight
from beanball.modes.kind import GameKind
from beanball.modes.run_save import RunSave, SavedRun
from beanball.modes.standing import SavedCounts, Stage
from beanball.modes.summary import Summary
from beanball.modes.words import reasons
from beanball.mods.kept_packs import version_of
from beanball.replay.file import Mode, Replay, Unranked
from beanball.replay.kept import keep_replay
from beanball.storage.career import CareerLine
from beanball.storage.files import GrowingFile, SharedFile
from beanball.storage.leaderboard import Entry, Leaderboard
from beanball.storage.profile import Profile
from beanball.swinglog.rows import Row
from beanball.swinglog.writer import OWN_LOG, SwingLog

_OPENING_SWINGS = 8
_RULES_CHANGED = "The rules have changed since this run was saved. It goes on from its saved score and count."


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
    """Saves one game as it is played, and resumes it. Only `is_repeat`, `end` and `finish` wait for the disk.

    Each `replay` is the game so far.
    """

    def __init__(self, content: Content, profile: Profile, header: Replay, kind: GameKind) -> None:
        self._content, self._profile, self._kind = content, profile, kind
        self._run = RunSave(profile, header, content.packs) if MODES[header.game.mode].saved else None
        self._board = leaderboard_of(profile, header.game.mode)
        self._log = SwingLog(profile.folder.path / OWN_LOG, profile.folder.tell)
        self._rules = header.rules
        """The digest of the present rules. A resumed run's header has its own."""
        self._looked_at: SavedRun | None = None
        """The save that this game was made from, until it is taken up."""
        self._begun = False
        """Whether a pitch has been seen or an item bought, so that there is something to save."""
        self._finished, self._windups = False, 0

    # Resuming.

    def resume(self, saved: SavedRun, file: GrowingFile[SavedRun]) -> Replay:
        """Puts the game where it was saved, and gives its header. Nothing is written before `take_up`."""
        if self._run:
            self._run.take_over(saved, file)
        self._looked_at, self._windups, replay = saved, saved.windups, saved.replay
        standing = saved.standing or SavedCounts.inferred(
            self._content, replay, saved.shopping, self._kind.round_count
        )
        self._kind.restore(replay, saved.next_pitch, standing)
        *earlier, latest = replay.rounds
        if max([*map(drops_in, earlier), drops_in(latest, saved.next_pitch)]) > free_drops(replay.unranked):
            return with_unranked(replay, Unranked.DROPS)  # version 1 set no limit
        return replay

    def take_up(self, replay: Replay) -> Replay | None:
        """Puts a resumed run under the present rules, the first time, and gives its new header."""
        saved, self._looked_at = self._looked_at, None
        if saved is None:
            return None
        self._update_collection(replay)  # the game may have been killed before it could
        resumed = resumed_header(self._content, replay, self._rules)
        if added := [why for why in resumed.unranked if why not in replay.unranked]:
            self._profile.folder.tell(f"If this run is played on, it is not ranked: {reasons(added)}.")
        elif (saved.rules or saved.replay.rules) != self._rules:
            self._profile.folder.tell(_RULES_CHANGED, again=True)
            self.begin(resumed)
        return resumed

    def last_in_flight(self) -> InFlight | None:
        return self._run.last_in_flight() if self._run else None

    # Playing.

    def as_saved(self, replay: Replay) -> Replay:
        """The replay as it is saved: unranked, with a new id, once another copy has gone on with the run."""
        return self._run.on_branch(replay) if self._run else replay

    def log(self, row: Row) -> None:
        self._log.add(row)
        self._profile.folder.write(self._log.write)

    def begin(self, replay: Replay) -> None:
        """Saves the game, which is worth saving from now on."""
        self._begun = True
        self.save(replay)

    def wind_up(self, replay: Replay) -> None:
        """Saves before a pitch is shown. The first one claims a daily's day."""
        first, self._windups = not self._begun, self._windups + 1
        self.begin(replay)
        if first:
            self._update_leaderboard(replay)

    def save(self, replay: Replay) -> None:
        if self._run and self._begun and not self._finished:
            self._run.save(
                SavedRun.model_construct(  # validating it would read every pitch again
                    next_pitch=self._kind.next_pitch,
                    windups=self._windups,
                    standing=self._kind.standing,
                    rules=None if replay.rules == self._rules else self._rules,
                    packs={pack.id: version_of(pack) for pack in self._content.packs},
                    replay=replay,
                )
            )

    def save_in_flight(self, pitch: InFlight) -> None:
        if self._run:
            self._run.save_in_flight(pitch)

    def keep_earnings(self, replay: Replay) -> None:
        if self._begun or self._kind.stage is Stage.OVER:
            self._update_collection(replay)

    def leave_round(self, replay: Replay) -> None:
        if self._begun:
            self._update_collection(replay)
            self._update_leaderboard(replay)

    def is_repeat(self, replay: Replay) -> bool:
        """Whether another game has claimed this daily's day."""
        first = self._board.read().attempt(replay.game.day) if replay.game.day else None
        return first is not None and first.game_id != self.as_saved(replay).id

    # Ending.

    def end(self) -> None:
        """Makes sure that the game is never resumed."""
        if self._run:
            self._run.end()

    def finish(self, replay: Replay, summary: Summary) -> Summary:
        """The save goes last, and only once the rest is written, so a kill or a full disk loses nothing."""
        profile, game = self._profile, replay.game
        self._finished = True
        self._update_collection(replay)
        if MODES[game.mode].endless:
            return summary
        before = profile.career.read().totals(game.mode, game.difficulty, replay.assisted)
        kept = keep_replay(profile, replay)
        self._update_leaderboard(replay)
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

    def _update_leaderboard(self, replay: Replay) -> None:
        """Claims a daily's day, or brings its score up to date."""
        if replay.game.day and Unranked.REPEAT not in replay.unranked:
            # Whether the run has branched is known only once the save before this has been tried.
            self._board.change(lambda board: board.with_attempt(entry_of(self.as_saved(replay), mine=True)))

    def _update_collection(self, replay: Replay) -> None:
        if (earned := self._kind.earned(replay)) is not None:
            self._profile.collection.change(lambda saved: saved.merged(earned))
