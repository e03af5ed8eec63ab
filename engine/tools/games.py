"""Finds the game that a folder or a scene belongs to, and loads its Python."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from tempfile import gettempdir
from types import ModuleType

from engine.errors import UserError
from engine.files.paths import expanded, sealed_folder
from engine.gameplay.game_folder import at_its_line, game_scripts
from engine.gameplay.scene_game import PLAY_HOOK, SceneGame

_DEEPEST = 5
"""How many folders above a scene its game's script may be."""


def find_game(path: str | Path) -> SceneGame | None:
    """Loads the game that a folder, a scene or a script belongs to. Gives None if it belongs to none.

    Raises UserError if its Python fails, or for a folder that holds neither a game nor any YAML.
    """
    script = find_script(path)
    return load_game(script) if script else None


def find_script(path: str | Path) -> Path | None:
    """Finds the Python file that `find_game` would run, without running it."""
    named = expanded(path).resolve()
    if sealed_folder(named / "any") or not named.exists():
        return None
    if named.suffix == ".py":
        return named if named in game_scripts(named.parent) else None
    folders = [named, *named.parents] if named.is_dir() else [*named.parents]
    for folder in folders[:_DEEPEST]:
        if folder != folders[0] and folder in (Path.home().resolve(), Path(gettempdir()).resolve()):
            break  # a script that lies there does not own all that is below it
        if scripts := [*game_scripts(folder)]:
            naming = [
                each for each in scripts if named.is_file() and named.name.encode() in each.read_bytes()
            ]
            return min(naming or scripts, key=lambda each: each.stem not in ("game", "main"))
        if (folder / "scenes").is_dir() or (folder / ".git").exists():
            break  # the top of some other project
    if named.is_dir() and not any(named.rglob("*.[yY]*[mM][lL]")) and named.name != "sounds":
        raise UserError(
            f"{path} is no game: no Python file in it makes a SceneGame, and it has no .yaml files"
        )
    return None


def load_game(script: Path) -> SceneGame:
    """Runs a game's script afresh, up to its `play()`, and gives its game. Raises UserError."""
    with _importing_from(script.parent), redirect_stdout(sys.stderr):
        try:
            # The second try is for a script that makes its game only when it is the program.
            if game := _run(script, script.stem) or _run(script, "__main__"):
                for component in game.loader().vocabulary.components.values():
                    component.schema()  # while its annotations can still be looked up
                return game
        except (Exception, SystemExit) as error:
            raise UserError(at_its_line(error, script)) from None
    raise UserError(f"{script} is no game: running it makes no SceneGame")


def python_files(game: SceneGame) -> list[Path]:
    """Lists the files whose saving calls for `load_game` again."""
    packages = (each.parent.rglob("*.py") for each in game.folder.glob("*/__init__.py"))
    return [*game.folder.glob("*.py"), *(file for files in packages for file in files)]


class _Played(BaseException):
    """Stops a script at its `play()`."""


def _stop(game: SceneGame) -> None:
    raise _Played(game)


def _run(script: Path, name: str) -> SceneGame | None:
    module = ModuleType(name)
    module.__file__ = str(script)
    if name == script.stem:
        sys.modules.setdefault(name, module)
    hook = PLAY_HOOK.set(_stop)
    try:
        exec(compile(script.read_bytes(), script, "exec"), vars(module))
    except _Played as played:
        game: SceneGame = played.args[0]
        return game
    finally:
        PLAY_HOOK.reset(hook)
    return next((each for each in vars(module).values() if isinstance(each, SceneGame)), None)


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Lends a game the import system: its `components.py` must neither meet nor replace the program's."""
    own = {each.stem for each in folder.glob("*.py")} | {each.parent.name for each in folder.glob("*/*.py")}
    own -= {*sys.stdlib_module_names, "engine"}

    def take_out() -> dict[str, ModuleType]:
        return {name: sys.modules.pop(name) for name in [*sys.modules] if name.partition(".")[0] in own}

    hidden, before = take_out(), (sys.path, sys.argv, sys.dont_write_bytecode)
    sys.path, sys.argv, sys.dont_write_bytecode = [str(folder), *sys.path], sys.argv[:1], True
    importlib.invalidate_caches()
    try:
        yield
    finally:
        take_out()
        sys.modules.update(hidden)
        sys.path, sys.argv, sys.dont_write_bytecode = before
