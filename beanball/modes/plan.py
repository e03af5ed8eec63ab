"""From what was chosen to the rounds that will be played."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import lru_cache
from pathlib import Path

from beanball.content import Content
from beanball.derby import round_setup
from beanball.modes.definitions import MODES
from beanball.modes.packs_in_play import for_replay, missing_packs, pack_hint
from beanball.modes.run_file import RunFile, run_file, run_files
from beanball.replay.digest import digest
from beanball.replay.file import Game, Mode, Replay
from beanball.shop.library import boss_rules, tour_items
from beanball.shop.stock import Stock
from engine.errors import UserError
from engine.values import to_id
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


@lru_cache(maxsize=1)
def catalogue(content: Content) -> Stock:
    stock = content.loader.load_data("shop.yaml", Stock)
    return replace(stock, items={**stock.items, **content.additions.shop})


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


def round_seed(game: Game, index: int) -> int:
    if MODES[game.mode].run_file is None:
        return game.seed
    return int(Luck(game.seed, _ROUND_STREAM, index).share() * SEEDS)


def rules_of(content: Content, game: Game, plan: Sequence[RoundSetup]) -> str:
    """A digest of what this game's results depend on. Installing another park or ball leaves it alone."""
    tuning = content.tuning
    rolls = (roll for setup in plan for roll in (*setup.park.balls, *setup.pitcher.balls))
    thrown = {ball for roll in rolls for ball in (roll.ball, roll.alternate) if ball}
    shop: object = catalogue(content) if MODES[game.mode].run_file else None
    if is_tour(content, game):
        tour, items, rules = run_of(content, game).tour, tour_items(content), boss_rules(content)
        thrown |= {added.ball for each in (*items.values(), *rules.values()) for added in each.balls}
        shop = tour, items, rules
    return digest(
        (tuning.batting, tuning.pitching, tuning.flight, tuning.round, tuning.difficulty[game.difficulty]),
        [(setup.park, setup.pitcher, setup.batter, setup.goal) for setup in plan],
        {ball: content.balls[ball].ball for ball in thrown},
        shop,
    )


def find_park(content: Content, replay: Replay, folders: Iterable[Path]) -> Path | None:
    """An author's park that the replay was played in, if a file of that name lies in one of the folders."""
    park = replay.game.park
    if park is None or park in for_replay(content, replay).parks.ids:
        return None
    files = (
        file for folder in folders for pattern in ("*.yaml", "*.yml") for file in sorted(folder.glob(pattern))
    )
    return next((file for file in files if to_id(file.stem) == park), None)


def require_installed(content: Content, replay: Replay, park_file: Path | None = None) -> None:
    """Raises UserError if the replay names something unknown. Call it first, so no id is taken for a path."""
    game = replay.game
    named = [("batter", game.batter), ("difficulty", game.difficulty)]
    named += [("run", game.run)] if game.run else []
    tour = (not game.run or game.run in run_files(content)) and is_tour(content, game)
    named += [("park", game.park or ""), ("pitcher", game.pitcher or "")] * bool(game.park or game.pitcher)
    for each in replay.rounds:
        named += [("park", each.park), ("pitcher", each.pitcher), *(("item", item) for item in each.bought)]
        named += [("Tour item", item) for item in each.items]
        named += [
            ("boss rule", each.rule or ""),
            ("prize", each.prize or ""),
            ("Tour park", each.park),
        ] * tour
        for pitch in each.pitches:
            balls = (pitch.pitcher_ball, pitch.park_ball, *pitch.added_balls, pitch.forced.forced_ball)
            named += [("pitch", kind) for kind in (pitch.kind, pitch.forced.forced_pitch) if kind is not None]
            named += [("ball", ball) for ball in balls if ball is not None]
    for kind, name in dict.fromkeys(named):
        if name in _installed(content, game, kind) or (park_file and (kind, name) == ("park", game.park)):
            continue
        if packs := missing_packs(content, replay):
            hint = pack_hint(packs)
        elif replay.mods:
            hint = f"It was played with the mod {', '.join(replay.mods[:5])}: add --mods DIR."
        else:
            hint = "Name its file with --park FILE." if kind == "park" else "Add its mod with --mods DIR."
        raise UserError(f"it needs the {kind} '{name}', which is not installed. {hint}")


def _installed(content: Content, game: Game, kind: str) -> Collection[str]:
    match kind:
        case "run":
            return run_files(content)
        case "item":
            return catalogue(content).items
        case "Tour item":
            return tour_items(content)
        case "boss rule":
            return boss_rules(content)
        case "prize" | "Tour park":
            tour = run_of(content, game).tour
            return () if tour is None else tour.prizes if kind == "prize" else tour.parks
    return content.vocabulary.names[kind]
