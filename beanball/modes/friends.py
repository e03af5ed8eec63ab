"""Ranking friends' dailies."""

from datetime import datetime
from pathlib import Path

from beanball.content import Content
from beanball.modes.plan import utc_day
from beanball.modes.saver import entry_of
from beanball.modes.verify import verify
from beanball.replay.file import load_replay
from beanball.replay.kept import keep_replay
from beanball.storage.leaderboard import Entry
from beanball.storage.profile import Profile
from engine.errors import UserError


def import_daily(content: Content, profile: Profile, path: Path, now: datetime | None = None) -> Entry:
    """Checks a friend's daily, ranks it and keeps a copy. Raises UserError."""
    replay = load_replay(path)
    try:
        if replay.game.day is None:
            raise UserError("only a daily has a leaderboard")
        if replay.game.day > utc_day(now):
            raise UserError(f"its day, {replay.game.day}, has not begun")
        if replay.unranked:
            raise UserError(replay.unranked[0].reason)
        if content.modified:
            raise UserError("it can be checked only without --mods and --set")
        verify(content, replay)
    except UserError as error:
        raise UserError(f"{path} is not ranked: {error}") from None
    entry, board = entry_of(replay, mine=False), profile.leaderboard.read()
    if board.with_import(entry) != board:
        keep_replay(profile, replay)
        profile.leaderboard.change(lambda board: board.with_import(entry))
    return entry
