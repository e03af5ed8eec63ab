"""What the commands share: the global options, which are the typer context's `obj`, and the common flags."""

import os
from pathlib import Path
from typing import Annotated

import typer

from engine import UserError

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]

# Those of the commands that play a game. The lab's have other defaults.
Park = Annotated[str | None, typer.Option("--park", metavar="PARK", help="An id, or a YAML file.")]
Pitcher = Annotated[str | None, typer.Option(metavar="ID", help="By default, the park's own.")]
ForceBall = Annotated[str | None, typer.Option(metavar="ID", help="A special ball on every pitch.")]
Items = Annotated[
    list[str] | None, typer.Option("--item", metavar="ID", help="Start with a Tour item. It may be repeated.")
]
Rule = Annotated[str | None, typer.Option(metavar="ID", help="Play under a boss rule.")]
Batter = Annotated[str | None, typer.Option(metavar="ID", help="Who bats.")]
Difficulty = Annotated[str | None, typer.Option(metavar="D", help="normal, medium or hard.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same pitches.")]
Autoplay = Annotated[str | None, typer.Option(metavar="SKILL", help="Let a bot play: casual, good or pro.")]
Headless = Annotated[bool, typer.Option("--headless", help="No window or sound, as fast as it can.")]
Fps = Annotated[int | None, typer.Option(metavar="N", min=1, max=1000, help="Frames a second.")]
Record = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the replay here.")]
Log = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the swing log here, as CSV.")]
After = Annotated[
    int,
    typer.Option(
        min=0, max=100, metavar="N", help="First play N pitches of that ball with faultless swings."
    ),
]


def check_output(flag: str, path: Path | None, other: Path | None = None) -> None:
    """Refuses a hopeless path now, and not after a whole game."""
    if path is None:
        return
    try:
        if path.is_dir():
            raise UserError(f"{flag}: {path} is a folder")
        if not path.parent.is_dir():
            raise UserError(f"{flag}: there is no folder '{path.parent}'")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise UserError(f"{flag}: {path} is read-only")
        if other and os.path.realpath(path) == os.path.realpath(other):
            raise UserError(f"{flag}: {path} is already used by this command")
    except OSError as error:
        raise UserError(f"{flag}: cannot use {path}: {error.strerror}") from None
