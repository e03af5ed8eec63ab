"""`beanball doctor`."""

from dataclasses import asdict

import typer

from beanball.cli.options import Json
from beanball.cli.printing import print_json, print_table


def doctor(context: typer.Context, as_json: Json = False) -> None:
    """Say what display, OpenGL, sound and gamepads were found, and what to install."""
    from beanball.app.diagnostics import examine

    findings = examine(context.obj)
    playable = all(finding.ok for finding in findings.values() if finding.needed)
    if as_json:
        print_json({"playable": playable} | {name: asdict(finding) for name, finding in findings.items()})
    else:
        rows = [
            (name, "ok" if finding.ok else "PROBLEM" if finding.needed else "note", finding.detail)
            for name, finding in findings.items()
        ]
        print_table(rows[0], rows[1:], text_columns=3)
        print("\nThis machine can run the game." if playable else "\nThe game cannot run: see PROBLEM above.")
    raise typer.Exit(0 if playable else 1)
