"""Writes a small game on the engine alone, to start from."""

import os
import re
import shlex
import subprocess
from contextlib import suppress
from pathlib import Path

from engine import UserError

_STARTER = Path(__file__).with_name("starter")


def write_game(folder: Path) -> str:
    """Returns what to tell the author. Raises UserError, having written nothing."""
    sources = sorted(_STARTER.rglob("*.template"))
    files = {folder / source.relative_to(_STARTER).with_suffix(""): source for source in sources}
    # The title names its saved file, so two new games must not share one.
    name = re.sub(r"[\W_]+", " ", folder.resolve().name).strip().title()
    title = f'"{name or "My game"}"'.encode()
    written: list[Path] = []
    try:
        if taken := [file for file in files if file.exists()]:
            raise UserError(f"{taken[0]} is already there; choose another folder")
        for file, source in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            written.append(file)
            file.write_bytes(source.read_bytes().replace(b'"My game"', title))
    except OSError as error:
        for file in written:
            with suppress(OSError):
                file.unlink()
        raise UserError(f"cannot write a game in {folder}: {error.strerror}") from None
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    play, test = join(["python", str(folder / "game.py")]), join(["pytest", str(folder)])
    return f"Wrote a game in {folder}\nPlay it:  {play}\nTest it:  {test}"
