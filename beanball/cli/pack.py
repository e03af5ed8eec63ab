"""`beanball pack`."""

from pathlib import Path
from typing import Annotated

import typer

_Text = str | None


def pack(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A mod's folder.")],
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="FILE.zip", help="By default, the folder's name.")
    ] = None,
    name: Annotated[
        _Text, typer.Option(metavar="TEXT", help="By default, that of its one park or its folder.")
    ] = None,
    author: Annotated[_Text, typer.Option(metavar="TEXT", help="Who made it.")] = None,
    version: Annotated[_Text, typer.Option(metavar="TEXT", help="By default, 1.0.")] = None,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A PNG or JPEG. By default, a shot of its park.")
    ] = None,
) -> None:
    """Check a mod and make a zip of it to pass around. The flags replace what its pack.yaml says."""
    from beanball.workshop.packing import write_pack

    stated = {"name": name, "author": author, "version": version}
    label = {key: text for key, text in stated.items() if text is not None}
    write_pack(context.obj, folder, out, label, picture, print)
