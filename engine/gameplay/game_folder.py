"""Finds the scripts and the scenes in a game's folder. Nothing here runs its Python."""

import os
import re
import traceback
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from engine.errors import UserError
from engine.files.paths import SEALED, YAML
from engine.scene.loader import SceneLoader
from engine.scene.outline import FILE_KEYS
from engine.scene.problems import SceneError
from engine.scene.reader import read
from engine.scene.scene import Scene

_MAKES_GAME = re.compile(rb"^(?!class )[^#\n\"'`]*\bSceneGame\(", re.M)
_MOST_ENTRIES = 5000
"""A folder with more files than this is taken to hold more than the game."""
_NOT_OURS = {"pyvenv.cfg", "conda-meta", "pyproject.toml", "systems", "pack.yaml"}
"""A folder below the game's that holds one of these is an environment, a project or a mod."""
_PASSED_OVER = "sounds", "site-packages", "node_modules", "__pycache__", "build", "dist"


def game_scripts(folder: Path) -> Iterator[Path]:
    """Yields the folder's Python files that make a `SceneGame`, other than tests."""
    for file in sorted(folder.glob("*.py")):
        with suppress(OSError):
            if not re.match(r"test_|conftest|.*_test$", file.stem) and _MAKES_GAME.search(file.read_bytes()):
                yield file


def scenes_in(folder: Path, script: Path, source: str, components: Collection[str]) -> list[Path]:
    """Lists a game's scene files. If its folder is not its alone, those are the ones that `source` names."""
    named = (folder / name for name in re.findall(r"""["']([^"'\n]+\.ya?ml)["']""", source, re.I))
    files = [*islice(_below(folder), _MOST_ENTRIES)]
    if len(files) == _MOST_ENTRIES or (folder / "engine").is_dir() or {*game_scripts(folder)} - {script}:
        files = []
    yaml = (Path(file) for file in (*sorted(files), *named) if str(file).lower().endswith(YAML))
    return [*dict.fromkeys(file.resolve() for file in yaml if _is_scene(file, components))]


def load_alone(loader: SceneLoader, file: Path) -> Scene | None:
    """Loads a scene with no params. Gives None if all that it lacks is one that has no default."""
    try:
        return loader.load(file)
    except SceneError as error:
        declared = read(file).root.fields.get("params")
        unset = {each.origin for each in declared.fields.values() if each.data is None} if declared else ()
        if problems := [problem for problem in error.problems if problem.origin not in unset]:
            raise SceneError(problems, error.files) from None
        return None


def at_its_line(error: BaseException, script: Path) -> str:
    """Words an error, with the last line of the game's own Python that led to it."""
    if isinstance(error, SyntaxError):
        return f"{error.filename or script}:{error.lineno or 1}: SyntaxError: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    own = [each for each in frames if each.filename.startswith(str(script.parent))]
    own = [each for each in own if "site-packages" not in each.filename.removeprefix(str(script.parent))]
    if isinstance(error, UserError) and not own:
        return str(error)
    place = f"{own[-1].filename}:{own[-1].lineno}" if own else script
    return f"{place}: {error if isinstance(error, UserError) else f'{type(error).__name__}: {error}'}"


def _below(folder: Path) -> Iterator[str]:
    waiting = [str(folder)]
    for each in waiting:
        with suppress(OSError), os.scandir(each) as listing:
            entries = [*islice(listing, _MOST_ENTRIES)]
            foreign = any(entry.name in _NOT_OURS for entry in entries) or any(game_scripts(Path(each)))
            for entry in entries if each is waiting[0] or not foreign else ():
                if not (entry.name.startswith(".") or entry.name.endswith(SEALED)):
                    yield entry.path
                    if entry.is_dir(follow_symlinks=False) and entry.name not in _PASSED_OVER:
                        waiting.append(entry.path)


def _is_scene(file: Path, components: Collection[str]) -> bool:
    """Goes by the text of the top keys, so that a scene with a slip or a syntax error still counts."""
    try:
        with file.open(encoding="utf-8-sig", errors="replace") as text:
            keys = re.findall(r"""^["']?(\w+)["']? *:""", text.read(100_000).replace("\0", ""), re.M)[:20]
    except OSError:
        return False
    words = [
        word
        for key in keys
        for word in get_close_matches(key, components if key[0].isupper() else FILE_KEYS, 1, 0.75)
    ]
    telling = any(word in ("entities", "extends", *components) for word in words)
    return telling and 2 * len(words) > len(keys) - ("entities" in keys)
