"""`beanball party` and `drill`."""

from typing import Annotated

import typer

from beanball.cli.options import (
    Autoplay,
    Difficulty,
    ForceBall,
    Fps,
    Headless,
    Json,
    Log,
    Park,
    Pitcher,
    Record,
    Seed,
)


def party(
    context: typer.Context,
    players: Annotated[int, typer.Option(metavar="N", min=2, max=4, help="How many, from 2 to 4.")] = 2,
    duel: Annotated[bool, typer.Option("--duel", help="The players pitch to each other.")] = False,
    name: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="Once for each player, in order.")
    ] = None,
    park: Park = None,
    pitcher: Pitcher = None,
    batter: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Once for everyone, or once for each player.")
    ] = None,
    difficulty: Difficulty = None,
    seed: Seed = None,
    force_ball: ForceBall = None,
    pitches: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Throw each player this many, and exit.")
    ] = None,
    autoplay: Autoplay = None,
    headless: Headless = False,
    fps: Fps = None,
    record: Record = None,
    log: Log = None,
    as_json: Json = False,
) -> None:
    """Go straight into a party: players take turns at the same pitches."""
    from beanball.cli.short_runners import PartyRunner
    from beanball.content import Content
    from beanball.games.party.game import Party, PartyChoices

    content = Content(context.obj)
    choices = PartyChoices(
        duel=duel,
        park=park,
        pitcher=pitcher,
        difficulty=difficulty,
        seed=seed,
        forced_ball=force_ball,
        pitches=pitches,
    )
    with PartyRunner(content, autoplay, headless, fps, record, log, as_json) as runner:
        runner.hold(Party(content, runner.guests(players, name or [], batter or []), choices))


def drill(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="The name of its file in scenes/drills.")],
    seed: Seed = None,
    autoplay: Autoplay = None,
    headless: Headless = False,
    fps: Fps = None,
    log: Log = None,
    as_json: Json = False,
) -> None:
    """Go straight into a drill."""
    from beanball.cli.short_runners import DrillRunner
    from beanball.content import Content
    from beanball.games.drill.game import DrillAttempt

    content = Content(context.obj)
    with DrillRunner(content, autoplay, headless, fps, None, log, as_json) as runner:
        runner.hold(DrillAttempt(content, runner.profile, name, seed))
