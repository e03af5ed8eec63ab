"""Runs inside a built program, with no window, to find what the build lacks.

Standard input names a game's script, if there is one. The first failure goes to standard error.
"""

import pkgutil
import sys
from contextlib import chdir
from importlib import import_module
from pathlib import Path

import engine
from engine.errors import UserError
from engine.shipping.product import PLATFORM
from engine.shipping.start import GAME_FOLDER

_NOT_NEEDED = ("engine.shipping", *(["engine.physics.rapier"] if PLATFORM == "macos-x86_64" else []))


def try_out(script: Path | None) -> None:
    """Imports the whole engine. For a game, also loads every scene and sound, and plays for a moment."""
    for module in pkgutil.walk_packages(engine.__path__, "engine."):
        if not module.name.startswith(_NOT_NEEDED):
            import_module(module.name)
    if script:
        from engine.tools.games import load_game

        sys.path.insert(0, str(script.parent))
        with chdir(script.parent), load_game(script).test() as puppet:
            puppet.wait(0.5)


if __name__ == "__main__":
    named = sys.stdin.buffer.read().decode()
    try:
        try_out(Path(__file__).parents[2] / GAME_FOLDER / named if named else None)
    except Exception as error:  # left uncaught, it would open a dialog on Windows
        cause = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
        sys.stderr.buffer.write(cause.encode(errors="replace"))
        sys.exit(1)
