"""Ranking friends' dailies."""

from datetime import datetime
from pathlib import Path

from beanball.content import Content
from beanball.modes.plan import utc_day
from beanball.modes.saver import entry_of, leaderboard_of
from beanball.modes.verify import verify
from beanball.replay.file import Replay, load_replay
from beanball.replay.kept import keep_replay
from beanball.storage.leaderboard import Entry
from beanball.storage.profile import Profile
from engine import UserError


def import_daily(
    content: Content, profile: Profile, path: Path, now: datetime | None = None, *, recheck: bool = True
) -> Entry:
    """Checks a friend's daily, ranks it and keeps a copy. Raises UserError.

    Without `recheck`, one that would change nothing on the leaderboard is not played again.
    """
    replay = load_replay(path)
    file = leaderboard_of(profile, replay.game.mode)
    try:
        entry, board = _claim_of(content, replay, now), file.read()
        if original := board.original_of(entry):
            raise UserError(f"it is the same game as {original.name}'s, which is on the leaderboard")
        is_news = board.with_import(entry) != board
        if is_news or recheck:
            verify(content, replay)
    except UserError as error:
        raise UserError(f"{path} is not ranked: {error}") from None
    if is_news:
        keep_replay(profile, replay)
        file.change(lambda board: board.with_import(entry))
    return entry


def _claim_of(content: Content, replay: Replay, now: datetime | None) -> Entry:
    """Raises UserError for what can be refused without playing it."""
    if replay.game.day is None:
        raise UserError("only a daily has a leaderboard")
    if replay.game.day > utc_day(now):
        raise UserError(f"its day, {replay.game.day}, has not begun")
    if replay.unranked:
        raise UserError(replay.unranked[0].reason)
    if content.using(()).modified:
        raise UserError("it can be checked only without --mods and --set")
    return entry_of(replay, mine=False)
