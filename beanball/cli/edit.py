"""The command that opens the editor."""

from pathlib import Path
from typing import Annotated

import typer

from engine import UserError
from engine.files.paths import expanded, sealed_folder

_HELP = "A park, a prop or a character, by its id or its file; or a game's scene, or its folder."


def edit(context: typer.Context, scene: Annotated[str, typer.Argument(metavar="SCENE", help=_HELP)]) -> None:
    """Edit a scene with the mouse, and reload it on every save."""
    from engine.editor.games import edit_game
    from engine.editor.screen import EditorScreen
    from engine.tools.games import find_game

    path = expanded(Path(scene))
    if game := find_game(path):
        edit_game(game, game.folder / game.scene if path.is_dir() or path.suffix == ".py" else path)
        return
    from beanball.app.shell import open_app
    from beanball.content import Content
    from beanball.workshop.editor.project import open_scene

    live = open_scene(content := Content(context.obj), scene)
    if pack := sealed_folder(live.file):
        raise UserError(f"{pack.name} is a pack. Unzip it, and edit the folder.")
    with open_app(content) as app:
        app.run(EditorScreen(app, live))
