"""Playing one game from the command line: who bats, with a window or without, and the files asked for."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Self

from beanball.cli.interrupts import Interrupts
from beanball.cli.options import check_output
from beanball.cli.report import report
from beanball.content import Content
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.session import Session
from beanball.replay.file import MOST_PITCHES, Unranked, save_replay
from beanball.storage.home import user_folder
from beanball.storage.profile import Profile
from beanball.swinglog.rows import Row
from beanball.swinglog.writer import OWN_LOG, SwingLog, start_log
from engine import UserError


@dataclass
class GameRunner:
    """Plays one game as the command line asks, writes the files that it names, and reports."""

    content: Content
    autoplay: str | None
    headless: bool
    fps: int | None
    record: Path | None
    log: Path | None
    as_json: bool
    profile: Profile | None = None
    """None for a bot, which leaves the player's saves and records alone."""
    _stack: ExitStack = field(default_factory=ExitStack)

    def __enter__(self) -> Self:
        if self.autoplay is not None:
            self.autoplay = self.content.pick("skill", self.autoplay)
        check_output("--log", self.log, user_folder() / OWN_LOG)
        check_output("--record", self.record, self.log)
        if not self.autoplay and not self.headless:
            self.profile = self._stack.enter_context(opened_profile())
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def play(self, session: Session) -> None:
        if self.record and (session.game.pitches or 0) > MOST_PITCHES:
            raise UserError(f"--record: a replay holds at most {MOST_PITCHES:,} pitches")
        if self.profile is None:
            session.unrank(Unranked.AUTOPLAY)
        log = _Log(self.log, self.profile) if self.log else None
        if log:
            session.logs.append(log.add)
        with Interrupts() as interrupts, ExitStack() as endings:
            # Each runs whatever stopped the game, and whatever became of the one before. The last is first.
            if self.record:
                endings.callback(self._record, session, self.record)
            if log:
                endings.callback(log.write)
            endings.callback(session.close)
            try:
                self._play(session, interrupts)
            except KeyboardInterrupt:
                self._report(session)
                raise
            self._report(session)

    def _play(self, session: Session, interrupts: Interrupts) -> None:
        if self.headless:
            # A bot spends much of its time in mid-record, so it stops only when a play is whole.
            session.logs.append(lambda _: interrupts.check())
            self._play_headless(session, Autopilot(session.content, self.autoplay))
        else:
            with interrupts.at_once():
                self._play_in_a_window(session)

    def _play_headless(self, session: Session, pilot: Autopilot) -> None:
        play_out(session, pilot, self.fps)

    def _play_in_a_window(self, session: Session) -> None:
        from beanball.menus.launch import open_game

        open_game(self.content, session, self.autoplay, self.fps)

    def _report(self, session: Session) -> None:
        session.close()
        report(session, self.as_json)

    def _record(self, session: Session, path: Path) -> None:
        """A game that failed to start costs no earlier recording."""
        replay = session.replay()
        if any(each.pitches for each in replay.rounds) or not path.exists():
            save_replay(replay, path)


class _Log:
    """The file is replaced at the first pitch, so a game that fails to start costs no earlier log."""

    def __init__(self, path: Path, profile: Profile | None) -> None:
        self._path = path
        self._tell = profile.folder.tell if profile else cache(partial(print, file=sys.stderr))
        self._log = SwingLog(path, self._tell)
        self._to_replace: bool | None = None

    def add(self, row: Row) -> None:
        if self._to_replace is None:
            self._to_replace = True
        self._log.add(row)
        self.write()

    def write(self) -> None:
        try:
            if self._to_replace:
                start_log(self._path)
                self._to_replace = False
            self._log.write()
        except OSError as error:
            self._tell(f"Cannot write {self._path}: {error.strerror or error}. It is tried at every pitch.")


@contextmanager
def opened_profile() -> Iterator[Profile]:
    """Whatever no window has shown the player is printed on the way out."""
    profile = Profile()
    try:
        yield profile
    finally:
        profile.close()
        for notice in profile.take_notices():
            print(notice, file=sys.stderr)
