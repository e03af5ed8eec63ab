"""The process that a `Bakery` starts. It answers each file of one order with a clip or an error."""

import pickle
import sys

from engine.audio.clip import Clip
from engine.audio.recipe import read_recipe
from engine.audio.synth import synthesise
from engine.errors import UserError


def _send(name: str, made: Clip | str) -> None:
    pickle.dump((name, made), sys.stdout.buffer, pickle.HIGHEST_PROTOCOL)
    sys.stdout.buffer.flush()


def _bake() -> None:
    files, awaited = pickle.load(sys.stdin.buffer)
    recipes = {}
    for file in files:
        try:
            recipes[file.stem] = read_recipe(file)
        except UserError as error:
            _send(file.stem, str(error))
    for name in sorted(recipes, key=lambda name: (name not in awaited, recipes[name].note_seconds)):
        _send(name, synthesise(recipes[name]))


if __name__ == "__main__":
    _bake()
