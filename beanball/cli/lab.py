"""`beanball lab`: one pitch, swing or hit at a time, by the game's own rules."""

import math
from pathlib import Path
from typing import Annotated, Any

import typer

from beanball.cli.options import After, Items, Json
from beanball.cli.printing import print_facts, print_json, print_table, progress_bar
from engine import UserError

lab_app = typer.Typer(help="Look at one pitch, swing or hit, with no window.", no_args_is_help=True)


def _finite(value: float) -> float:
    if math.isnan(value):  # which no range refuses
        raise typer.BadParameter("nan is not a number.")
    return value


def _number(low: float, high: float, what: str) -> Any:
    return typer.Option(min=low, max=high, metavar="X", help=what, callback=_finite)


Park = Annotated[str | None, typer.Option(metavar="PARK", help="A park's id, or the path of its YAML file.")]
Batter = Annotated[str | None, typer.Option(metavar="ID", help="Who bats.")]
Pitcher = Annotated[str | None, typer.Option(metavar="ID", help="Whose speed and arm. Default: full speed.")]
PitchType = Annotated[str | None, typer.Option("--pitch", metavar="ID", help="The pitch type.")]
Balls = Annotated[
    list[str] | None,
    typer.Option("--ball", metavar="ID", help="A special ball. Of two, the first is the pitcher's."),
]
Keys = Annotated[str, typer.Option(metavar="KEYS", help="Held from contact on: any of the letters wasd.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same luck.")]
Plot = Annotated[Path | None, typer.Option(metavar="OUT", help="Draw a chart to this PNG, SVG or PDF file.")]


@lab_app.command()
def pitch(
    context: typer.Context,
    kind: PitchType = None,
    balls: Balls = None,
    pitcher: Pitcher = None,
    park: Park = None,
    aim: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="X Y", help="Where the bat waits, for a ball that reacts. Default: the middle."),
    ] = None,
    after: After = 0,
    seed: Seed = 0,
    samples: Annotated[int, typer.Option(min=2, max=100_000, metavar="N", help="Ends included.")] = 11,
    plot: Plot = None,
    as_json: Json = False,
) -> None:
    """Sample one pitch from the hand to the plate."""
    from beanball.content import Content
    from beanball.lab.bench import after_hits, lab_pitch, lab_umpire
    from rules.throwing import reacted_to_still_aim

    content = Content(context.obj)
    umpire = lab_umpire(content, park=park, pitcher=pitcher, seed=seed)
    umpire = after_hits(content, umpire, balls or (), after)
    thrown = lab_pitch(content, umpire, kind, balls or (), bool(pitcher))
    thrown = reacted_to_still_aim(thrown, aim or content.tuning.pitching.zone_middle)
    if plot:
        from beanball.charts.pitch import save_pitch_chart

        save_pitch_chart(thrown, lab_pitch(content, umpire, kind, (), bool(pitcher)), plot)
    times = [thrown.flight_s * (index / (samples - 1)) for index in range(samples)]
    names, rows = (
        ("t", "x", "y", "z", "opacity"),
        [(t, *thrown.position_at(t), thrown.opacity_at(t)) for t in times],
    )
    if as_json:
        listed = [dict(zip(names, row, strict=True)) for row in rows]
        print_json({"label": thrown.label, "mph": thrown.mph, "flight_s": thrown.flight_s, "samples": listed})
    else:
        print(f"{thrown.label}, at the plate in {thrown.flight_s:.3f} s")
        print_table(names, ([f"{value:z.3f}" for value in row] for row in rows))


@lab_app.command()
def pitches(
    context: typer.Context,
    park: Park = None,
    pitcher: Annotated[str | None, typer.Option(metavar="ID", help="Default: the park's regular.")] = None,
    difficulty: Annotated[str | None, typer.Option(metavar="D", help="normal, medium or hard.")] = None,
    force_ball: Annotated[
        str | None, typer.Option(metavar="ID", help="Fill the park's slot with it.")
    ] = None,
    seed: Seed = 0,
    count: Annotated[int, typer.Option(min=1, max=200_000, metavar="N", help="How many.")] = 20,
    as_json: Json = False,
) -> None:
    """List the pitches that a round with this seed throws."""
    from beanball.content import Content
    from beanball.lab.bench import lab_umpire

    content = Content(context.obj)
    umpire = lab_umpire(
        content, park=park, pitcher=pitcher, difficulty=difficulty, seed=seed, forced_ball=force_ball
    )
    setup, rows = umpire.setup, []
    with progress_bar("Pitching", count, long=20_000) as advance:
        for thrown in map(umpire.pitch, range(1, count + 1)):
            slots = [ball.id if ball else None for ball in (thrown.park_ball, thrown.pitcher_ball)]
            rows.append((thrown.kind, slots[0], slots[1], thrown.mph, *thrown.target))
            advance(1)
    names = "pitch", "park_ball", "pitcher_ball", "mph", "x", "y"
    if as_json:
        print_json([dict(zip(names, row, strict=True)) for row in rows])
    else:
        print(f"{setup.pitcher.name} at {setup.park.name}, {setup.difficulty}, seed {seed}")
        cells = ([f"{cell:z.2f}" if isinstance(cell, float) else cell or "-" for cell in row] for row in rows)
        print_table(names, cells, text_columns=3)


@lab_app.command()
def swing(
    context: typer.Context,
    kind: PitchType = None,
    balls: Balls = None,
    batter: Batter = None,
    pitcher: Pitcher = None,
    park: Park = None,
    late_ms: Annotated[float, _number(-10_000, 10_000, "How late the press is; negative is early.")] = 0,
    along_cm: Annotated[float, _number(-1000, 1000, "From the sweet spot to the ball, toward the tip.")] = 0,
    under_cm: Annotated[float, _number(-1000, 1000, "How far the bat is below the ball.")] = 0,
    hold: Keys = "",
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Swing once, with exactly these errors."""
    from beanball.content import Content
    from beanball.lab.bench import held_keys, lab_pitch, lab_umpire
    from beanball.lab.swing_report import swing_facts, swing_json, words_of
    from rules.swing import on_time_press
    from rules.throwing import reacted_to_still_aim

    content = Content(context.obj)
    umpire = lab_umpire(content, park=park, pitcher=pitcher, batter=batter, seed=seed)
    setup, thrown = umpire.setup, lab_pitch(content, umpire, kind, balls or (), bool(pitcher))
    pressed = on_time_press(thrown, content.tuning.batting) + late_ms / 1000
    aim = thrown.target[0] - along_cm / 100, thrown.target[1] - under_cm / 100
    play = umpire.play(reacted_to_still_aim(thrown, aim), setup.tally, pressed, aim, held_keys(hold))
    if as_json:
        print_json(swing_json(play))
    else:
        print_facts(
            f"{setup.batter.name} at {setup.park.name}: {thrown.label}", swing_facts(play) | words_of(play)
        )


@lab_app.command()
def hit(
    context: typer.Context,
    mph: Annotated[float, _number(0, 500, "The exit speed.")],
    launch: Annotated[float, _number(-90, 90, "Degrees above level.")],
    direction: Annotated[float, _number(-180, 180, "Degrees from centre; negative is left.")] = 0,
    curve: Annotated[float, _number(-50, 50, "A pull to the right, in m/s^2.")] = 0,
    park: Park = None,
    balls: Balls = None,
    hold: Annotated[str, typer.Option(metavar="KEYS", help="Held in flight, to steer: any of wasd.")] = "",
    items: Items = None,
    green: Annotated[bool, typer.Option("--green", help="Count it as a GREEN, and not as GREAT.")] = False,
    after: After = 0,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Fly one hit."""
    from beanball.content import Content
    from beanball.lab.bench import after_hits, held_keys, lab_pitch, lab_umpire
    from beanball.lab.swing_report import award_facts, flight_facts, flight_json
    from rules.play import result_of
    from rules.swing import Hit, stand_in_swing

    content = Content(context.obj)
    umpire = lab_umpire(content, park=park, seed=seed, items=items or ())
    umpire = after_hits(content, umpire, balls or (), after)
    spec, struck = umpire.setup.park, Hit(content.tuning.flight.tee, mph, launch, direction, curve)
    thrown = lab_pitch(content, umpire, None, balls or ())
    swing = stand_in_swing(green, held_keys(hold))
    flight = umpire.flight(thrown, struck, swing)
    if as_json:
        print_json(flight_json(flight, result_of(flight, green)))
    else:
        title = f"{mph:g} mph at {launch:g} degrees toward {direction:g}, at {spec.name}"
        facts = flight_facts(flight, result_of(flight, green), green)
        if balls or items:
            facts |= award_facts(umpire.decide(thrown, swing, struck, flight, umpire.setup.tally))
        print_facts(title, facts)


@lab_app.command()
def check_ball(
    context: typer.Context,
    ball: Annotated[str, typer.Argument(metavar="ID", help="The special ball.")],
    as_json: Json = False,
) -> None:
    """Test a ball's contract, alone and stacked with every other ball."""
    from beanball.content import Content
    from beanball.lab import contract

    content = Content(context.obj)
    ball = content.pick("ball", ball)
    findings = contract.check_ball(content, ball)
    failed = [finding for finding in findings if finding.problems]
    if as_json:
        print_json({"ball": ball, "ok": not failed, "checks": [vars(finding) for finding in findings]})
    else:
        alone, *stacked = findings
        rows = [
            (each.pitcher_ball or "-", each.park_ball, "FAILS" if each.problems else "ok")
            for each in (alone, *(pair for pair in stacked if pair.problems))
        ]
        print_table(("pitcher's", "park's", "contract"), rows, text_columns=3)
        if stacked:
            sound = sum(not pair.problems for pair in stacked)
            print(f"Stacked with another ball: {sound} of {len(stacked)} pairs are ok.")
        for limit in alone.limits:
            print(f"{ball} reaches a limit, which is allowed: {limit}.")
    if failed:
        raise UserError(
            "\n".join(
                f"{' + '.join(filter(None, (each.pitcher_ball, each.park_ball)))} {problem}"
                for each in failed
                for problem in each.problems
            )
        )
    if not as_json:
        print(f"{ball} keeps the contract, alone and with {len(findings) // 2} other balls.")


@lab_app.command()
def check_batting(
    context: typer.Context,
    swings: Annotated[int, typer.Option(min=1, max=100_000, metavar="N", help="For each figure.")] = 2000,
    as_json: Json = False,
) -> None:
    """Test the batting model under the present tuning, and print its balance."""
    from beanball.content import Content
    from beanball.lab.batting_check import HOLDS, balance_table, check_invariants

    content = Content(context.obj)
    checks, balance = check_invariants(content), balance_table(content, swings)
    failed = [f"{claim}: not so for {case}." for claim, case in checks.items() if case]
    if as_json:
        found = [{"claim": claim, "ok": not case, "fails_for": case} for claim, case in checks.items()]
        print_json({"ok": not failed, "checks": found, "balance": balance})
    else:
        for claim, case in checks.items():
            print(f"{'FAILS' if case else 'ok':<5}  {claim}")
        where = f"{content.batters.spec().name} against fastballs at {content.parks.spec().name}"
        print(f"\nContacts that are home runs, of {swings:,} swings each: {where}")
        rows = ((skill, *(f"{rate:.0%}" for rate in rates.values())) for skill, rates in balance.items())
        print_table(("player", *HOLDS), rows, text_columns=1)
    if failed:
        raise UserError("\n".join(failed))


@lab_app.command()
def items(context: typer.Context, as_json: Json = False) -> None:
    """List the Tour's items, a mod's too."""
    from beanball.content import Content
    from beanball.shop.library import tour_items

    rows = [
        {"id": name, "name": item.name, "rarity": str(item.rarity), "blurb": item.blurb}
        for name, item in tour_items(Content(context.obj)).items()
    ]
    if as_json:
        print_json(rows)
    else:
        print_table(list(rows[0]) if rows else [], [list(row.values()) for row in rows], 4)
