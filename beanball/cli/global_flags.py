"""`--mods` and `--set`, which any command takes at any place."""

import sys
from collections.abc import Sequence
from typing import Any

from typer.core import TyperGroup

from engine import UserError

_FLAGS = ("--mods", "--set")
WORDS = "beanball.words"
"""In a context's `meta`: the rest of the command line. `--flag=value` is two words."""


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
        ctx.meta[WORDS] = [part for word in rest for part in word.split("=", word.startswith("--"))]
        return super().parse_args(ctx, [*front, *rest])


def opens_a_window(command: str | None, words: Sequence[str]) -> bool:
    """Whether a command line asks for the game itself."""
    playing = command in (None, "play", "run", "party", "drill", "replay")
    return playing and not {"--headless", "--verify", "--gif", "--import"}.intersection(words)


def remark(text: str) -> None:
    print(text, file=sys.stderr)
