"""The `beanball` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from beanball.cli.options import GlobalOptions
from engine.errors import UserError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def beanball(
    context: typer.Context,
    mods: Annotated[
        list[Path] | None, typer.Option(metavar="DIR", help="Add a folder of balls and parks.")
    ] = None,
    overrides: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override a tuning value.")
    ] = None,
) -> None:
    """An arcade home-run derby played by beans. With no command, it opens the game."""
    context.obj = GlobalOptions(tuple(mods or ()), tuple(overrides or ()))


def main() -> None:
    try:
        app()
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
