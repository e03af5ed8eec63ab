"""`beanball sim`."""

from typing import Annotated

import typer

from beanball.cli.lab import Balls, Batter, Keys, Park, Pitcher, PitchType, Plot, Seed
from beanball.cli.options import Items, Json, Rule
from beanball.cli.printing import print_json, print_table, progress_bar


def sim(
    context: typer.Context,
    park: Park = None,
    batter: Batter = None,
    kind: PitchType = None,
    balls: Balls = None,
    pitcher: Pitcher = None,
    items: Items = None,
    rule: Rule = None,
    skill: Annotated[str, typer.Option(metavar="SKILL", help="casual, good or pro.")] = "good",
    hold: Keys = "",
    swings: Annotated[int, typer.Option(min=1, max=10_000_000, metavar="N", help="How many.")] = 10_000,
    seed: Seed = 0,
    plot: Plot = None,
    as_json: Json = False,
) -> None:
    """Swing many times, with a player's errors, and count what comes of it."""
    from beanball.content import Content
    from beanball.lab.bench import held_keys, lab_pitch, lab_umpire
    from beanball.lab.sim import simulate
    from beanball.lab.swing_report import length
    from rules.play import Result
    from rules.swing import Grade

    content = Content(context.obj)
    umpire = lab_umpire(
        content, park=park, pitcher=pitcher, batter=batter, seed=seed, items=items or (), rule=rule
    )
    field, bean, skill = umpire.setup.park, umpire.setup.batter, content.pick("skill", skill)
    pitch, tilt = lab_pitch(content, umpire, kind, balls or (), bool(pitcher or rule)), held_keys(hold)
    if plot:
        from beanball.charts.page import check_chart_path

        check_chart_path(plot)
    with progress_bar("Swinging", swings, long=20_000) as advance:
        report = simulate(
            content.tuning,
            field,
            bean,
            swings=swings,
            skill=skill,
            pitch=pitch,
            hold=tilt,
            seed=seed,
            progress=advance,
        )
    title = f"{bean.name}, {skill}{f', holding {hold.upper()}' if hold else ''}: {pitch.label}"
    title += "".join(f", with {each}" for each in (*(items or ()), rule) if each)
    if plot:
        from beanball.charts.sim import save_sim_chart

        save_sim_chart(report, field, title, plot)
    targets = field.solids.targets if field.solids else ()
    if as_json:
        totals = {
            name: getattr(report, name) for name in ("swings", "contacts", "home_runs", "fouls", "greens")
        }
        print_json(totals | {"targets": {target.path: report.targets[target] for target in targets}})
        return
    counts = {
        "contacts": report.contacts,
        "home runs": report.home_runs,
        "safe": report.results[Result.SAFE],
        "outs": report.results[Result.OUT],
        "fouls": report.fouls,
        "GREEN": report.greens,
        **{str(grade): report.grades[grade] for grade in Grade},
        **{f"{target.label} ({target.path})": report.targets[target] for target in targets},
    }
    rows = (
        (name, f"{count:,}", f"{count / swings:.1%}", f"{count / max(report.contacts, 1):.1%}")
        for name, count in counts.items()
    )
    print(f"{swings:,} swings at {field.name}. {title}")
    print_table(("", "count", "of swings", "of contacts"), rows, text_columns=1)
    if report.home_runs:
        print(f"The mean home run carries {length(report.home_run_metres / report.home_runs)}.")
