"""`--mods` and `--set`, which any command takes at any place, and the packs that a command sees."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from typer.core import TyperGroup

from beanball.content import GlobalOptions
from beanball.mods.folders import mod_folders
from beanball.mods.unloaded import mod_warnings
from beanball.storage.home import pack_files, user_folder
from engine import UserError
from engine.files.paths import YAML

_FLAGS = ("--mods", "--set")
FILES = "beanball.files"
"""In a context's `meta`: the scenes that the command line names by their paths."""

_WITHOUT_PACKS = ("check", "pack", "ship", "edit", "new", "schema", "doctor", "chart")
"""What an author checks must not lean on a pack that only this machine has."""


class FlagsAnywhere(TyperGroup):
    """Moves the global flags to the front, where the parser looks for them."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        front: list[str] = []
        rest: list[str] = []
        for word in (words := iter(args)):
            if word == "--":
                rest += [word, *words]
            elif word in _FLAGS:
                if (value := next(words, None)) is None:
                    raise UserError(f"{word} needs a value after it")
                front += [word, value]
            else:
                (front if word.partition("=")[0] in _FLAGS else rest).append(word)
        ctx.meta[FILES] = [Path(each) for word in rest if (each := _value_of(word)).lower().endswith(YAML)]
        return super().parse_args(ctx, [*front, *rest])


def _value_of(word: str) -> str:
    return word.partition("=")[2] if word.startswith("--") else word


def remark(text: str) -> None:
    print(text, file=sys.stderr)


def options_for(command: str | None, mods: Sequence[Path], overrides: Sequence[str]) -> GlobalOptions:
    """Builds a command's options, and prints what is amiss with the mods and the packs.

    Raises UserError for a mod that is not there.
    """
    options, named = GlobalOptions(tuple(mods), tuple(overrides)), mod_folders(mods)
    for warning in mod_warnings(named):
        print(warning, file=sys.stderr)
    if command in _WITHOUT_PACKS or not pack_files(home := user_folder()):
        return options
    from beanball.menus.mods.shelves import open_shelf

    packs = open_shelf(home, named).packs()
    for pack in (each for each in packs if each.on and each.error):
        print(f"warning: {pack.file} is not loaded: {pack.error.splitlines()[0]}", file=sys.stderr)
    return replace(options, packs=tuple(pack for pack in packs if pack.loads))
