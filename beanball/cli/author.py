"""The commands for scene authors."""

import json
from pathlib import Path
from typing import Annotated

import typer

from beanball.cli.global_flags import remark
from beanball.cli.new import Folder, new_app
from engine import UserError
from engine.files.paths import sealed_folder

ParkName = Annotated[str, typer.Argument(metavar="PARK", help="A park's id, or the path of its YAML file.")]


def check(
    context: typer.Context,
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="Scenes, sounds, tuning files, or folders of them."),
    ],
) -> None:
    """Report every error in some scenes, each as file:line:column."""
    from beanball.modes.words import counted
    from beanball.workshop import check as checking
    from engine import Problem

    files: list[Path] = []
    problems: list[Problem] = []
    warnings: list[Problem] = []
    hints: list[str] = []
    for options, group in checking.by_mod(context.obj, paths, remark):
        found = checking.check(options, group, warnings)
        files += group
        problems += (problem for problem in found if problem not in problems)
        hints += checking.hints(options, group, found)
    for line in checking.warning_lines(warnings):
        print(line)
    if problems:
        raise UserError("\n".join([*map(str, problems), f"Found {counted(len(problems), 'error')}.", *hints]))
    print(f"No errors in {counted(len(files), 'file')}.")


def explain(
    context: typer.Context,
    park: ParkName,
    path: Annotated[str, typer.Argument(help="An entity's path, such as Wall or Tower/Lamp.")] = ".",
) -> None:
    """Show an entity's final values, and the file and line that set each."""
    from beanball.content import Content
    from beanball.workshop.explain import explanation

    print("\n".join(explanation(Content(context.obj).parks.scene(park), path)))


def schema(context: typer.Context) -> None:
    """Print the scenes' JSON Schema, so that an editor can complete and check them."""
    from beanball.content import Content
    from engine.scene.editor_schema import editor_schema

    print(json.dumps(editor_schema(Content(context.obj).vocabulary), indent=1))


def edit(
    context: typer.Context,
    park: Annotated[
        str,
        typer.Argument(
            metavar="SCENE", help="A park, a prop or a character: its id, or the path of its YAML file."
        ),
    ],
) -> None:
    """Edit a park, a prop or a character with the mouse, and reload it on every save."""
    from beanball.app.shell import open_app
    from beanball.workshop.editor.live import LiveScene
    from beanball.workshop.editor.screen import EditorScreen

    live = LiveScene(context.obj, park)
    if pack := sealed_folder(live.file):
        raise UserError(f"{pack.name} is a pack. Unzip it, and edit the folder.")
    with open_app(live.content) as app:
        app.run(EditorScreen(app, live))


@new_app.command("park")
def new_park(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="Such as crater-field.")],
    folder: Folder = None,
) -> None:
    """Write a playable park."""
    from beanball.workshop.new_park import write_park

    print(write_park(name, folder, context.obj.mods))
