"""The process that a `ClipMaker` starts. It answers each file of one order, and ends."""

import sys

from engine.audio.child import messages, send
from engine.audio.clip import Clip
from engine.audio.recipe import Recipe, read_recipe
from engine.audio.synth import synthesise
from engine.errors import UserError

_LONGEST_JINGLE_S = 6
_QUICK_NOTE_SECONDS = 30


def _send(name: str, is_tune: bool, made: Clip | str | None) -> None:
    """`made` is the clip, or a recipe's mistakes, or None for a tune that nobody has asked for."""
    send(sys.stdout.buffer, name, is_tune, made)


def _is_tune(recipe: Recipe) -> bool:
    length = max(layer.end for layer in recipe.layers)
    return recipe.bus == "music" and (recipe.loop is not None or length > _LONGEST_JINGLE_S)


def _make_clips() -> None:
    files, asked = next(messages(sys.stdin.buffer))
    recipes = {}
    for name, file in files.items():
        try:
            recipe = read_recipe(file)
        except UserError as error:
            _send(name, False, str(error))
            continue
        if _is_tune(recipe):
            _send(name, True, None)
        if name in asked or not _is_tune(recipe):
            recipes[name] = recipe

    def turn(name: str) -> tuple[bool, bool, float]:
        """The quick ones, then those that are waited for, then the rest."""
        work = recipes[name].note_seconds
        return work > _QUICK_NOTE_SECONDS, name not in asked, work

    for name in sorted(recipes, key=turn):
        _send(name, _is_tune(recipes[name]), synthesise(recipes[name]))


if __name__ == "__main__":
    _make_clips()
