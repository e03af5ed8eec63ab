"""What is in a game's folder. Nothing here runs its Python."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_MAKES_GAME = re.compile(rb"^(?!class )[^#\n\"'`]*\bSceneGame\(", re.M)


def game_scripts(folder: Path) -> Iterator[Path]:
    """Yields the folder's Python files that make a `SceneGame`, other than tests."""
    for file in sorted(folder.glob("*.py")):
        with suppress(OSError):
            if not re.match(r"test_|conftest|.*_test$", file.stem) and _MAKES_GAME.search(file.read_bytes()):
                yield file
