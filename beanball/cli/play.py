"""`beanball play`, `run`, `replay` and `chart`, and the game itself."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from beanball.cli.options import (
    Autoplay,
    Batter,
    Difficulty,
    ForceBall,
    Fps,
    Headless,
    Items,
    Json,
    Log,
    Park,
    Pitcher,
    Record,
    Rule,
    Seed,
    check_output,
)
from engine import UserError

if TYPE_CHECKING:
    from beanball.content import GlobalOptions

_NAMED_PROBLEMS = 5


def open_title(options: "GlobalOptions", dropped: Sequence[Path] = ()) -> None:
    from beanball.content import Content
    from beanball.menus.launch import open_game

    open_game(Content(options), dropped=dropped)


def play(
    context: typer.Context,
    park: Park = None,
    pitcher: Pitcher = None,
    batter: Batter = None,
    difficulty: Difficulty = None,
    seed: Seed = None,
    force_ball: ForceBall = None,
    items: Items = None,
    rule: Rule = None,
    pitches: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Throw exactly this many, whatever the outs, and exit."),
    ] = None,
    autoplay: Autoplay = None,
    headless: Headless = False,
    fps: Fps = None,
    record: Record = None,
    log: Log = None,
    as_json: Json = False,
) -> None:
    """Go straight into a derby."""
    from beanball.cli.runner import GameRunner
    from beanball.content import Content
    from beanball.modes.start import quick_derby

    content = Content(context.obj)
    with GameRunner(content, autoplay, headless, fps, record, log, as_json) as runner:
        runner.play(
            quick_derby(
                content,
                runner.profile,
                park=park,
                pitcher=pitcher,
                batter=batter,
                difficulty=difficulty,
                seed=seed,
                forced_ball=force_ball,
                pitches=pitches,
                items=items or (),
                rule=rule,
            )
        )


def run(
    context: typer.Context,
    daily: Annotated[bool, typer.Option("--daily", help="Today's Classic, or Tour with --tour.")] = False,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the latest saved run.")] = False,
    tour: Annotated[bool, typer.Option("--tour", help="The Tour: eight parks, scores and builds.")] = False,
    stake: Annotated[int | None, typer.Option(metavar="N", help="The Tour's stake, from 1 to 5.")] = None,
    name: Annotated[str | None, typer.Option("--run", metavar="ID", help="A run that a mod adds.")] = None,
    batter: Batter = None,
    difficulty: Difficulty = None,
    seed: Seed = None,
    items: Items = None,
    autoplay: Autoplay = None,
    headless: Headless = False,
    fps: Fps = None,
    record: Record = None,
    log: Log = None,
    as_json: Json = False,
) -> None:
    """Go straight into a run: Classic's five parks, or the Tour."""
    from beanball.cli.runner import GameRunner
    from beanball.content import Content
    from beanball.modes import start
    from beanball.modes.run_file import CLASSIC, TOUR, run_file
    from beanball.replay.file import Mode
    from engine import to_id

    if (daily or resume) and (items or (batter, difficulty, seed) != (None, None, None)):
        flag, source = ("--daily", "the date") if daily else ("--resume", "the saved run")
        raise UserError(f"{flag} takes no --item, --batter, --difficulty or --seed: {source} sets them")
    if name is not None and (daily or tour):
        raise UserError("--run names a run, as --daily and --tour do: give one of them")
    if stake is not None and (daily or resume or not (tour or name)):
        raise UserError("--stake is for a new Tour: give it with --tour, and without --resume or --daily")
    if resume and (autoplay or headless):
        raise UserError("--resume takes no --autoplay or --headless: a bot leaves your saved runs alone")
    content = Content(context.obj)
    with GameRunner(content, autoplay, headless, fps, record, log, as_json) as runner:
        profile = runner.profile
        run = name if name is not None else TOUR if tour else CLASSIC
        dated = Mode.DAILY_TOUR if tour else Mode.DAILY
        if resume and profile:
            mode = dated if daily else run_file(content, run).mode
            session = start.saved_run(content, profile, mode, to_id(name or ""))
        elif daily:
            session = start.daily(content, profile, mode=dated)
        else:
            stake = 1 if stake is None else stake
            session = start.new_run(
                content,
                profile,
                batter=batter,
                difficulty=difficulty,
                seed=seed,
                run=run,
                stake=stake,
                items=items or (),
            )
        if session is None:
            raise UserError("there is no saved run to resume")
        runner.play(session)


def replay(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay.")],
    verify: Annotated[bool, typer.Option("--verify", help="Check the score against the inputs.")] = False,
    gif: Annotated[Path | None, typer.Option(metavar="OUT", help="Export its longest home run.")] = None,
    rank: Annotated[bool, typer.Option("--import", help="Check a friend's daily, and rank it.")] = False,
    park: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The park's YAML file, if it is not installed.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show a replay, check it, or export its longest home run."""
    from beanball.cli.report import report
    from beanball.cli.runner import opened_profile
    from beanball.content import Content
    from beanball.games.daily.friends import import_daily
    from beanball.modes import verify as checks
    from beanball.modes.installed import find_park
    from beanball.modes.playback import Playback
    from beanball.modes.saver import leaderboard_of
    from beanball.replay.file import load_replay

    check_output("--gif", gif, file)
    recorded = load_replay(file)
    content = Content(context.obj)
    park = park or find_park(content, recorded, (file.parent, Path()))
    try:
        if verify and not rank:  # an import checks it
            checks.verify(content, recorded, park)
        playback = Playback(content, recorded, park_file=park)
        home_run = playback.longest_home_run() if gif else None
    except UserError as error:
        raise UserError(f"{file}: {error}") from None
    if rank:
        with opened_profile() as profile:
            import_daily(content, profile, file)
            board = leaderboard_of(profile, recorded.game.mode).read()
            standings = board.standings(recorded.game.day or recorded.played.date())
        for place, entry in enumerate(standings if not as_json else (), start=1):
            print(f"{place:>3}. {entry.score:>8,}  {entry.name}{' (assisted)' * entry.assisted}")
    if gif and home_run:
        from beanball.view.clip import export_gif

        export_gif(playback.content, *home_run, gif)
    if not (verify or gif or rank):
        from beanball.menus.launch import open_game

        open_game(content, playback)
    report(playback, as_json, verified=verify or rank)


def chart(
    context: typer.Context,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="OUT.png", help="The picture to write.")],
    log: Annotated[
        Path | None, typer.Argument(metavar="[LOG]", help="A swing log. By default, your own.")
    ] = None,
) -> None:
    """Chart the timing and the aim in a swing log."""
    from beanball.content import Content
    from beanball.storage.home import user_folder
    from beanball.swinglog.habits import Habits
    from beanball.swinglog.reader import read_swings
    from beanball.swinglog.writer import OWN_LOG

    log = log or user_folder() / OWN_LOG
    check_output("-o", out, log)
    problems: list[str] = []
    if not (swings := read_swings(log, problems)):
        raise UserError(f"{log} has no swings in it")
    for problem in problems[:_NAMED_PROBLEMS]:
        print(f"Left out: {problem}", file=sys.stderr)
    if len(problems) > _NAMED_PROBLEMS:
        print(f"Left out: {len(problems) - _NAMED_PROBLEMS:,} more lines", file=sys.stderr)
    habits = Habits(swings)

    from beanball.charts.habits import chart_habits

    chart_habits(habits, Content(context.obj).tuning.batting, log.name, out)
    print(f"{habits.headline}.\n{habits.timing_advice} {habits.aim_advice}\nThe chart is in {out}")
