"""Finding the YAML files of a folder, in the game and in its mods."""

from pathlib import Path

from engine import SceneLoader
from engine.files.paths import YAML


def files_in(folder: Path) -> list[Path]:
    """Lists a folder's YAML files by name, except those that start with `_`, which are parts of others."""
    return [file for file in sorted(folder.glob("[!._]*")) if file.suffix.lower() in YAML]


def installed_files(loader: SceneLoader, folder: str) -> list[Path]:
    """Lists the YAML files of one folder of `scenes/`: the game's, then the mods'. The later wins a clash."""
    return [file for scenes in reversed(loader.search) for file in files_in(scenes / folder)]
