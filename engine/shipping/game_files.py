"""Chooses the files of a game's folder that go to its players.

A file is left out unless there is a reason to take it, so that nothing private goes by oversight.
"""

import os
import re
import stat
from collections.abc import Collection, Iterator
from fnmatch import fnmatch
from itertools import islice
from pathlib import Path

from engine.audio.clip import RECORDINGS
from engine.errors import UserError
from engine.files.paths import YAML, user_folder
from engine.shipping.licences import is_notice

_MOST_FILES = 20_000
_ASSETS = (
    *RECORDINGS, ".py", ".glsl", ".vert", ".frag", ".glb", ".gltf", ".png", ".jpg", ".jpeg", ".webp", ".ttf",
    ".otf", ".ttc",
)  # fmt: skip
_NOT_THE_GAME = re.compile(r"(__pycache__|node_modules|site-packages|build|dist|tests?|saves?)", re.I)
_MARKS_OF_OTHER_FOLDERS = "pyvenv.cfg", "conda-meta", "_internal"
"""A folder that holds one of these is an environment, or an unzipped download."""
_TEST = re.compile(r"(test_.*|.*_test|conftest)\.py")
_PRIVATE = re.compile(
    r"save|score|progress|profile|settings|secret|password|token|credential|\.(log|bak|zip)$", re.I
)


def sort_files(
    folder: Path, needed: Collection[Path], include: Collection[str]
) -> tuple[list[Path], list[Path]]:
    """Gives the files to take and those to leave, from `folder`. Hidden files and tests are in neither.

    `needed` is what its scenes use, resolved, and `include` is the author's patterns. Raises UserError.
    """
    found = {file.relative_to(folder) for file in islice(_visible_files(folder), _MOST_FILES + 1)}
    if len(found) > _MOST_FILES or folder.resolve() == Path.home().resolve():
        raise UserError(f"{folder} holds much more than the game. Give the game a folder of its own.")
    taken = {file.relative_to(folder.resolve()) for file in needed if file.is_relative_to(folder.resolve())}
    for pattern in include:
        wanted = Path(pattern.replace("\\", "/")).as_posix()
        matches = {
            file for file in found if any(fnmatch(each.as_posix(), wanted) for each in (file, *file.parents))
        }
        if not matches:
            raise UserError(f"--include {pattern} matches no file that could be shipped from {folder}")
        taken |= matches
    taken |= {file for file in found if file.name.lower().endswith(_ASSETS)}
    taken |= {file for file in found if is_notice(file)}
    public = {file for file in found if not _PRIVATE.search(file.as_posix())}
    taken |= {file for file in public if file.suffix.lower() in YAML}
    naming = (folder / file for file in taken if file.suffix.lower() in (".py", ".gltf", *YAML))
    text = "\n".join(file.read_text("utf-8", "replace") for file in naming).lower().replace("%20", " ")
    taken |= {file for file in public - taken if _is_named(file, text)}
    return sorted(taken), sorted(found - taken)


def _visible_files(folder: Path) -> Iterator[Path]:
    for each in sorted(folder.iterdir()):
        if each.name.startswith(".") or _TEST.fullmatch(each.name) or not each.exists():
            continue
        if getattr(each.stat(), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN:  # as on Windows
            continue
        if each.is_file():
            yield each
        elif each.is_dir() and not each.is_symlink() and _is_the_games(each):
            yield from _visible_files(each)


def _is_the_games(folder: Path) -> bool:
    is_other = any(os.path.lexists(folder / mark) for mark in _MARKS_OF_OTHER_FOLDERS)
    return not (
        is_other or _NOT_THE_GAME.fullmatch(folder.name) or folder.resolve() == user_folder().resolve()
    )


def _is_named(file: Path, text: str) -> bool:
    """Looks for its name, or for its folder and its ending, as in `f"levels/{number}.json"`."""
    name, above, ending = (re.escape(each.lower()) for each in (file.name, file.parent.name, file.suffix))
    by_folder = above and ending and re.search(rf"[\"'/]{above}[\"'/].*{ending}[\"']", text)
    return bool(by_folder or re.search(rf"(?<![\w.-]){name}(?![\w-])", text))
