"""Makes a product of a game on the engine."""

import ast
import re
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import chdir, contextmanager
from importlib.metadata import packages_distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from engine.errors import UserError
from engine.files.bitmap import read_bitmap
from engine.files.paths import is_elsewhere
from engine.gameplay.game_folder import load_alone
from engine.gameplay.scene_game import SceneGame
from engine.scene.problems import SceneError
from engine.shipping.contents import LEFT_OUT_OF_PYTHON
from engine.shipping.game_files import sort_files
from engine.shipping.product import DEPENDENCIES, DERBY_PACKAGES, ENGINE_PACKAGES, ROOT, Product
from engine.shipping.start import GAME_FOLDER
from engine.tools.check import GameChecker
from engine.tools.games import load_game

_ONLY_THE_DERBYS = "filelock", "matplotlib", "rich", "typer"
_MOST_LISTED = 12
_README = """{title}

Unzip the whole folder, anywhere, and double-click {name}. It needs OpenGL 3.3.

Saves are not kept in this folder, so a newer download can replace it.

LICENCES.txt has the licences of the software that comes with the game.
"""


@contextmanager
def game_product(script: Path, include: Collection[str] = ()) -> Iterator[Product]:
    """Checks a game and copies what its players need, for a `with`. Raises UserError."""
    with chdir(script.parent):  # as the download does
        game = load_game(script)
    if not game.titled and re.search(r"\.saved\b", game.source):
        raise UserError(f"{script}: give the SceneGame a title=, which names its players' saved file")
    checker = GameChecker(game)
    checked = checker.files_in(game.folder)
    if problems := checker.check(checked):
        raise SceneError(problems)
    taken, left = sort_files(game.folder, [*map(Path.resolve, checked), *_used_by_scenes(game)], include)
    imports = _imports(game.folder, taken)
    with TemporaryDirectory(prefix="game-", ignore_cleanup_errors=True) as work:
        copy = Path(work, GAME_FOLDER).resolve()
        for file in taken:
            (copy / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(game.folder / file, copy / file)
        _list("Taking", taken)
        _list("Leaving out (--include takes them)", left)
        _check_copy(copy / script.name, game.folder)
        name = program_name(game.title)
        with_derby = not imports.isdisjoint(DERBY_PACKAGES)
        owners = packages_distributions()
        yield Product(
            name=name,
            start=f"from engine.shipping.start import play\n\nplay({script.name!r}, {game.title!r})\n",
            readme=_README.format(title=game.title, name=name),
            packages=(*ENGINE_PACKAGES, *(DERBY_PACKAGES if with_derby else ())),
            requirements=[
                *(each for each in DEPENDENCIES if with_derby or not each.startswith(_ONLY_THE_DERBYS)),
                *(
                    owner
                    for each in imports - {*ENGINE_PACKAGES, *DERBY_PACKAGES}
                    for owner in owners.get(each, ())
                ),
            ],
            folder=copy,
            script=script.name,
            icon=_icon(copy / "icon.png"),
        )


def program_name(title: str) -> str:
    """Makes a title into a name that any system allows for a file."""
    name = " ".join(re.sub(r"[^\w'!&+()-]", " ", title).split())[:50].strip(" -_")
    return f"{name} Game".strip() if not name or is_elsewhere(name) else name


def _used_by_scenes(game: SceneGame) -> dict[Path, Path]:
    """Maps each file that a scene uses to that scene."""
    loader = game.loader()
    scenes = filter(None, (load_alone(loader, file) for file in game.scene_files(loader)))
    return {file.resolve(): scene.file for scene in scenes for file in scene.files}


def _check_copy(script: Path, original: Path) -> None:
    """Loads the game from its copy, which shows whether it needs anything that stays behind."""
    copy = script.parent
    try:
        with chdir(copy):
            used = _used_by_scenes(load_game(script))
        for file, scene in used.items():
            if not any(
                file.is_relative_to(each) for each in (copy, *(ROOT / name for name in ENGINE_PACKAGES))
            ):
                raise UserError(f"{scene}: it names {file} by a path that only this machine has")
    except UserError as error:
        cause = str(error).replace(str(copy), str(original))
        advice = (
            "Keep all that it needs in its own folder, name it from there, and --include what was left out."
        )
        raise UserError(
            f"{cause}\nThe game does not load from the files that would be shipped. {advice}"
        ) from None


def _imports(folder: Path, files: Iterable[Path]) -> set[str]:
    """Lists the packages that a game imports anywhere, other than its own. Raises UserError."""
    sources = [file for file in files if file.suffix == ".py"]
    own, found = {Path(file.parts[0]).stem for file in sources}, set()
    for file in sources:
        try:
            tree = ast.parse((folder / file).read_bytes())
        except (SyntaxError, ValueError) as error:
            raise UserError(
                f"{folder / file}:{getattr(error, 'lineno', None) or 1}: {error.args[0]}"
            ) from None
        for line in ast.walk(tree):
            if isinstance(line, ast.Import) or (isinstance(line, ast.ImportFrom) and not line.level):
                names = [each.name for each in line.names] if isinstance(line, ast.Import) else [line.module]
                for name in {str(each).partition(".")[0] for each in names} - own:
                    if name in LEFT_OUT_OF_PYTHON:
                        print(
                            f"{folder / file}:{line.lineno}: warning: a download has no {name}",
                            file=sys.stderr,
                        )
                    found.add(name)
    return found


def _icon(file: Path) -> Image.Image | None:
    if not file.is_file():
        return None
    bitmap = read_bitmap(file, strict=True)
    picture = Image.frombytes("RGBa", bitmap.size, bitmap.pixels).convert("RGBA")
    return ImageOps.pad(picture, (256, 256), Image.Resampling.BOX)


def _list(heading: str, files: list[Path]) -> None:
    """Prints files by name, and a folder of several as one entry."""
    tops: dict[str, list[Path]] = {}
    for file in files:
        tops.setdefault(file.parts[0], []).append(file)
    names = [
        name
        for top, below in tops.items()
        for name in (
            [f"{top}/ ({len(below)} files)"] if len(below) > _MOST_LISTED else map(Path.as_posix, below)
        )
    ]
    if names:
        print(f"{heading}: {', '.join(names)}")
