"""Finding the sound recipes: the game's own, and those of mods. It loads no sound library or device."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from engine.values import to_id


def sounds_by_name(mods: Sequence[Path] = ()) -> dict[str, Path]:
    """Each sound's recipe. A mod's replaces the game's of the same name, and that of any later mod."""
    folders = (*(mod / "scenes" for mod in mods), Path(str(files("scenes"))))
    return {
        to_id(file.stem): file
        for folder in reversed(folders)
        for file in sorted(folder.glob("sounds/[!._]*"))
        if file.suffix.lower() in (".yaml", ".yml")
    }


def sound_files(mods: Sequence[Path] = ()) -> list[Path]:
    """Every recipe in use. A sound's name is its file's stem, as an id."""
    return list(sounds_by_name(mods).values())
