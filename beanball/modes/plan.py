"""From what was chosen to the rounds that will be played."""

from datetime import UTC, date, datetime
from pathlib import Path

from beanball.content import Content
from beanball.derby import round_setup
from beanball.modes.definitions import MODES
from beanball.modes.run_file import RunFile, run_file
from beanball.replay.file import Game, Mode, RoundRecord
from engine import UserError
from rules.luck import Luck
from rules.play import Goal
from rules.setup import RoundSetup

_ROUND_STREAM = 0x0A0D5
_DAILY_STREAMS = {Mode.DAILY: 0x0DA11, Mode.DAILY_TOUR: 0x0DA12}
SEEDS = 10**9
"""Seeds that the game picks are below this, so that a player can read one out."""


def run_of(content: Content, game: Game) -> RunFile:
    """The file of a run. Raises UserError for a game of one round, or a run that is not installed."""
    if (own := MODES[game.mode].run_file) is None:
        raise UserError(f"a '{game.mode}' game is no run")
    return run_file(content, game.run or own)


def utc_day(now: datetime | None = None) -> date:
    return (now or datetime.now(UTC)).astimezone(UTC).date()


def daily_game(content: Content, now: datetime | None = None, mode: Mode = Mode.DAILY) -> Game:
    """Today's daily, which is the same for everyone at one instant, wherever they are."""
    return game_of_the_day(content, utc_day(now), mode)


def game_of_the_day(content: Content, day: date, mode: Mode) -> Game:
    """The choices that a date makes. Raises UserError for a mode that the date does not choose."""
    definition = MODES[mode]
    if not (definition.dated and definition.run_file):
        raise UserError(f"a '{mode}' game has no day")
    choices, luck = run_file(content, definition.run_file).daily, Luck(day.toordinal(), _DAILY_STREAMS[mode])
    if choices is None:
        raise UserError(f"the run '{definition.run_file}' lists no 'daily' batters and difficulties")
    return Game(
        mode=mode,
        day=day,
        seed=int(luck.share() * SEEDS),
        batter=choices.batters[int(luck.share() * len(choices.batters))],
        difficulty=choices.difficulties[int(luck.share() * len(choices.difficulties))],
    )


def game_of_one_round(mode: Mode, setup: RoundSetup) -> Game:
    return Game(
        mode=mode,
        seed=setup.seed,
        batter=setup.batter.id,
        difficulty=setup.difficulty,
        park=setup.park.id,
        pitcher=setup.pitcher.id,
        pitches=setup.goal.pitches,
    )


def setup_of(
    content: Content, game: Game, record: RoundRecord, index: int, park_file: Path | None = None
) -> RoundSetup:
    """A round on the terms in its record, without items or a boss's rule."""
    return round_setup(
        content,
        park=park_file if park_file and record.park == game.park else record.park,
        pitcher=record.pitcher,
        batter=game.batter,
        difficulty=game.difficulty,
        seed=round_seed(game, index),
        goal=Goal(quota=record.quota, outs=record.outs, score=record.score),
    )


def round_seed(game: Game, index: int) -> int:
    if MODES[game.mode].run_file is None:
        return game.seed
    return int(Luck(game.seed, _ROUND_STREAM, index).share() * SEEDS)
