"""The `beanball` command."""

import re
import sys
from functools import partial
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from beanball.cli import author, play, short
from beanball.cli.doctor import doctor
from beanball.cli.edit import edit
from beanball.cli.global_flags import WORDS, FlagsAnywhere, opens_a_window
from beanball.cli.lab import lab_app
from beanball.cli.new import new_app
from beanball.cli.pack import pack
from beanball.cli.ship import ship
from beanball.cli.shot import shot
from beanball.cli.sim import sim
from engine import UserError
from engine.files.kept import keeping_dataclass_code
from engine.files.paths import expanded

app = typer.Typer(cls=FlagsAnywhere, add_completion=False, pretty_exceptions_enable=False)
_PLAYING = play.play, play.run, short.party, short.drill, play.replay, play.chart
_AUTHORING = author.check, edit, author.explain, author.schema, shot, pack, ship
for command in (*_PLAYING, *_AUTHORING, sim, doctor):
    app.command()(command)
app.add_typer(lab_app, name="lab")
app.add_typer(new_app, name="new")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"Beanball {version('beanball')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def beanball(
    context: typer.Context,
    mods: Annotated[
        list[Path] | None, typer.Option(metavar="DIR", help="Add a mod: its folder or its zip.")
    ] = None,
    overrides: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override a tuning value.")
    ] = None,
    dropped: Annotated[list[Path] | None, typer.Option("--drop", hidden=True)] = None,  # on its icon
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """An arcade home-run derby played by beans. With no command, it opens the game."""
    if [word for word in context.meta[WORDS] if word.startswith("-")] == ["--help"]:
        return
    if opens_a_window(context.invoked_subcommand, context.meta[WORDS]):
        from engine.platform.window_creation import while_window_opens

        # Not on the other thread, where NumPy's libraries would wait for the driver's to load.
        import_module("engine.platform.window")
        while_window_opens(partial(import_module, "beanball.menus.launch"), "Beanball")
    from beanball.cli.loaded import options_for

    context.obj = options_for(context.invoked_subcommand, mods or (), overrides or (), context.meta[WORDS])
    if context.invoked_subcommand is None:
        play.open_title(context.obj, dropped or ())


def main() -> None:
    # A name that the terminal's encoding lacks must not stop a command.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.argv[1:] = map(_with_home, sys.argv[1:])
    try:
        with keeping_dataclass_code():
            app()
    except UserError as error:
        from beanball.mods.folders import shorten_pack_paths

        print(shorten_pack_paths(str(error)), file=sys.stderr)
        sys.exit(1)
    except OSError as error:  # such as a name that is too long, which even asking about raises
        if error.filename is None:
            raise
        print(f"cannot use {error.filename}: {error.strerror}", file=sys.stderr)
        sys.exit(1)


def _with_home(argument: str) -> str:
    """A shell leaves `~` alone in quotes and after `=`, and Windows' never expands it."""
    found = re.fullmatch(r"(--[\w-]+=)?(~.*)", argument)
    return f"{found[1] or ''}{expanded(found[2])}" if found else argument
