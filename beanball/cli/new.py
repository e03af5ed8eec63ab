"""`beanball new`: starting points for authors."""

from pathlib import Path
from typing import Annotated

import typer

new_app = typer.Typer(help="Write a working park, ball, item or game to start from.", no_args_is_help=True)

Folder = Annotated[
    Path | None,
    typer.Option("--dir", metavar="DIR", help="A mod folder, made if need be. The default is the checkout."),
]


@new_app.command()
def ball(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="Such as rocket or slow-roller.")],
    folder: Folder = None,
) -> None:
    """Write a special ball's component, system and test."""
    from beanball.lab.new_files import write_ball

    print(write_ball(name, folder, context.obj.mods))


@new_app.command()
def item(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="Such as kite or lucky-hat.")],
    folder: Annotated[
        Path | None, typer.Option("--dir", metavar="DIR", help="A mod folder, made if need be.")
    ] = None,
) -> None:
    """Write a Tour item with a hook of its own, and its test."""
    from beanball.lab.new_files import write_item

    print(write_item(name, folder, context.obj.mods))


@new_app.command()
def game(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if need be.")]) -> None:
    """Write a small working game on the engine alone, with its test."""
    from beanball.workshop.new_game import write_game

    print(write_game(folder))
