"""Finding the YAML files of a folder, in the game and in its mods."""

from pathlib import Path

from engine import SceneLoader

YAML = ".yaml", ".yml"


def files_in(folder: Path) -> list[Path]:
    """By name. One whose name starts with `_` is a part that others use, and is left out."""
    return [file for file in sorted(folder.glob("[!._]*")) if file.suffix.lower() in YAML]


def installed_files(loader: SceneLoader, folder: str) -> list[Path]:
    """Those of one folder of `scenes/`: the game's, then each mod's. Of two that clash, the later holds."""
    return [file for scenes in reversed(loader.search) for file in files_in(scenes / folder)]
