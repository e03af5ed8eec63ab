"""From what was chosen to the rounds that will be played."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

from beanball.content import Content
from beanball.content.older_spellings import as_digested
from beanball.derby import round_setup
from beanball.modes.definitions import MODES
from beanball.modes.run_file import RunFile, run_file
from beanball.replay.digest import digest
from beanball.replay.file import Game, Mode, RoundRecord
from beanball.shop.library import boss_rules, tour_items
from beanball.shop.stock import catalogue
from engine import UserError
from rules.luck import Luck
from rules.play import Goal
from rules.setup import RoundSetup

_ROUND_STREAM = 0x0A0D5
_DAILY_STREAM = 0x0DA11
SEEDS = 10**9
"""Seeds that the game picks are below this, so that a player can read one out."""


def run_of(content: Content, game: Game) -> RunFile:
    """Raises UserError for a game of one round, and for a run that is not installed."""
    if (own := MODES[game.mode].run_file) is None:
        raise UserError(f"a '{game.mode}' game is no run")
    return run_file(content, game.run or own)


def is_tour(content: Content, game: Game) -> bool:
    return MODES[game.mode].run_file is not None and run_of(content, game).tour is not None


def utc_day(now: datetime | None = None) -> date:
    return (now or datetime.now(UTC)).astimezone(UTC).date()


def daily_game(content: Content, now: datetime | None = None, mode: Mode = Mode.DAILY) -> Game:
    """The same for everyone at one instant, wherever they are."""
    return game_of_the_day(content, utc_day(now), mode)


def game_of_the_day(content: Content, day: date, mode: Mode) -> Game:
    """Raises UserError for a mode that the date does not choose."""
    definition = MODES[mode]
    if not (definition.dated and definition.run_file):
        raise UserError(f"a '{mode}' game has no day")
    choices, luck = run_file(content, definition.run_file).daily, Luck(day.toordinal(), _DAILY_STREAM)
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


def plan_of(content: Content, game: Game, park_file: Path | None = None) -> list[RoundSetup]:
    """Each round, without items. `park_file` stands for a single round's park.

    A Tour's rounds depend on its route, so its plan is each pitcher that it may meet, in that one's park.
    """
    definition = MODES[game.mode]
    if definition.run_file is None:
        only = round_setup(
            content,
            park=park_file or game.park,
            pitcher=game.pitcher,
            batter=game.batter,
            difficulty=game.difficulty,
            seed=game.seed,
            pitches=game.pitches,
        )
        return [replace(only, goal=Goal()) if definition.endless else only]
    run, factor = run_of(content, game), content.tuning.difficulty[game.difficulty].quota
    if run.tour:
        return [
            round_setup(content, park=park, pitcher=pitcher, batter=game.batter, difficulty=game.difficulty)
            for park, stop in run.tour.parks.items()
            for pitcher in (None, stop.boss or content.parks.spec(park).boss)
        ]
    return [
        round_setup(
            content,
            park=each.park,
            pitcher=content.parks.spec(each.park).boss if each.boss else None,
            batter=game.batter,
            difficulty=game.difficulty,
            seed=round_seed(game, index),
            goal=Goal(quota=max(1, round(each.quota * factor)), outs=each.outs),
        )
        for index, each in enumerate(run.rounds)
    ]


def setup_of(content: Content, game: Game, record: RoundRecord, index: int) -> RoundSetup:
    """A run's round on the terms in its record, without items or a boss's rule."""
    return round_setup(
        content,
        park=record.park,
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


def rules_of(content: Content, game: Game, plan: Sequence[RoundSetup]) -> str:
    """A digest of what this game's results depend on. Installing another park or ball leaves it alone."""
    tuning = content.tuning
    rolls = (roll for setup in plan for roll in (*setup.park.balls, *setup.pitcher.balls))
    thrown = {ball for roll in rolls for ball in (roll.ball, roll.alternate) if ball}
    shop: object = None
    if is_tour(content, game):
        tour, items, rules = run_of(content, game).tour, tour_items(content), boss_rules(content)
        thrown |= {added.ball for each in (*items.values(), *rules.values()) for added in each.balls}
        shop = tour, items, rules
    elif MODES[game.mode].run_file:
        stock = catalogue(content)
        shop = {
            "shelf": stock.shelf,
            "items": {name: as_digested(item) for name, item in stock.items.items()},
        }
    return digest(
        (tuning.batting, tuning.pitching, tuning.flight, tuning.round, tuning.difficulty[game.difficulty]),
        [(setup.park, setup.pitcher, setup.batter, setup.goal) for setup in plan],
        {ball: content.balls[ball].ball for ball in thrown},
        shop,
    )
