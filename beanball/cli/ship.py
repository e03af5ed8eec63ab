"""`beanball ship`."""

from pathlib import Path
from typing import Annotated

import typer

from engine import UserError


def ship(
    game: Annotated[Path, typer.Argument(metavar="GAME", help="A game's folder, or its script.")],
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="FILE.zip", help="By default, its title and this platform."),
    ] = None,
    include: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PATTERN", help="Also take these files, such as data/*.json. It may be repeated."
        ),
    ] = None,
) -> None:
    """Check a game, and build a zip of it that plays with no Python installed."""
    from engine.shipping.tools import check_tools
    from engine.tools.games import find_script

    if not game.exists():
        raise UserError(f"there is no folder {game}")
    if (script := find_script(game)) is None:
        raise UserError(f"{game} is no game: no Python file in it makes a SceneGame. For a mod, use `pack`.")
    if out and (out.suffix.lower() != ".zip" or out.is_dir()):
        raise UserError(f"{out} must be a file whose name ends in .zip")
    check_tools()
    from engine.shipping.build import build  # only now: it imports a library that comes with PyInstaller
    from engine.shipping.game import game_product
    from engine.shipping.product import PLATFORM

    with game_product(script, include or ()) as product:
        build(product, out or Path(f"{product.name}-{PLATFORM}.zip"))
