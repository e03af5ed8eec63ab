"""Starting each mode. Ids and paths are taken as a person typed them. Everything here raises UserError."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from beanball.content import Content, choose
from beanball.derby import round_setup
from beanball.modes.definitions import MODES
from beanball.modes.installed import require_installed
from beanball.modes.kind import plan_of
from beanball.modes.lesson import for_practice
from beanball.modes.packs_in_play import for_round, for_run, for_saved_run, missing_packs, pack_hint
from beanball.modes.plan import SEEDS, daily_game, game_of_one_round
from beanball.modes.playback import Playback
from beanball.modes.run_file import CLASSIC, run_file, run_files
from beanball.modes.run_save import SavedRun, has_ended, saved_files
from beanball.modes.session import Session
from beanball.modes.standing import Stage
from beanball.modes.unlocks import Unlocks
from beanball.mods.pack import TOURS
from beanball.replay.file import MOST_SEED, Game, Mode, Unranked
from beanball.shop.given import pick_items, pick_rule, scored_goal
from beanball.storage.files import GrowingFile
from beanball.storage.profile import Profile
from engine import UserError
from rules.play import Goal
from rules.setup import RoundSetup


def quick_derby(
    content: Content,
    profile: Profile | None,
    *,
    park: str | Path | None = None,
    pitcher: str | None = None,
    batter: str | None = None,
    difficulty: str | None = None,
    seed: int | None = None,
    forced_ball: str | None = None,
    pitches: int | None = None,
    items: Sequence[str] = (),
    rule: str | None = None,
) -> Session:
    is_given = bool(items) or rule is not None
    content, setup = for_round(
        content,
        *[TOURS] * is_given,
        park=park,
        pitcher=pitcher,
        batter=batter,
        difficulty=difficulty,
        seed=seed_or_any(seed),
        pitches=pitches,
    )
    items, rule = pick_items(content, items), pick_rule(content, rule)
    if is_given:
        setup = replace(setup, goal=scored_goal(content, setup.goal, rule))
    session = _one_round(content, profile, Mode.QUICK, setup, items, rule)
    chosen = ((content.parks, park), (content.pitchers, pitcher), (content.batters, batter))
    if pitches or any(each.file(name) not in map(each.file, each.ids) for each, name in chosen):
        session.unrank(Unranked.CUSTOM)
    session.change(forced_ball=forced_ball)
    return session


def cage(
    content: Content,
    profile: Profile | None,
    *,
    park: str | Path | None = None,
    pitcher: str | None = None,
    batter: str | None = None,
    seed: int | None = None,
    exercise: bool = False,
) -> Session:
    """With `exercise`, it is set up for the lesson or the calibration."""
    content, setup = for_round(
        content, park=park, pitcher=pitcher, batter=batter, seed=seed_or_any(seed), goal=Goal()
    )
    return _one_round(content, profile, Mode.CAGE, for_practice(setup) if exercise else setup)


def new_run(
    content: Content,
    profile: Profile | None,
    *,
    batter: str | None = None,
    difficulty: str | None = None,
    seed: int | None = None,
    run: str = CLASSIC,
    stake: int = 1,
    items: Sequence[str] = (),
) -> Session:
    """Starts a run. `run` is the id of Classic, the Tour or a mod's. Only one with a `tour` has stakes."""
    batter = content.library.pick("batter", batter) if batter else content.batters.ids[0]
    run = choose("run", run, run_files(content.library))
    content = for_run(content, run, batter, *[TOURS] * bool(items))
    items, tour = pick_items(content, items), run_file(content, run).tour
    if tour and (len(items) > tour.slots or len(set(items)) < len(items)):
        raise UserError(f"a Tour's batter carries at most {tour.slots} items, and no two alike")
    usual = round_setup(content, batter=batter, difficulty=difficulty)
    mode, unlocks = run_file(content, run).mode, Unlocks(content, profile, run)
    stakes = unlocks.stakes
    if not 1 <= stake <= max(len(stakes), 1):
        raise UserError(
            f"the stakes go from 1 to {len(stakes)}" if stakes else f"the run '{run}' has no stakes"
        )
    for entry in (unlocks.batter(usual.batter.id), *stakes[stake - 1 : stake]):
        if not entry.unlocked:
            raise UserError(f"the {entry.kind} {entry.name} is still locked. {entry.how}")
    game = Game(
        mode=mode,
        seed=seed_or_any(seed),
        batter=usual.batter.id,
        difficulty=usual.difficulty,
        run=None if run == MODES[mode].run_file else run,
        stake=stake,
        items=items,
        locked=tuple(entry.id for entry in unlocks.items if not entry.unlocked) if stakes else (),
    )
    return _planned(content, profile, game)


def daily(
    content: Content, profile: Profile | None, now: datetime | None = None, mode: Mode = Mode.DAILY
) -> Session:
    """Today's attempt if one is saved, or else a new one. It is the same for all, so no pack has a part."""
    content = content.using(())
    return _dated(content, profile, daily_game(content, now, mode))


def saved_run(content: Content, profile: Profile, mode: Mode = Mode.RUN, run: str = "") -> Session | None:
    """The latest run that can go on. One that cannot is left alone, and the player is told why.

    `run` narrows it to the games of one run's file.
    """
    saved = _saved_runs(content, profile, mode)
    return _first_choice([each for each in saved if run in ("", each.game.run or MODES[mode].run_file)])


def saved_attempt(content: Content, profile: Profile, game: Game) -> Session | None:
    """The saved daily of this game's day."""
    saved = _saved_runs(content, profile, game.mode)
    return _first_choice([each for each in saved if each.game.day == game.day])


def unfinished_daily(
    content: Content, profile: Profile, today: date, mode: Mode = Mode.DAILY
) -> Session | None:
    """The latest daily of another day that can still be finished."""
    saved = [each for each in _saved_runs(content, profile, mode) if each.game.day != today]
    return _first_choice(sorted(saved, key=lambda each: each.game.day or today, reverse=True))


def retry(session: Session) -> Session:
    """Starts the same choices again, with other pitches."""
    content, profile, game = session.content, session.profile, session.game
    if isinstance(session, Playback):
        return session.rewound()
    if session.definition.dated:
        again = _dated(content, profile, daily_game(content, mode=game.mode))
    elif run := game.run or session.definition.run_file:
        again = new_run(
            content.library,
            profile,
            batter=game.batter,
            difficulty=game.difficulty,
            run=run,
            stake=game.stake,
            items=game.items,
        )
    else:
        setup = replace(session.plan[0], seed=seed_or_any(None))
        again = _one_round(content, profile, game.mode, setup, game.items, game.rule)
        again.change(forced_ball=session.setup.forced_ball, forced_pitch=session.setup.forced_pitch)
        if Unranked.CUSTOM in session.unranked:
            again.unrank(Unranked.CUSTOM)
    again.latency, again.logs = session.latency, session.logs
    return again


def seed_or_any(seed: int | None) -> int:
    if seed is not None and abs(seed) > MOST_SEED:
        raise UserError(f"a seed is at most {MOST_SEED}, either side of zero")
    return secrets.randbelow(SEEDS) if seed is None else seed


def _planned(content: Content, profile: Profile | None, game: Game) -> Session:
    return Session(content, profile, game, plan_of(content, game))


def _dated(content: Content, profile: Profile | None, game: Game) -> Session:
    """Starting a day's run gives up any that was left unfinished before yesterday, so that it counts."""
    if profile is None:
        return _planned(content, profile, game)
    for old in _saved_runs(content, profile, game.mode):
        if game.day and old.game.day and (game.day - old.game.day).days > 1:
            profile.folder.tell(f"The daily of {old.game.day} was not finished. It counts as far as it went.")
            old.abandon()
    return saved_attempt(content, profile, game) or _planned(content, profile, game)


def _saved_runs(content: Content, profile: Profile, mode: Mode) -> list[Session]:
    """The latest first. It changes none of them, but writes the records that an ended run still lacks."""
    sessions = []
    for file in saved_files(profile, mode):
        if (saved := file.load()) is None:
            continue
        try:
            session = _resumed(content, profile, saved, file)
        except UserError as error:
            profile.folder.tell(f"{file.path} is left alone and not used: {error}")
            continue
        if session.stage is Stage.OVER:
            session.close()
        elif has_ended(file.path):
            profile.folder.tell("A run ended when nothing could be saved. It counts as far as it was saved.")
            session.abandon()
        else:
            sessions.append(session)
    return sessions


def _first_choice(sessions: list[Session]) -> Session | None:
    """A run comes before what a second copy of the game made of it."""
    return min(sessions, key=lambda each: Unranked.SECOND_COPY in each.unranked, default=None)


def _one_round(
    content: Content,
    profile: Profile | None,
    mode: Mode,
    setup: RoundSetup,
    items: tuple[str, ...] = (),
    rule: str | None = None,
) -> Session:
    game = game_of_one_round(mode, setup).model_copy(update={"items": items, "rule": rule})
    return Session(content, profile, game, [setup])


def _resumed(content: Content, profile: Profile, saved: SavedRun, file: GrowingFile[SavedRun]) -> Session:
    replay = saved.replay
    content = for_saved_run(content, replay, saved.packs, profile.folder.path)
    if missing := missing_packs(content, replay):  # its shops and pitches would not be those that it had
        raise UserError(pack_hint(missing))
    require_installed(content, replay, resuming=True)
    session = Session(content, profile, replay.game, plan_of(content, replay.game))
    session.resume(saved, file)
    return session
