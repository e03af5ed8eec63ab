"""The commands for scene authors."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from beanball.cli.global_flags import remark
from beanball.cli.new import Folder, new_app
from engine import UserError

if TYPE_CHECKING:
    from engine import SceneGame

SceneName = Annotated[
    str, typer.Argument(metavar="SCENE", help="A park's id, or the path of a park or of a game's scene.")
]


def check(
    context: typer.Context,
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="Scenes, sounds, tuning files, or a mod's or game's folder."),
    ],
) -> None:
    """Report every error in some scenes, each as file:line:column."""
    from beanball.modes.words import counted
    from beanball.workshop import check as checking
    from engine import Problem
    from engine.tools.check import GameChecker
    from engine.tools.games import find_script, load_game
    from engine.tools.warnings import warning_lines

    files: list[Path] = []
    problems: list[Problem] = []
    warnings: list[Problem] = []
    hints: list[str] = []
    by_game: dict[Path | None, list[Path]] = {}
    for path in paths:
        by_game.setdefault(find_script(path), []).append(path)
    for options, group in checking.by_mod(context.obj, by_game.pop(None, []), remark):
        found = checking.check(options, group, warnings)
        files += group
        problems += (problem for problem in found if problem not in problems)
        hints += checking.hints(options, group, found)
    for script in filter(None, by_game):
        checker = GameChecker(load_game(script))
        named = (path.parent if path.suffix == ".py" else path for path in by_game[script])
        group = [
            *{file: 0 for path in named for file in (checker.files_in(path) if path.is_dir() else [path])}
        ]
        files += group
        problems += checker.check(group)
        warnings += checker.warnings
    if not files:
        raise UserError("there is nothing to check")
    for line in warning_lines(warnings):
        print(line)
    if problems:
        raise UserError("\n".join([*map(str, problems), f"Found {counted(len(problems), 'error')}.", *hints]))
    print(f"No errors in {counted(len(files), 'file')}.")


def explain(
    context: typer.Context,
    scene: SceneName,
    path: Annotated[str, typer.Argument(help="An entity's path, such as Wall or Tower/Lamp.")] = ".",
) -> None:
    """Show an entity's final values, and the file and line that set each."""
    from beanball.content import Content
    from engine.tools.explain import explanation

    game, file = game_scene(scene)
    loaded = game.loader().load(file) if game else Content(context.obj).parks.scene(scene)
    print("\n".join(explanation(loaded, path)))


def schema(
    context: typer.Context,
    folder: Annotated[
        Path | None, typer.Argument(metavar="[GAME]", help="A game's or a mod's folder.")
    ] = None,
) -> None:
    """Print the scenes' JSON Schema, so that an editor can complete and check them."""
    from beanball.content import Content
    from beanball.content.owners import is_mod
    from engine.tools.games import find_game
    from engine.tools.schema import editor_schema

    if folder and (game := find_game(folder)):
        vocabulary = game.loader().vocabulary
    elif folder and not is_mod(folder):
        raise UserError(f"{folder} is no game: no Python file in it makes a SceneGame")
    else:
        vocabulary = Content(
            replace(context.obj, mods=(*filter(None, [folder]), *context.obj.mods))
        ).vocabulary
    print(json.dumps(editor_schema(vocabulary), indent=1))


def game_scene(name: str) -> tuple["SceneGame | None", Path]:
    """Finds a SCENE's game, if it has one, and its file. A game's folder stands for its first scene."""
    from engine.tools.games import find_game

    path = Path(name)
    is_path = path.name != name or path.suffix or (path.is_dir() and any(path.glob("*.py")))
    game = find_game(path) if is_path else None
    return game, game.folder / game.scene if game and (path.is_dir() or path.suffix == ".py") else path


@new_app.command("park")
def new_park(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="Such as crater-field.")],
    folder: Folder = None,
    like: Annotated[
        str | None, typer.Option(metavar="ID", help="Start from a copy of one of the game's own parks.")
    ] = None,
) -> None:
    """Write a playable park."""
    from beanball.workshop.new_park import write_park

    print(write_park(name, folder, context.obj.mods, like))
