"""Finding the sounds: the game's own, and those of mods. It loads no sound library or device."""

from collections.abc import Sequence
from pathlib import Path

from beanball.mods.folders import SCENES
from engine.audio.library import sounds_in


def sounds_by_name(mods: Sequence[Path] = ()) -> dict[str, Path]:
    """Finds each sound's file. A mod's replaces the game's of the same name, and that of any later mod."""
    folders = (*(mod / "scenes" for mod in mods), SCENES)
    return {name: file for folder in reversed(folders) for name, file in sounds_in(folder / "sounds").items()}
